package sqlstore

import (
	"context"
	"database/sql"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// Unfinished lists the matches of a player's person that are not over, the latest first.
func (s *Store) Unfinished(ctx context.Context, player string, limit int) ([]string, error) {
	return column(ctx, s, `SELECT id FROM matches
		WHERE id IN (SELECT match_id FROM members WHERE player IN `+playersOfPerson+` AND NOT finished)
		ORDER BY updated_at DESC LIMIT $2`, player, limit)
}

// History lists the finished matches of a player's person that had a move, the latest first.
func (s *Store) History(ctx context.Context, player string, limit int) ([]matchlog.Finished, error) {
	return collect(ctx, s, func(f *matchlog.Finished) []any { return []any{&f.Match, &f.Outcome} },
		`SELECT id, outcome FROM matches WHERE id IN (SELECT match_id FROM members WHERE player IN `+playersOfPerson+`)
		AND status = 'over' AND played ORDER BY updated_at DESC LIMIT $2`, player, limit)
}

// Invited returns the match that a short code invites to.
func (s *Store) Invited(ctx context.Context, code string) (string, error) {
	return s.withCode(ctx, `SELECT id FROM matches WHERE code = $1`, code)
}

func (s *Store) withCode(ctx context.Context, query, code string) (string, error) {
	ids, err := column(ctx, s, query, code)
	if err != nil {
		return "", err
	}
	if len(ids) == 0 {
		return "", matchlog.ErrNotFound
	}
	return ids[0], nil
}

// inNoTournament holds for a match that no tournament counts.
const inNoTournament = `NOT EXISTS (SELECT 1 FROM tournaments WHERE tournaments.id = matches.tournament)`

// Forget takes a match off the list of a player's person, and erases it if it was on nobody else's and in no tournament.
func (s *Store) Forget(ctx context.Context, match, player string) (erased bool, err error) {
	err = s.changeLists(ctx, match, func(ctx context.Context, tx *sql.Tx) error {
		left, err := execute(ctx, tx, `DELETE FROM members WHERE player IN `+playersOfPerson+` AND match_id = $2`, player, match)
		if err != nil || left == 0 {
			return err
		}
		// An outside bot removes nothing, and must not keep a person's match for ever.
		gone, err := execute(ctx, tx, `DELETE FROM matches WHERE id = $1 AND NOT EXISTS (
			SELECT 1 FROM members WHERE match_id = $1 AND player NOT IN (SELECT player FROM outside_bots)) AND `+inNoTournament, match)
		if erased = gone > 0; !erased {
			return err
		}
		return s.announce(ctx, tx, match)
	})
	return erased && err == nil, err
}

// Erase deletes a match for everybody.
func (s *Store) Erase(ctx context.Context, match string) error { return s.erase(ctx, match, "") }

func (s *Store) erase(ctx context.Context, match, condition string, args ...any) error {
	return s.changeLists(ctx, match, func(ctx context.Context, tx *sql.Tx) error {
		gone, err := execute(ctx, tx, `DELETE FROM matches WHERE id = $1`+condition, append([]any{match}, args...)...)
		if err != nil {
			return err
		}
		if gone == 0 {
			return matchlog.ErrNotFound
		}
		return s.announce(ctx, tx, match)
	})
}
