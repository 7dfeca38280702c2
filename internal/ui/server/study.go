package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/club/rating"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/games/football/pitchcheck"
	"github.com/playfield/playfield/internal/play/review"
	"github.com/playfield/playfield/internal/play/study"
)

func (s *server) addStudyRoutes(api huma.API) {
	route(s, api, "POST /site/study/open", "openSpot", "", func(_ context.Context, in *struct{ Body study.Opening }) (*reply[any], error) {
		return &reply[any]{study.OrRejection(study.Open(in.Body))}, nil
	})
	addQuestion(s, api, "preview", review.AtOnce, study.Preview)
	addQuestion(s, api, "play", review.AtOnce, study.Play)
	addQuestion(s, api, "choices", s.choosers.run, study.Choices)
	addQuestion(s, api, "hint", s.think, study.Hint)
	addQuestion(s, api, "judge", s.think, study.Judge)
	addQuestion(s, api, "examine", s.think, study.Examine)
	addQuestion(s, api, "danger", s.think, study.Danger)

	route(s, api, "GET /site/puzzles/{game}", "listPuzzles", "", listPuzzles)
	route(s, api, "POST /site/puzzles/{game}/rating", "ratePuzzles", "", ratePuzzles)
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

func ratePuzzles(_ context.Context, in *struct {
	Game string `path:"game"`
	Body rating.Solver
},
) (*reply[rating.PuzzleProgress], error) {
	g, err := games.Find(in.Game)
	if err != nil {
		return nil, errNoPuzzles
	}
	return &reply[rating.PuzzleProgress]{in.Body.Progress(g.Puzzles().List(), time.Now())}, nil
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

// addPitchRoute serves the pitch editor. A fault is an answer rather than a refusal, since it is expected.
func (s *server) addPitchRoute(api huma.API) {
	route(s, api, "POST /site/pitch", "checkPitch", "", func(ctx context.Context, in *struct{ Body pitchcheck.Submission }) (*reply[pitchcheck.Report], error) {
		if in.Body.Play {
			// It costs about as much as a review.
			if limited := s.quotas.reviews.take(callerOf(ctx).address); limited != nil {
				return nil, limited
			}
		}
		report, err := in.Body.Answer(ctx, s.thinkPiece)
		if errors.Is(err, pitchcheck.ErrBusy) {
			return nil, errCoachBusy
		}
		return &reply[pitchcheck.Report]{report}, err
	})
}

// The routes whose body is a record file.
const (
	recordsPath = "/site/records"
	reviewPath  = "/site/review"
)

func (s *server) addRecordRoutes(mux *http.ServeMux) {
	for path, serve := range map[string]http.HandlerFunc{recordsPath: serveReplay, reviewPath: s.serveReview} {
		mux.HandleFunc("POST "+path, func(w http.ResponseWriter, r *http.Request) {
			if refused := s.quotas.reviews.take(callerOf(r.Context()).address); refused != nil {
				writeProblem(w, refused)
				return
			}
			serve(w, r)
		})
	}
}

func serveReplay(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)                                    // It would make six bytes of each < in a comment.
	_ = encoder.Encode(study.OrRejection(study.ReadReplay(r.Body))) // It fails only if the page has gone.
}

func (s *server) serveReview(w http.ResponseWriter, r *http.Request) {
	_, m, err := review.Read(r.Body)
	if err != nil {
		writeProblem(w, s.problemFor(r.Context(), badStudy(err)))
		return
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no") // Or nginx holds the lines back.
	stream := http.NewResponseController(w)
	_ = study.StreamReview(r.Context(), m, s.thinkPiece, func(line study.ReviewLine) error { // It fails only if the page has gone.
		_ = stream.SetWriteDeadline(time.Now().Add(clientTimeout))
		if err := json.NewEncoder(w).Encode(line); err != nil {
			return err
		}
		return stream.Flush()
	})
}
