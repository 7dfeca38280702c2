// Package table runs live matches. An action comes in, the rules judge it, its
// event is appended to the match's log, and watchers are woken. Seats, clocks
// and bots' turns are all derived from that log.
package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// maxEvents is where a match is abandoned. Long matches have a few thousand.
const maxEvents = 20_000

// Table is one match, in memory.
type Table struct {
	hall *Hall
	id   string

	mu     sync.Mutex
	header matchlog.Header
	match
	tail
	erased, closed bool

	attendance
	sharing
	stopwatch stopwatch
	alarm     *time.Timer
	thinking  bool
	// changed is when the log last grew or was read, whichever is later.
	changed time.Time
	// advanced is the same for the events that advance play.
	advanced time.Time
	// patienceEnds is when watchers must next be told what an absence allows.
	patienceEnds time.Time
}

// commit is the only way in which a live match changes. The lock is held until
// the event is on disk, so nobody sees one that could yet be lost.
func (t *Table) commit(e Event) (err error) {
	if e.Type == TakenBack {
		if e.Standing, err = t.standingBefore(e.BackTo); err != nil {
			return err
		}
	}
	var alongside []matchlog.Change
	if e.Type == Rematched {
		next, err := t.rematchLog()
		if err != nil {
			return err
		}
		e.Rematch, alongside = next.Match, append(alongside, next)
	}
	spent := t.stopwatch.read().Truncate(time.Millisecond)
	e.SpentMS = spent.Milliseconds()

	stored := t.clone()
	change, err := t.extend(e)
	if err == nil {
		change.Match = t.id
		err = t.hall.store.Append(change, alongside...)
	}
	if err != nil {
		// It may be stored all the same, and no server is notified of its own commits.
		t.behind = t.behind || errors.Is(err, matchlog.ErrUnavailable)
		t.match = stored
		return err
	}
	t.keep(change.Entries[0])
	t.stopwatch.deduct(spent)
	t.noticeEventsAfter(stored.seq())
	return nil
}

func (t *Table) noticeEventsAfter(seq int) {
	t.changed = time.Now()
	if t.advanceSeq > seq {
		t.advanced = t.changed
	}
	t.wakeWatchers()
}

// catchUp applies the events that are in the store and not yet in memory.
func (t *Table) catchUp(ctx context.Context) error {
	header, entries, err := t.hall.store.Read(ctx, t.id, t.seq())
	if errors.Is(err, matchlog.ErrNotFound) {
		t.discard()
		return errNoMatch
	}
	if errors.Is(err, matchlog.ErrRewound) {
		t.hall.log.Error("the database has lost events of a match, which goes on from an earlier one", "match", t.id)
		t.discard()
	}
	if err != nil {
		return err
	}
	if header.Format > format {
		return refuse(Invalid, "newer-format", "this match was stored by a newer Playfield (format %d)", header.Format)
	}
	t.header = header
	for _, entry := range entries {
		e := Event{player: entry.Player, actionID: entry.ActionID}
		if err := json.Unmarshal(entry.Body, &e); err != nil {
			return fmt.Errorf("event %d of match %s: %w", t.seq()+1, t.id, err)
		}
		if err := t.apply(e); err != nil {
			return fmt.Errorf("match %s: %w", t.id, err)
		}
		t.keep(entry)
	}
	if len(entries) > 0 {
		t.stopwatch.reset()
		t.noticeEventsAfter(t.seq() - len(entries))
	}
	return nil
}
