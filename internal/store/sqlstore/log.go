package sqlstore

import (
	"context"
	"errors"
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
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.appends:
			batch, began := s.gather(first), time.Now()
			err := explain(s.backend.commit(batch))
			s.stall.notice(err)
			s.count(batch, err, time.Since(began))
			for _, pending := range batch {
				if err != nil {
					pending.result = err
				}
				// A commit that was not answered may have been made.
				if !errors.Is(pending.result, matchlog.ErrConflict) {
					s.wakeFollowers(pending)
				}
				close(pending.done)
			}
		}
	}
}

func (s *Store) wakeFollowers(pending *pendingAppend) {
	s.followers.wake(pending.change.Match, pending.change.Lists)
	for _, c := range pending.alongside {
		s.followers.wake(c.Match, c.Lists)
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
	return s.read(ctx, `SELECT player, action_id, body FROM events WHERE match_id = $1 AND seq > $2 ORDER BY seq`,
		`SELECT format, secret, coalesce(code, ''), seq FROM matches WHERE id = $1`, match, after)
}

func (s *Store) read(ctx context.Context, selectEntries, selectHeader, id string, after int) (matchlog.Header, []matchlog.Entry, error) {
	// The header is read last, so that a match erased meanwhile is missing and not empty.
	entries, err := collect(ctx, s, func(e *matchlog.Entry) []any { return []any{&e.Player, &e.ActionID, &e.Body} }, selectEntries, id, after)
	if err != nil {
		return matchlog.Header{}, nil, err
	}
	var seq int
	headers, err := collect(ctx, s, func(h *matchlog.Header) []any { return []any{&h.Format, &h.Secret, &h.Code, &seq} }, selectHeader, id)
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

// The statements of a change.
const (
	insertEvent = `INSERT INTO events (match_id, seq, player, action_id, body) VALUES ($1, $2, $3, $4, $5)`
	insertMatch = `INSERT INTO matches (id, seq, status, played, listed, created_at, updated_at, outcome, format, secret, code, listing, awaited, tournament)
		VALUES ($1, $2, $3, $4, $5, $6, $6, $7, $8, $9, nullif($10, ''), $11, $12, $13) ON CONFLICT DO NOTHING`
	updateMatch = `UPDATE matches SET seq = $2, status = $3, played = $4, listed = $5, updated_at = $6, outcome = $7, listing = $9, awaited = $10
		WHERE id = $1 AND seq = $8`
	putMember = `INSERT INTO members (player, match_id, name) VALUES ($1, $2, $3)
		ON CONFLICT (player, match_id) DO UPDATE SET name = excluded.name`
	deleteMember  = `DELETE FROM members WHERE player = $1 AND match_id = $2`
	finishMembers = `UPDATE members SET finished = $2, unseen = unseen AND $2 OR $3 LIKE '% ' || player || ' %',
		asked = $2 AND $4 LIKE '% ' || player || ' %' WHERE match_id = $1`
)

// claim moves the match's row to its new seq, and changes no row if the race is
// lost. It comes first, so that the rest of a loser's batch can go on.
func claim(c matchlog.Change) statement {
	if c.Stage != nil {
		return claimTournament(c)
	}
	seq, sum := c.After+len(c.Entries), c.Summary
	if c.After == 0 {
		return bind(insertMatch, c.Match, seq, sum.Status, sum.Played, sum.Listed, sum.Updated.UnixMilli(), sum.Outcome,
			c.Header.Format, c.Header.Secret, c.Header.Code, sum.Listing, spaced(sum.Awaited), c.Header.Tournament)
	}
	return bind(updateMatch, c.Match, seq, sum.Status, sum.Played, sum.Listed, sum.Updated.UnixMilli(), sum.Outcome, c.After,
		sum.Listing, spaced(sum.Awaited))
}

// contents is all that follows a claim.
func contents(c matchlog.Change) (all []statement) {
	if c.Stage != nil {
		return tournamentContents(c)
	}
	for i, entry := range c.Entries {
		all = append(all, bind(insertEvent, c.Match, c.After+1+i, entry.Player, entry.ActionID, string(entry.Body)))
	}
	for _, member := range c.Joined {
		all = append(all, bind(putMember, member.Player, c.Match, member.Name))
	}
	for _, player := range c.Left {
		all = append(all, bind(deleteMember, player, c.Match))
	}
	if c.Deadline != nil {
		all = append(all, moveDeadline(c.Match, *c.Deadline))
	}
	if c.Rated != nil {
		all = append(all, putRatedResult(c)...)
	}
	if over := c.Summary.Status == "over"; over || c.Reopened {
		all = append(all, bind(finishMembers, c.Match, over, spaced(c.Unseen), spaced(c.Summary.Awaited)))
	}
	return append(all, noticesOf(c)...)
}
