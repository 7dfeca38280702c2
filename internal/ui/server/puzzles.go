package server

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
)

func (s *server) addPuzzleRoutes(api huma.API) {
	route(s, api, "GET /site/puzzles/{game}", "listPuzzles", "", listPuzzles)
	route(s, api, "POST /site/puzzles/{game}/{id}/try", "tryPuzzle", "",
		func(ctx context.Context, in *puzzleLine) (*reply[puzzle.Outcome], error) {
			return solving(ctx, s, in, puzzle.Set.Try)
		})
	route(s, api, "POST /site/puzzles/{game}/{id}/reveal", "revealPuzzle", "",
		func(ctx context.Context, in *puzzleLine) (*reply[map[string]string], error) {
			move, err := solving(ctx, s, in, puzzle.Set.Reveal)
			if err != nil {
				return nil, err
			}
			return &reply[map[string]string]{map[string]string{"move": move.Body}}, nil
		})
}

var errNoPuzzles = newProblem(http.StatusNotFound, "no-such-route", "that game has no puzzles")

type puzzleList struct {
	Puzzles []puzzle.Puzzle `json:"puzzles"`
	Daily   string          `json:"daily"`
}

func listPuzzles(_ context.Context, in *struct {
	Game string `path:"game"`
	Day  string `query:"day"`
},
) (*reply[puzzleList], error) {
	g, err := games.Find(in.Game)
	if err != nil {
		return nil, errNoPuzzles
	}
	// The page names the day, since that turns at the player's midnight.
	day, err := time.Parse(time.DateOnly, in.Day)
	if err != nil {
		day = time.Now().UTC()
	}
	puzzles := g.Puzzles().List()
	return &reply[puzzleList]{puzzleList{puzzles, puzzle.Daily(puzzles, day).ID}}, nil
}

type puzzleLine struct {
	Game string `path:"game"`
	ID   string `path:"id"`
	Body struct {
		Line []string `json:"line"`
	}
}

func solving[T any](ctx context.Context, s *server, in *puzzleLine,
	ask func(puzzle.Set, context.Context, string, []string) (T, error),
) (*reply[T], error) {
	g, err := games.Find(in.Game)
	if err != nil {
		return nil, errNoPuzzles
	}
	answer, err := answerIn(ctx, s.think, func() (T, error) { return ask(g.Puzzles(), ctx, in.ID, in.Body.Line) })
	return &reply[T]{answer}, badStudy(err)
}
