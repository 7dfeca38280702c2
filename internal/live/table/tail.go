package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/maphash"
	"slices"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// tailLength serves the watchers who keep up. Others read from the store.
const tailLength = 4

// tail is what a table keeps of the entries that it knows to be stored.
type tail struct {
	// latest are the last events as they are stored, which is also how they are sent.
	latest []json.RawMessage
	// done has a hash for each action with an id, sorted. In the longest match, two share one with a chance of 1 in 10¹¹.
	done []uint64
}

var actionSeed = maphash.MakeSeed()

func actionHash(player, id string) uint64 {
	return maphash.Comparable(actionSeed, [2]string{player, id})
}

func (t *tail) keep(entry matchlog.Entry) {
	if len(t.latest) == tailLength {
		t.latest = slices.Delete(t.latest, 0, 1)
	}
	t.latest = append(t.latest, entry.Body)
	if entry.ActionID != "" {
		hash := actionHash(entry.Player, entry.ActionID)
		at, _ := slices.BinarySearch(t.done, hash)
		t.done = slices.Insert(t.done, at, hash)
	}
}

func (t *tail) repeats(player, id string) bool {
	_, done := slices.BinarySearch(t.done, actionHash(player, id))
	return done
}

// stretch is the events of a log after one seq, up to another.
type stretch struct {
	table        *Table
	after, until int
	// texts is nil if they must come from the store.
	texts []json.RawMessage
}

// after needs the lock. Reading the stretch does not, so a long one holds up no move.
func (t *Table) after(seq int) stretch {
	s := stretch{table: t, after: min(max(seq, 0), t.seq()), until: t.seq()}
	if count := s.until - s.after; count <= len(t.latest) {
		s.texts = append([]json.RawMessage{}, t.latest[len(t.latest)-count:]...)
	}
	return s
}

func (s stretch) read() ([]json.RawMessage, error) {
	if s.texts != nil {
		return s.texts, nil
	}
	hall, texts := s.table.hall, make([]json.RawMessage, s.until-s.after)
	_, entries, err := hall.store.Read(hall.ctx, s.table.id, s.after)
	switch {
	case errors.Is(err, matchlog.ErrNotFound):
		return nil, errNoMatch
	case err != nil:
		return nil, err
	case len(entries) < len(texts):
		return nil, matchlog.ErrRewound
	}
	for i := range texts {
		texts[i] = entries[i].Body
	}
	return texts, nil
}

func (s stretch) events() ([]Event, error) {
	texts, err := s.read()
	events := make([]Event, len(texts))
	for i, text := range texts {
		if err := json.Unmarshal(text, &events[i]); err != nil {
			return nil, fmt.Errorf("event %d of match %s: %w", s.after+i+1, s.table.id, err)
		}
	}
	return events, err
}
