package sqlstore

import (
	"context"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// Unfinished lists a player's matches that are not over, the latest first.
func (s *Store) Unfinished(ctx context.Context, player string, limit int) ([]string, error) {
	return column(ctx, s, `SELECT id FROM members JOIN matches ON id = match_id
		WHERE player = $1 AND NOT finished ORDER BY updated_at DESC LIMIT $2`, player, limit)
}

// History lists a player's finished matches that had a move, the latest first.
func (s *Store) History(ctx context.Context, player string, limit int) ([]matchlog.Finished, error) {
	return collect(ctx, s, func(f *matchlog.Finished) []any { return []any{&f.Match, &f.Outcome} },
		`SELECT id, outcome FROM members JOIN matches ON id = match_id
		WHERE player = $1 AND status = 'over' AND played ORDER BY updated_at DESC LIMIT $2`, player, limit)
}

// Listed lists the matches that are open to anyone, the newest first.
func (s *Store) Listed(ctx context.Context, limit int) ([]string, error) {
	return column(ctx, s, `SELECT id FROM matches WHERE listed ORDER BY created_at DESC LIMIT $1`, limit)
}

// Invited returns the match that a short code invites to.
func (s *Store) Invited(ctx context.Context, code string) (string, error) {
	matches, err := column(ctx, s, `SELECT id FROM matches WHERE code = $1`, code)
	if err != nil {
		return "", err
	}
	if len(matches) == 0 {
		return "", matchlog.ErrNotFound
	}
	return matches[0], nil
}

// Expired lists the matches without a move that last changed before unplayed,
// and all that last changed before played.
func (s *Store) Expired(ctx context.Context, unplayed, played time.Time) ([]string, error) {
	// The first with a new retention may list most matches, and nobody is waiting.
	return scan(ctx, s.reader, only[string], `SELECT id FROM matches WHERE NOT played AND created_at < $1 AND updated_at < $1
		UNION ALL SELECT id FROM matches WHERE created_at < $2 AND updated_at < $2 AND (played OR updated_at >= $1)`,
		unplayed.UnixMilli(), played.UnixMilli())
}
