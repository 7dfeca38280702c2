package sqlstore

import (
	"context"
	"time"

	"github.com/playfield/playfield/internal/club/rating"
	"github.com/playfield/playfield/internal/live/matchlog"
)

const insertRatedSeat = `INSERT INTO rated_seats (match_id, seat, game, ended_at, player, level, side, place)
	VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`

func putRatedResult(c matchlog.Change) (all []statement) {
	for _, s := range c.Rated.Seats {
		all = append(all, bind(insertRatedSeat, c.Match, s.Seat, c.Rated.Game, c.Summary.Updated.UnixMilli(), s.Player, s.Level, s.Side, s.Place))
	}
	return all
}

// RatingHistory returns the ratings that a player's person has had in a game, the earliest first.
// Like all readers of ratings, it sees only the results that CountResults has reached.
func (s *Store) RatingHistory(ctx context.Context, player, game string) ([]rating.Point, error) {
	ctx, cancel := s.backend.inTime(ctx)
	defer cancel()
	return readPoints(ctx, s.backend, player, game, `counted`)
}

// LastRating returns the end of RatingHistory, or the zero Point.
func (s *Store) LastRating(ctx context.Context, player, game string) (rating.Point, error) {
	ctx, cancel := s.backend.inTime(ctx)
	defer cancel()
	return readLastPoint(ctx, s.backend, player, game)
}

// RatedResult returns a match's result. It has no seats if there is none.
func (s *Store) RatedResult(ctx context.Context, match string) (rating.Result, error) {
	ctx, cancel := s.backend.inTime(ctx)
	defer cancel()
	results, err := readResults(ctx, s.backend, `match_id = $1 AND counted > 0`, match)
	if len(results) == 0 {
		return rating.Result{}, err
	}
	return results[0], err
}

func readLastPoint(ctx context.Context, db querier, player, game string) (rating.Point, error) {
	points, err := readPoints(ctx, db, player, game, `counted DESC LIMIT 1`)
	if len(points) == 0 {
		return rating.Point{}, err
	}
	return points[0], err
}

func readPoints(ctx context.Context, db querier, player, game, order string) ([]rating.Point, error) {
	type row struct {
		rating.Rating
		ended int64
	}
	rows, err := scan(ctx, db, func(r *row) []any { return []any{&r.Mean, &r.Deviation, &r.ended} },
		`SELECT rating_after, deviation_after, ended_at FROM rated_seats
		WHERE player IN `+playersOfPerson+` AND game = $2 AND counted > 0 AND NOT void ORDER BY `+order, player, game)
	points := make([]rating.Point, len(rows))
	for i, r := range rows {
		points[i] = rating.Point{Rating: r.Rating, At: time.UnixMilli(r.ended).UTC()}
	}
	return points, err
}

// readResults needs a condition that holds for all seats of a match or for none. It keeps the order of counting.
func readResults(ctx context.Context, db querier, condition string, args ...any) (results []rating.Result, err error) {
	type row struct {
		rating.Seat
		match, game string
		ended       int64
	}
	rows, err := scan(ctx, db, func(r *row) []any {
		return []any{
			&r.match, &r.game, &r.ended, &r.Placing.Seat, &r.Player, &r.Level, &r.Side, &r.Place,
			&r.Void, &r.Before.Mean, &r.Before.Deviation, &r.After.Mean, &r.After.Deviation,
		}
	}, `SELECT match_id, game, ended_at, seat, player, level, side, place, void, rating_before, deviation_before, rating_after, deviation_after
		FROM rated_seats WHERE `+condition+` ORDER BY counted, ended_at, match_id, seat`, args...)
	for i, r := range rows {
		if i == 0 || r.match != rows[i-1].match {
			results = append(results, rating.Result{Match: r.match, Game: r.game, Ended: time.UnixMilli(r.ended).UTC()})
		}
		last := &results[len(results)-1]
		last.Seats = append(last.Seats, r.Seat)
	}
	return results, err
}
