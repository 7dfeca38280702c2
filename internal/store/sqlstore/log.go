package sqlstore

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

// Append implements table.Log.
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
			return
		case first := <-s.appends:
			batch, began := s.gather(first), time.Now()
			err := explain(s.backend.commit(batch))
			s.count(batch, err, time.Since(began))
			for _, pending := range batch {
				if err != nil {
					pending.result = err
				}
				close(pending.done)
			}
			s.backend.maintain(len(batch))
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

// Read implements table.Log.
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
