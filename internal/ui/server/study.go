package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/review"
	"github.com/playfield/playfield/internal/play/study"
)

func (s *server) addStudyRoutes(api huma.API) {
	route(s, api, "POST /site/study/open", "openSpot", "", func(_ context.Context, in *struct{ Body study.Opening }) (*reply[any], error) {
		return &reply[any]{orRejection(study.Open(in.Body))}, nil
	})
	addQuestion(s, api, "preview", review.AtOnce, study.Preview)
	addQuestion(s, api, "play", review.AtOnce, study.Play)
	addQuestion(s, api, "choices", s.choosers.run, study.Choices)
	addQuestion(s, api, "hint", s.think, study.Hint)
	addQuestion(s, api, "judge", s.think, study.Judge)
	addQuestion(s, api, "danger", s.think, study.Danger)

	route(s, api, "GET /site/puzzles/{game}", "listPuzzles", "", listPuzzles)
	addPuzzleQuestion(s, api, "try", study.Try)
	addPuzzleQuestion(s, api, "reveal", study.Reveal)
}

func addQuestion[T any](s *server, api huma.API, name string, queue review.Queue, answer study.Answer[T]) {
	route(s, api, "POST /site/study/"+name, "study-"+name, "", func(ctx context.Context, in *struct{ Body study.Question }) (*reply[any], error) {
		state, err := in.Body.Spot.State()
		if err != nil {
			return nil, badStudy(err)
		}
		body, err := answerIn(ctx, queue, func() (T, error) { return answer(ctx, state, in.Body) })
		return &reply[any]{body}, badStudy(err)
	})
}

func orRejection(answer any, err error) any {
	if err != nil {
		return study.Reject(err)
	}
	return answer
}

// badStudy blames the question, since an answer depends on nothing else.
func badStudy(err error) error {
	if _, isProblem := errors.AsType[*Problem](err); err == nil || isProblem {
		return err
	}
	return newProblem(http.StatusUnprocessableEntity, "bad-study", err.Error())
}

var errNoPuzzles = newProblem(http.StatusNotFound, "no-such-route", "that game has no puzzles")

func listPuzzles(_ context.Context, in *struct {
	Game string `path:"game"`
	Day  string `query:"day"`
},
) (*reply[study.PuzzleList], error) {
	g, err := games.Find(in.Game)
	if err != nil {
		return nil, errNoPuzzles
	}
	return &reply[study.PuzzleList]{study.Puzzles(g, in.Day, time.Now())}, nil
}

type puzzleAttempt struct {
	Game string `path:"game"`
	ID   string `path:"id"`
	Body study.Attempt
}

func addPuzzleQuestion[T any](s *server, api huma.API, name string, answer func(context.Context, game.Game, string, study.Attempt) (T, error)) {
	route(s, api, "POST /site/puzzles/{game}/{id}/"+name, name+"Puzzle", "", func(ctx context.Context, in *puzzleAttempt) (*reply[T], error) {
		g, err := games.Find(in.Game)
		if err != nil {
			return nil, errNoPuzzles
		}
		body, err := answerIn(ctx, s.think, func() (T, error) { return answer(ctx, g, in.ID, in.Body) })
		return &reply[T]{body}, badStudy(err)
	})
}
