package sqlstore

import (
	"context"
	"database/sql"
	"slices"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/rating"
)

// resultsPerCommit keeps a rebuild from holding up moves.
const resultsPerCommit = 20

const selectUncounted = `SELECT DISTINCT ended_at, match_id FROM rated_seats WHERE counted = 0 ORDER BY ended_at, match_id LIMIT $1`

// CountResults rates the results that wait for it. It holds the persons' lock meanwhile,
// so one server counts each, and nobody is joined or deleted halfway.
func (s *Store) CountResults(ctx context.Context) error {
	for {
		waiting, err := column(ctx, s, `SELECT match_id FROM rated_seats WHERE counted = 0 LIMIT 1`)
		if err != nil || len(waiting) == 0 {
			return err
		}
		if err := s.withPersonsLocked(ctx, countSome); err != nil {
			return err
		}
	}
}

func countSome(ctx context.Context, tx *sql.Tx) error {
	results, err := readResults(ctx, tx, `match_id IN (SELECT match_id FROM (`+selectUncounted+`) AS waiting)`, resultsPerCommit)
	if err != nil {
		return err
	}
	for _, result := range results {
		if err := count(ctx, tx, result); err != nil {
			return err
		}
	}
	return nil
}

func count(ctx context.Context, tx *sql.Tx, result rating.Result) (err error) {
	var deleted []string
	for i := range result.Seats {
		switch seat := &result.Seats[i]; {
		case seat.Level > 0:
			if seat.Before, err = rating.Bot(result.Game, seat.Level); err != nil {
				return err
			}
		case seat.Player != "":
			person, err := readPerson(ctx, tx, seat.Player)
			if err != nil {
				return err
			}
			last, err := readLastPoint(ctx, tx, seat.Player, result.Game)
			if err != nil {
				return err
			}
			result.Enter(person.Has, last)
			// While a deleted person has ratings, EraseRatings is still to come.
			if person.Deleted && last == (rating.Point{}) {
				deleted = append(deleted, seat.Player)
			}
		}
	}
	for i := range result.Seats {
		result.Rate(i)
		if err := writeSeat(ctx, tx, result.Match, result.Seats[i]); err != nil {
			return err
		}
	}
	if _, err := execute(ctx, tx, `UPDATE rated_seats SET counted = (SELECT max(counted) + 1 FROM rated_seats) WHERE match_id = $1`, result.Match); err != nil {
		return err
	}
	for _, player := range deleted {
		if err := eraseRatings(ctx, tx, player); err != nil {
			return err
		}
	}
	return nil
}

func writeSeat(ctx context.Context, tx *sql.Tx, match string, s rating.Seat) error {
	_, err := execute(ctx, tx, `UPDATE rated_seats SET void = $3, rating_before = $4, deviation_before = $5, rating_after = $6, deviation_after = $7
		WHERE match_id = $1 AND seat = $2`, match, s.Seat, s.Void, s.Before.Mean, s.Before.Deviation, s.After.Mean, s.After.Deviation)
	return err
}

// countedMatchesOf selects the counted results in which the person of the player $1 has a seat.
const countedMatchesOf = `match_id IN (SELECT match_id FROM rated_seats WHERE player IN ` + playersOfPerson + ` AND counted > 0)`

// joinRatings goes through a joined person's results as one's, against the ratings that the others had then.
func joinRatings(ctx context.Context, tx *sql.Tx, person identity.Person) error {
	results, err := readResults(ctx, tx, countedMatchesOf, person.ID)
	if err != nil {
		return err
	}
	last := map[string]rating.Point{}
	for _, result := range results {
		stored := slices.Clone(result.Seats)
		for _, i := range result.Enter(person.Has, last[result.Game]) {
			result.Rate(i)
			seat := result.Seats[i]
			if !seat.Void {
				last[result.Game] = rating.Point{Rating: seat.After, At: result.Ended}
			}
			if seat == stored[i] {
				continue
			}
			if err := writeSeat(ctx, tx, result.Match, seat); err != nil {
				return err
			}
		}
	}
	return nil
}

// eraseRatings leaves of a person only nameless seats in others' results, with the rating that those were counted against.
func eraseRatings(ctx context.Context, tx *sql.Tx, player string) error {
	if _, err := execute(ctx, tx, `DELETE FROM rated_seats WHERE `+countedMatchesOf+` AND NOT EXISTS (SELECT 1 FROM rated_seats AS other
		WHERE other.match_id = rated_seats.match_id AND other.player <> '' AND other.player NOT IN `+playersOfPerson+`)`, player); err != nil {
		return err
	}
	_, err := execute(ctx, tx, `UPDATE rated_seats SET player = '' WHERE player IN `+playersOfPerson+` AND counted > 0`, player)
	return err
}

// EraseRatings deletes the ratings of a deleted person. What they resigned in leaving is counted first.
func (s *Store) EraseRatings(ctx context.Context, player string) error {
	if err := s.CountResults(ctx); err != nil {
		return err
	}
	return s.withPersonsLocked(ctx, func(ctx context.Context, tx *sql.Tx) error { return eraseRatings(ctx, tx, player) })
}
