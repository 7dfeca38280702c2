package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
)

// addAdviceRoutes lets a client play without knowing the rules.
func (s *server) addAdviceRoutes(api huma.API) {
	route(s, api, "GET /api/v1/games", "listGames", "The games, their seats and their pitches", listGames)
	route(s, api, "GET "+matchPath+"/moves", "getMoves", "The legal moves",
		func(ctx context.Context, in *InMatch) (*reply[match.Moves], error) {
			return consult(ctx, s, in.ID, (*match.Match).Moves)
		})
	route(s, api, "GET "+matchPath+"/choices", "getChoices", "The legal moves with their routes, or a sound line-up",
		func(ctx context.Context, in *struct {
			InMatch
			Begun string `query:"begun" doc:"In football, the run that the kicks are to follow. With a colon after it, and after each bounce, only the next leg."`
		},
		) (*reply[match.Choices], error) {
			return consult(ctx, s, in.ID, func(m *match.Match) (match.Choices, error) { return s.choices(ctx, m, in.Begun) })
		})
	route(s, api, "GET "+matchPath+"/preview", "previewMove", "What a move would do, or why it is illegal",
		func(ctx context.Context, in *struct {
			InMatch
			Move string `query:"move" required:"true"`
		},
		) (*reply[match.Preview], error) {
			return consult(ctx, s, in.ID, func(m *match.Match) (match.Preview, error) { return m.Preview(in.Move) })
		})
}

func (s *server) choices(ctx context.Context, m *match.Match, begun string) (match.Choices, error) {
	return answerIn(ctx, s.choosers.run, func() (match.Choices, error) { return m.Choices(begun) })
}

// Games lists all that can be played.
type Games struct {
	Games []game.Info `json:"games"`
}

func listGames(context.Context, *struct{}) (*reply[Games], error) {
	var list Games
	for _, g := range games.All() {
		list.Games = append(list.Games, g.Info())
	}
	return &reply[Games]{list}, nil
}

func consult[T any](ctx context.Context, s *server, id string, ask func(*match.Match) (T, error)) (*reply[T], error) {
	t, err := s.open(ctx, id)
	if err != nil {
		return nil, err
	}
	answer, err := ask(t.Match())
	return &reply[T]{answer}, err
}
