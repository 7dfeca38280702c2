package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/maphash"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// Log stores the matches' events.
type Log interface {
	// Append makes a change, and returns once it is durable. If the log is not at
	// change.After, or a new match's id or code is taken, it returns ErrConflict
	// and writes nothing. The changes alongside are made with it or not at all.
	// After ErrUnavailable it may have been made: then the next at that seq conflicts.
	//
	// It takes no context, since a caller that gave up could not know the outcome.
	Append(change matchlog.Change, alongside ...matchlog.Change) error
	// Read returns a match's header and its events after a seq. It returns
	// ErrNotFound for an unknown match, and ErrRewound for a seq past the end.
	Read(ctx context.Context, match string, after int) (matchlog.Header, []matchlog.Entry, error)
}

// tailLength serves the watchers who keep up. Others read from the log.
const tailLength = 4

// journal is one match's log, and what it adds up to.
type journal struct {
	log    Log
	id     string
	header matchlog.Header
	match  *match.Match
	// tail has the last events as JSON, which is how they are both stored and sent.
	tail []json.RawMessage
	// actions has each action that came with an id.
	actions map[actionKey]bool
	// grewAt is when this process last appended or read an event.
	grewAt time.Time
}

// actionKey is a hash of a player and an action's id. In the longest match, two share one with a chance of 1 in 10¹¹.
type actionKey uint64

var actionSeed = maphash.MakeSeed()

func keyOf(player, id string) actionKey {
	return actionKey(maphash.Comparable(actionSeed, [2]string{player, id}))
}

func newJournal(log Log, id string) *journal {
	return &journal{log: log, id: id, match: new(match.Match), actions: map[actionKey]bool{}}
}

// append stores an event, and with a rematch the next match too.
func (j *journal) append(e match.Event, newRematch func(granted match.Event) ([]match.Event, error)) error {
	var alongside []matchlog.Change
	if e.Type == match.Rematched {
		events, err := newRematch(e)
		if err != nil {
			return err
		}
		rematch, err := newLog(e.Player, events...)
		if err != nil {
			return err
		}
		e.Rematch, alongside = rematch.Match, append(alongside, rematch)
	}
	next, change, err := extend(j.match, e.Player, e)
	if err != nil {
		return err
	}
	change.Match = j.id
	if err := j.log.Append(change, alongside...); err != nil {
		return err
	}
	j.keep(next, change.Entries[0])
	return nil
}

// catchUp reads the events that others have appended.
func (j *journal) catchUp(ctx context.Context) error {
	header, entries, err := readLog(ctx, j.log, j.id, j.match.Seq)
	if err != nil {
		return err
	}
	j.header = header
	for i, entry := range entries {
		e := match.Event{Player: entry.Player, ActionID: entry.ActionID}
		if err := json.Unmarshal(entry.Body, &e); err != nil {
			return fmt.Errorf("event %d of match %s: %w", j.match.Seq+1, j.id, err)
		}
		next, err := j.match.Apply(e)
		if err != nil {
			return fmt.Errorf("match %s: %w", j.id, err)
		}
		if i >= len(entries)-tailLength {
			entry.Body = next.Upgrade(entry.Body)
		}
		j.keep(next, entry)
	}
	return nil
}

func readLog(ctx context.Context, log Log, id string, after int) (matchlog.Header, []matchlog.Entry, error) {
	header, entries, err := log.Read(ctx, id, after)
	if errors.Is(err, matchlog.ErrNotFound) {
		err = errNoMatch
	} else if err == nil && header.Format > match.Format {
		err = newerFormat(header.Format)
	}
	return header, entries, err
}

func newerFormat(format int) error {
	return match.Refuse(match.Invalid, "newer-format", "this match was stored by a newer Playfield (format %d)", format)
}

func (j *journal) keep(next *match.Match, entry matchlog.Entry) {
	if len(j.tail) == tailLength {
		j.tail = slices.Delete(j.tail, 0, 1)
	}
	j.match, j.tail, j.grewAt = next, append(j.tail, entry.Body), time.Now()
	if entry.ActionID != "" {
		j.actions[keyOf(entry.Player, entry.ActionID)] = true
	}
}

// Event implements match.Past.
func (j *journal) Event(seq int) (e match.Event, err error) {
	texts, err := j.after(seq - 1).read(context.Background())
	if err == nil {
		err = json.Unmarshal(texts[0], &e)
	}
	return e, err
}

// span is the events of a match after a seq. Reading it needs no lock, so a long one holds up no move.
type span struct {
	journal *journal
	match   *match.Match
	after   int
	// texts is nil if they must come from the log.
	texts []json.RawMessage
}

func (j *journal) after(seq int) span {
	s := span{journal: j, match: j.match, after: min(max(seq, 0), j.match.Seq)}
	if count := j.match.Seq - s.after; count <= len(j.tail) {
		s.texts = append([]json.RawMessage{}, j.tail[len(j.tail)-count:]...)
	}
	return s
}

func (s span) read(ctx context.Context) ([]json.RawMessage, error) {
	if s.texts != nil {
		return s.texts, nil
	}
	texts := make([]json.RawMessage, s.match.Seq-s.after)
	_, entries, err := readLog(ctx, s.journal.log, s.journal.id, s.after)
	if err != nil {
		return nil, err
	}
	if len(entries) < len(texts) {
		return nil, matchlog.ErrRewound
	}
	for i := range texts {
		texts[i] = s.match.Upgrade(entries[i].Body)
	}
	return texts, nil
}

func decodeAll(texts []json.RawMessage, err error) ([]match.Event, error) {
	events := make([]match.Event, len(texts))
	for i, text := range texts {
		if err := json.Unmarshal(text, &events[i]); err != nil {
			return nil, fmt.Errorf("a stored event is damaged: %w", err)
		}
	}
	return events, err
}
