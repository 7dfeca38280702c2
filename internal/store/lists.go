package store

import (
	"context"
	"database/sql"
	"time"
)

// Unfinished lists a player's matches that are not over, the latest first.
func (s *Store) Unfinished(ctx context.Context, player string, limit int) ([]string, error) {
	return column(ctx, s.reader, `SELECT id FROM members JOIN matches ON id = match_id
		WHERE player = $1 AND status <> 'over' ORDER BY updated_at DESC LIMIT $2`, player, limit)
}

// Finished is a match that is over.
type Finished struct{ Match, Outcome string }

// History lists a player's finished matches that had a move, the latest first.
func (s *Store) History(ctx context.Context, player string, limit int) ([]Finished, error) {
	return collect(ctx, s.reader, func(f *Finished) []any { return []any{&f.Match, &f.Outcome} },
		`SELECT id, outcome FROM members JOIN matches ON id = match_id
		WHERE player = $1 AND status = 'over' AND played ORDER BY updated_at DESC LIMIT $2`, player, limit)
}

// Listed lists the matches that are open to anyone, the latest first.
func (s *Store) Listed(ctx context.Context, limit int) ([]string, error) {
	return column(ctx, s.reader, `SELECT id FROM matches WHERE listed ORDER BY updated_at DESC LIMIT $1`, limit)
}

// Invited returns the match that a short code invites to.
func (s *Store) Invited(ctx context.Context, code string) (string, error) {
	matches, err := column(ctx, s.reader, `SELECT id FROM matches WHERE code = $1`, code)
	if err != nil {
		return "", err
	}
	if len(matches) == 0 {
		return "", ErrNotFound
	}
	return matches[0], nil
}

// Forget takes a match off a player's list, and erases it if it was on nobody else's.
func (s *Store) Forget(ctx context.Context, match, player string) (erased bool, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		left, err := rowsChanged(tx.ExecContext(ctx, `DELETE FROM members WHERE player = $1 AND match_id = $2`, player, match))
		if err != nil || left == 0 {
			return err
		}
		gone, err := rowsChanged(tx.ExecContext(ctx,
			`DELETE FROM matches WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM members WHERE match_id = $1)`, match))
		erased = gone > 0
		return err
	})
	return erased, explain(err)
}

// Erase deletes a match for everybody.
func (s *Store) Erase(ctx context.Context, match string) error {
	gone, err := rowsChanged(s.writer.ExecContext(ctx, `DELETE FROM matches WHERE id = $1`, match))
	if err == nil && gone == 0 {
		return ErrNotFound
	}
	return err
}

// Expired lists the matches without a move that last changed before unplayed,
// and all that last changed before played.
func (s *Store) Expired(ctx context.Context, unplayed, played time.Time) ([]string, error) {
	return column(ctx, s.reader, `SELECT id FROM matches WHERE (NOT played AND updated_at < $1) OR updated_at < $2`,
		unplayed.UnixMilli(), played.UnixMilli())
}
