package sqlstore

import (
	"context"
	"database/sql"

	"github.com/playfield/playfield/internal/live/matchlog"
)

// The statements of a tournament's change. Its code lapses at the end.
const (
	insertTournament = `INSERT INTO tournaments (id, seq, started, finished, updated_at, listing, format, code)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`
	updateTournament = `UPDATE tournaments SET seq = $2, started = $3, finished = $4, updated_at = $5, listing = $6,
		code = CASE WHEN $4 THEN NULL ELSE code END WHERE id = $1 AND seq = $7`
	insertTournamentEvent  = `INSERT INTO tournament_events (tournament_id, seq, player, action_id, body) VALUES ($1, $2, $3, $4, $5)`
	putTournamentMember    = `INSERT INTO tournament_members (player, tournament_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`
	deleteTournamentMember = `DELETE FROM tournament_members WHERE player = $1 AND tournament_id = $2`
)

func claimTournament(c matchlog.Change) statement {
	row := []any{c.Match, c.After + len(c.Entries), c.Stage.Started, c.Stage.Finished, c.Summary.Updated.UnixMilli(), c.Summary.Listing}
	if c.After == 0 {
		return bind(insertTournament, append(row, c.Header.Format, c.Header.Code)...)
	}
	return bind(updateTournament, append(row, c.After)...)
}

func tournamentContents(c matchlog.Change) (all []statement) {
	for i, entry := range c.Entries {
		all = append(all, bind(insertTournamentEvent, c.Match, c.After+1+i, entry.Player, entry.ActionID, string(entry.Body)))
	}
	for _, member := range c.Joined {
		all = append(all, bind(putTournamentMember, member.Player, c.Match))
	}
	for _, player := range c.Left {
		all = append(all, bind(deleteTournamentMember, player, c.Match))
	}
	return all
}

// ReadTournament is Read for a tournament's log.
func (s *Store) ReadTournament(ctx context.Context, id string, after int) (matchlog.Header, []matchlog.Entry, error) {
	return s.read(ctx, `SELECT player, action_id, body FROM tournament_events WHERE tournament_id = $1 AND seq > $2 ORDER BY seq`,
		`SELECT format, '', coalesce(code, ''), seq FROM tournaments WHERE id = $1`, id, after)
}

// TournamentWithCode returns the tournament that a short code invites to.
func (s *Store) TournamentWithCode(ctx context.Context, code string) (string, error) {
	return s.withCode(ctx, `SELECT id FROM tournaments WHERE code = $1`, code)
}

// RunningTournaments lists those that have started and are not finished.
func (s *Store) RunningTournaments(ctx context.Context) ([]string, error) {
	return column(ctx, s, `SELECT id FROM tournaments WHERE started AND NOT finished`)
}

// TournamentsOf returns the listings of a player's person: the unfinished ones first, and then the latest.
func (s *Store) TournamentsOf(ctx context.Context, player string, limit int) ([]string, error) {
	return column(ctx, s, `SELECT listing FROM tournaments
		WHERE id IN (SELECT tournament_id FROM tournament_members WHERE player IN `+playersOfPerson+`)
		ORDER BY finished, updated_at DESC, id LIMIT $2`, player, limit)
}

// ForgetTournament takes a tournament off the list of a player's person, and erases it if it is finished and on nobody else's.
func (s *Store) ForgetTournament(ctx context.Context, id, player string) error {
	if _, err := s.change(ctx, `DELETE FROM tournament_members WHERE player IN `+playersOfPerson+` AND tournament_id = $2`, player, id); err != nil {
		return err
	}
	_, err := s.eraseTournament(ctx, id, ` AND finished AND NOT EXISTS (SELECT 1 FROM tournament_members WHERE tournament_id = $1)`)
	return err
}

// EraseTournament deletes a tournament for everybody. Its matches stay with those who have them on their lists.
func (s *Store) EraseTournament(ctx context.Context, id string) error {
	erased, err := s.eraseTournament(ctx, id, "")
	if err == nil && !erased {
		return matchlog.ErrNotFound
	}
	return err
}

// EraseOldTournaments deletes those that have expired. One that is unfinished is kept at least as long as a match at which all are seated.
func (s *Store) EraseOldTournaments(ctx context.Context, c matchlog.Cutoffs) error {
	const expired = ` AND (finished AND updated_at < $2 OR updated_at < $3 AND (NOT started OR updated_at < $2))`
	args := func(id string) []any { return []any{id, c.Any.UnixMilli(), c.Seated.UnixMilli()} }
	ids, err := scan(ctx, s.backend, only[string], `SELECT id FROM tournaments WHERE id > $1`+expired, args("")...)
	for _, id := range ids {
		if _, err := s.eraseTournament(ctx, id, expired, args(id)[1:]...); err != nil {
			return err
		}
	}
	return err
}

func (s *Store) eraseTournament(ctx context.Context, id, condition string, args ...any) (erased bool, err error) {
	lists := []string{matchlog.TournamentList(id)}
	defer func() { s.followers.wake(id, lists) }()
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		gone, err := execute(ctx, tx, `DELETE FROM tournaments WHERE id = $1`+condition, append([]any{id}, args...)...)
		if erased = gone > 0; !erased {
			return err
		}
		matches, err := scan(ctx, tx, only[string], `DELETE FROM matches WHERE tournament = $1 AND tournament <> ''
			AND NOT EXISTS (SELECT 1 FROM members WHERE match_id = matches.id) RETURNING id`, id)
		if err != nil {
			return err
		}
		return s.announce(ctx, tx, append(matches, listNews(id, lists)...)...)
	})
	return erased && err == nil, err
}
