package sqlstore

import (
	"context"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// Expired lists the matches that have not changed since their cutoff.
func (s *Store) Expired(ctx context.Context, c matchlog.Cutoffs) ([]string, error) {
	// The first with a new retention may list most matches, and nobody is waiting.
	return scan(ctx, s.backend, only[string], `SELECT id FROM matches WHERE NOT played AND created_at < $1 AND updated_at < $1
			AND (status NOT IN ('playing', 'paused') OR updated_at < $2) AND updated_at >= $3 AND `+inNoTournament+`
		UNION ALL SELECT id FROM matches WHERE created_at < $3 AND updated_at < $3 AND `+inNoTournament,
		c.Unplayed.UnixMilli(), c.Seated.UnixMilli(), c.Any.UnixMilli())
}

// EraseExpired deletes a match that Expired has listed, unless it has changed since.
func (s *Store) EraseExpired(ctx context.Context, match string, c matchlog.Cutoffs) error {
	return s.erase(ctx, match, ` AND (NOT played AND updated_at < $2 OR updated_at < $3)`, c.Unplayed.UnixMilli(), c.Any.UnixMilli())
}

// FreeCodes takes the short codes from the matches with a move that last changed before a time.
func (s *Store) FreeCodes(ctx context.Context, before time.Time) error {
	const stale = `played AND updated_at < $1`
	ids, err := scan(ctx, s.backend, only[string], `SELECT id FROM matches WHERE code > '' AND `+stale, before.UnixMilli())
	for _, id := range ids {
		// One row at a time, since a batch of appends locks its rows in an order of its own.
		if _, err := s.change(ctx, `UPDATE matches SET code = NULL WHERE id = $2 AND `+stale, before.UnixMilli(), id); err != nil {
			return err
		}
	}
	return err
}
