package store

import (
	"context"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// maxBatch bounds how long the first append of a batch waits for the last.
const maxBatch = 256

type pendingAppend struct {
	change    matchlog.Change
	alongside []matchlog.Change
	result    error
	done      chan struct{}
}

// Append makes a change, and returns once it is on disk. If the log is not at
// change.After, or a new match's id or code is taken, it returns ErrConflict
// and writes nothing. The changes alongside are made with it or not at all.
// After ErrUnavailable it may have been made: then the next at that seq conflicts.
//
// It takes no context, since a caller that gave up could not know the outcome.
func (s *Store) Append(change matchlog.Change, alongside ...matchlog.Change) error {
	pending := &pendingAppend{change: change, alongside: alongside, done: make(chan struct{})}
	select {
	case s.appends <- pending:
		<-pending.done
		return pending.result
	case <-s.closing:
		return errClosed
	}
}

// commitBatches lets the appends that arrived during one commit share the next.
func (s *Store) commitBatches() {
	defer close(s.closed)
	for {
		select {
		case <-s.closing:
			s.checkpoints.wait()
			return
		case first := <-s.appends:
			batch, began := s.gather(first), time.Now()
			err := explain(s.commit(batch))
			s.count(batch, err, time.Since(began))
			for _, pending := range batch {
				if err != nil {
					pending.result = err
				}
				close(pending.done)
			}
			if !s.Shared() {
				s.keepWALShort(len(batch))
			}
		}
	}
}

func (s *Store) gather(first *pendingAppend) []*pendingAppend {
	batch := []*pendingAppend{first}
	for len(batch) < maxBatch {
		select {
		case next := <-s.appends:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// commit gives each append its result, unless it fails as a whole.
func (s *Store) commit(batch []*pendingAppend) error {
	if s.Shared() {
		return s.commitToPostgres(batch)
	}
	return s.commitToFile(batch)
}

// Read returns a match's header and its events after the first few.
func (s *Store) Read(ctx context.Context, match string, after int) (matchlog.Header, []matchlog.Entry, error) {
	// The header is read last, so that a match erased meanwhile is missing and not empty.
	entries, err := collect(ctx, s, func(e *matchlog.Entry) []any { return []any{&e.Player, &e.ActionID, &e.Body} },
		`SELECT player, action_id, body FROM events WHERE match_id = $1 AND seq > $2 ORDER BY seq`, match, after)
	if err != nil {
		return matchlog.Header{}, nil, err
	}
	var seq int
	headers, err := collect(ctx, s, func(h *matchlog.Header) []any { return []any{&h.Format, &h.Secret, &h.Code, &seq} },
		`SELECT format, secret, coalesce(code, ''), seq FROM matches WHERE id = $1`, match)
	switch {
	case err != nil:
		return matchlog.Header{}, nil, err
	case len(headers) == 0:
		return matchlog.Header{}, nil, matchlog.ErrNotFound
	case seq < after:
		return matchlog.Header{}, nil, matchlog.ErrRewound
	}
	return headers[0], entries, nil
}
