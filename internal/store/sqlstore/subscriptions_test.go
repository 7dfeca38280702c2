package sqlstore

import (
	"fmt"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestSubscriptionsAreBoundedAndALaterNoticeSurvivesTheEarliersEnd(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		for i := range notice.MaxSubscriptions + 1 {
			must(t, s.Subscribe(t.Context(), "ada", notice.Subscription{Endpoint: "device", Profile: fmt.Sprint(i)}))
		}
		call := func(after int) []notice.Notice {
			c := change("m", after, "move")
			c.Calls = []matchlog.Call{{Player: "ada", For: "turn"}, {Player: "bo", For: "turn"}}
			must(t, s.Append(c))
			due, err := s.DueNotices(t.Context(), time.Now(), 99)
			must(t, err)
			check.Equal(t, "the notices", len(due), notice.MaxSubscriptions)
			return due
		}
		earlier := call(0)[0]
		call(1)
		claimed, err := s.PostponeNotice(t.Context(), earlier, time.Now().Add(time.Hour), 1)
		must(t, err)
		must(t, s.DropNotice(t.Context(), earlier))
		left, err := s.DueNotices(t.Context(), time.Now(), 99)
		must(t, err)
		check.Equal(t, "claimed, and the notices left", []any{claimed, len(left)}, []any{false, notice.MaxSubscriptions})

		must(t, s.Unsubscribe(t.Context(), "device", "20"))
		kept, err := column(t.Context(), s, `SELECT profile FROM subscriptions`)
		must(t, err)
		check.Equal(t, "the profiles kept", kept, []string{"20"})
		_, err = s.DeletePerson(t.Context(), "ada")
		must(t, err)
		kept, err = column(t.Context(), s, `SELECT profile FROM subscriptions`)
		must(t, err)
		check.Equal(t, "the subscriptions of a deleted person", len(kept), 0)
	})
}
