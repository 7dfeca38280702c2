package sqlstore

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestDeadlinesAreWrittenWithTheirEvents(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s, at := open(), time.UnixMilli
		set := func(match string, after int, deadline *time.Time) error {
			return s.Append(matchlog.Change{Match: match, After: after, Entries: []matchlog.Entry{{Body: []byte("{}")}}, Deadline: deadline})
		}
		for match, ms := range map[string]int64{"moved": 1, "kept": 2, "ended": 3, "erased": 4, "far": 9e12} {
			must(t, set(match, 0, new(at(ms))))
		}
		must(t, set("moved", 1, new(at(8e12))))
		check.Equal(t, "a lost race", set("moved", 1, new(at(5))), matchlog.ErrConflict)
		must(t, set("kept", 1, nil))
		must(t, set("ended", 1, new(time.Time)))
		must(t, s.Erase(t.Context(), "erased"))
		due, err := s.Deadlines(t.Context(), at(7e12))
		must(t, err)
		check.Equal(t, "those that have come, and the next", due, []matchlog.Deadline{{Match: "kept", At: at(2)}, {Match: "moved", At: at(8e12)}})
	})
}

func TestUptimeOnlyGrowsUntilItIsForgotten(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		period := func(from, to int64) matchlog.Period {
			return matchlog.Period{From: time.UnixMilli(from), To: time.UnixMilli(to)}
		}
		for _, up := range []matchlog.Period{period(1, 2), period(3, 4), period(3, 9e12)} {
			_, err := s.NoteUptime(t.Context(), up, time.UnixMilli(0))
			must(t, err)
		}
		all, err := s.NoteUptime(t.Context(), period(3, 5), time.UnixMilli(3))
		must(t, err)
		check.Equal(t, "the periods", all, []matchlog.Period{period(3, 9e12)})
	})
}

func TestAnOutcomeIsCompletedOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		must(t, s.Append(matchlog.Change{
			Match: "old", Entries: []matchlog.Entry{{Body: []byte("{}")}},
			Summary: matchlog.Summary{Status: "over", Outcome: `{"name":"\"facts\":{"}`},
		}))
		ids, err := s.IncompleteOutcomes(t.Context())
		check.Equal(t, "the incomplete", []any{ids, err}, []any{[]string{"old"}, nil})
		must(t, s.CompleteOutcome(t.Context(), "old", `{"facts":{}}`))
		must(t, s.CompleteOutcome(t.Context(), "old", `later`))
		stored, err := column(t.Context(), s, `SELECT outcome FROM matches`)
		check.Equal(t, "the outcome", []any{stored, err}, []any{[]string{`{"facts":{}}`}, nil})
	})
}
