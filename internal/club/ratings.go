package club

import (
	"context"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/rating"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
)

// RatingStore keeps the results of rated matches, and the ratings that they led to.
type RatingStore interface {
	// CountResults rates each result that is new, once. The other methods see only those that it has reached.
	CountResults(ctx context.Context) error
	RatingHistory(ctx context.Context, player, game string) ([]rating.Point, error)
	LastRating(ctx context.Context, player, game string) (rating.Point, error)
	RatedResult(ctx context.Context, match string) (rating.Result, error)
}

// Ratings reads ratings. It counts new results first, so that a move need not.
type Ratings struct{ store RatingStore }

// OwnRatings are a person's.
type OwnRatings struct {
	Games map[string]rating.Progress `json:"games"`
	Bots  map[string][]float64       `json:"bots" doc:"Each game's fixed ratings, from level 1."`
}

// Of returns a person's rating in each game.
func (r Ratings) Of(ctx context.Context, person identity.Person) (OwnRatings, error) {
	own := OwnRatings{map[string]rating.Progress{}, map[string][]float64{}}
	if err := r.store.CountResults(ctx); err != nil {
		return own, err
	}
	for _, g := range games.All() {
		name := g.Info().Name
		history, err := r.store.RatingHistory(ctx, person.ID, name)
		if err != nil {
			return own, err
		}
		own.Games[name], own.Bots[name] = rating.ProgressOf(history, time.Now()), g.BotRatings()
	}
	return own, nil
}

// MatchRatings are those of a match's players.
type MatchRatings struct {
	Seats map[string]SeatRating `json:"seats" doc:"Empty unless the match is rated. A deleted person has none."`
}

// SeatRating is a player's rating now or, once the match has been counted, as it ended.
type SeatRating struct {
	rating.Rating
	After *rating.Rating `json:"after,omitempty" doc:"What the result made of a person's rating. Absent if they held two seats."`
}

// In returns the ratings at a match.
func (r Ratings) In(ctx context.Context, id string, m *match.Match) (MatchRatings, error) {
	in := MatchRatings{map[string]SeatRating{}}
	if !m.Setup.Rated || m.Result != nil && !m.Facts().Rated {
		return in, nil
	}
	if err := r.store.CountResults(ctx); err != nil {
		return in, err
	}
	if m.Result != nil {
		result, err := r.store.RatedResult(ctx, id)
		for _, s := range result.Seats {
			if s.Player != "" && !s.Void {
				in.Seats[s.Seat] = SeatRating{s.Before, &s.After}
			} else if s.Player != "" || s.Level > 0 {
				in.Seats[s.Seat] = SeatRating{Rating: s.Before}
			}
		}
		return in, err
	}
	for _, s := range m.Seats {
		if s.Kind == match.Open {
			continue
		}
		now, err := r.current(ctx, m.Setup.Game, s)
		if err != nil {
			return in, err
		}
		in.Seats[s.ID] = SeatRating{Rating: now}
	}
	return in, nil
}

func (r Ratings) current(ctx context.Context, game string, s match.Seat) (rating.Rating, error) {
	if s.Kind == match.Bot {
		return rating.Bot(game, s.Level)
	}
	last, err := r.store.LastRating(ctx, s.Holder, game)
	return last.AsOf(time.Now()), err
}
