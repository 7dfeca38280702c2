package sqlstore

import (
	"errors"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/matchlog"
)

func TestABatchTakesWhatIsWaitingUpToItsLimit(t *testing.T) {
	s := &Store{appends: make(chan *pendingAppend, maxBatch+2)}
	for range cap(s.appends) {
		s.appends <- nil
	}
	if full, rest := len(s.gather(nil)), len(s.gather(nil)); full != maxBatch || rest != 4 {
		t.Errorf("the batches have %d and %d appends", full, rest)
	}
}

func TestAConflictSparesTheRestOfItsBatch(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() *Store) {
		s := open()
		for _, match := range []string{"a", "b", "c"} {
			must(t, s.Append(change(match, 0, "start")))
		}
		batch := []*pendingAppend{
			{change: change("a", 1, "won")},
			{change: change("a", 1, "lost"), alongside: []matchlog.Change{change("never", 0, "start")}},
			{change: change("c", 1, "rematch"), alongside: []matchlog.Change{change("d", 0, "start")}},
			{change: change("b", 1, "rematch"), alongside: []matchlog.Change{change("a", 0, "taken")}},
			{change: change("a", 2, "next")},
		}
		must(t, s.backend.commit(batch))
		for i, want := range []error{nil, matchlog.ErrConflict, nil, matchlog.ErrConflict, nil} {
			wantError(t, batch[i].result, want)
		}
		wantLog(t, s, "a", "start", "won", "next")
		wantLog(t, s, "b", "start")
		wantLog(t, s, "c", "start", "rematch")
		wantLog(t, s, "d", "start")
		wantNoMatch(t, s, "never")
		must(t, s.Append(change("b", 1, "again")))
	})
}

func TestAFullDiskRefusesTheWholeChangeAndHarmsNothing(t *testing.T) {
	s := openAt(t, newPath(t))
	must(t, s.Append(change("m", 0, "one")))
	limitPages := func(pages string) {
		_, err := s.writer.Exec("PRAGMA max_page_count = " + pages)
		must(t, err)
	}
	big := strings.Repeat("x", 100_000)

	limitPages("1") // SQLite raises this to the present size.
	wantError(t, s.Append(change("m", 1, "two", big)), ErrFull)
	wantError(t, s.Append(change("m", 1, "two"), change("next", 0, big)), ErrFull)
	err := s.AddSpareKey(t.Context(), big, "ada")
	if !errors.Is(err, ErrFull) || strings.Count(explain(err).Error(), ErrFull.Error()) != 1 {
		t.Errorf("the cause is not given once in %v", explain(err))
	}
	wantLog(t, s, "m", "one")
	wantNoMatch(t, s, "next")

	limitPages("10000")
	must(t, s.Append(change("m", 1, "two", big)))
	wantLog(t, s, "m", "one", "two", big)
}
