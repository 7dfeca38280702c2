package sqlstore

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/live/matchlog"
)

func idsOf(rows []matchlog.Row, err error) (ids []string, _ error) {
	for _, row := range rows {
		ids = append(ids, row.Match)
	}
	return ids, err
}

func TestPagesOfAListHaveEachMatchOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		for i, status := range []string{"playing", "over", "playing", "over", "over", "playing", "playing"} {
			c := change(fmt.Sprint("m", i), 0, "start")
			c.Summary = matchlog.Summary{Status: status, Updated: day(int64(i / 2)), Listing: "{}"}
			c.Joined = []matchlog.Member{{Player: "phone"}, {Player: "laptop"}, {Player: "other"}}
			switch i {
			case 0, 1:
				c.Summary.Awaited = []string{"other", "laptop"}
			case 3:
				c.Unseen = []string{"phone"}
			case 4, 5:
				c.Summary.Awaited, c.Unseen = []string{"other"}, []string{"other"}
			}
			must(t, s.Append(c))
		}
		players := []string{"laptop", "phone"}
		want := func(finished bool, want ...string) {
			t.Helper()
			var got []string
			for q := (matchlog.ListQuery{Players: players, Finished: finished, Limit: 1}); ; {
				rows, err := s.List(t.Context(), q)
				if must(t, err); len(rows) == 0 {
					break
				}
				got, q.After = append(got, rows[0].Match), rows[0].Place
			}
			if !slices.Equal(got, want) {
				t.Errorf("the list is %v, want %v", got, want)
			}
		}
		want(false, "m0", "m1", "m3", "m6", "m5", "m2")
		want(true, "m4", "m3", "m1")

		must(t, s.MarkSeen(t.Context(), "m3", players))
		reopen := change("m4", 1, "takeback")
		reopen.Reopened, reopen.Summary.Listing = true, "{}"
		must(t, s.Append(reopen))
		want(false, "m0", "m1", "m6", "m5", "m2", "m4")
	})
}

func TestAFollowerIsWokenByAnotherServerForItsOwnListsOnly(t *testing.T) {
	url := newURL(t)
	here, there := openURL(t, url), openURL(t, url)
	woken := make(chan string, 10)
	defer here.Follow([]string{"ada"}, func(match string) { woken <- match })()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go here.Listen(ctx, func(string) {}, func() {})
	want := func(match string) {
		t.Helper()
		if got := <-woken; got != match {
			t.Fatalf("woken for %q, want %q", got, match)
		}
	}
	want("") // Anything may have changed before the listener connected.

	for _, player := range []string{"bo", "ada"} {
		c := change(player+"s", 0, "start")
		c.Summary.Status, c.Joined, c.Lists, c.Unseen = "over", []matchlog.Member{{Player: player}}, []string{player}, []string{player}
		must(t, there.Append(c))
	}
	want("adas")
	must(t, there.MarkSeen(ctx, "adas", []string{"ada"}))
	want("adas")
	must(t, there.Erase(ctx, "adas"))
	want("adas")
	must(t, there.JoinPersons(ctx, "bo", "ada"))
	want("")
}
