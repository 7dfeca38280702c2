package device

import (
	"bytes"
	"context"
	"time"

	"github.com/playfield/playfield/internal/club/rating"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/games/football/pitchcheck"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/review"
	"github.com/playfield/playfield/internal/play/study"
)

func (e *Engine) addStudyRoutes() {
	e.routes[SuggestRoute] = withBody(suggest)
	e.routes["POST /site/study/open"] = withBody(func(_ context.Context, _ request, o study.Opening) (any, error) {
		return study.OrRejection(study.Open(o)), nil
	})
	addQuestion(e, "preview", study.Preview)
	addQuestion(e, "play", study.Play)
	addQuestion(e, "choices", study.Choices)
	addQuestion(e, "hint", study.Hint)
	addQuestion(e, "judge", study.Judge)
	addQuestion(e, "examine", study.Examine)
	addQuestion(e, "danger", study.Danger)

	e.routes["GET /site/puzzles/{game}"] = func(_ context.Context, r request) (any, error) {
		g, err := games.Find(r.values.Get("game"))
		if err != nil {
			return nil, badStudy(err)
		}
		return study.Puzzles(g, r.values.Get("day"), time.Now()), nil
	}
	e.routes["POST /site/puzzles/{game}/rating"] = withBody(func(_ context.Context, r request, s rating.Solver) (any, error) {
		g, err := games.Find(r.values.Get("game"))
		if err != nil {
			return nil, badStudy(err)
		}
		return s.Progress(g.Puzzles().List(), time.Now()), nil
	})
	addPuzzleQuestion(e, "try", study.Try)
	addPuzzleQuestion(e, "reveal", study.Reveal)

	e.routes["POST /site/pitch"] = withBody(func(ctx context.Context, _ request, q pitchcheck.Submission) (any, error) {
		return q.Answer(ctx, e.think)
	})
	e.routes["POST /site/records"] = func(_ context.Context, r request) (any, error) {
		return study.OrRejection(study.ReadReplay(bytes.NewReader(r.body))), nil
	}
	e.routes["POST /site/review"] = func(ctx context.Context, r request) (any, error) {
		_, m, err := review.Read(bytes.NewReader(r.body))
		if err != nil {
			return nil, badStudy(err)
		}
		return nil, study.StreamReview(ctx, m, e.think, func(line study.ReviewLine) error { return r.send(line) })
	}
}

func addQuestion[T any](e *Engine, name string, answer study.Answer[T]) {
	e.routes["POST /site/study/"+name] = withBody(func(ctx context.Context, _ request, q study.Question) (any, error) {
		state, err := q.Spot.State()
		if err != nil {
			return nil, badStudy(err)
		}
		reply, err := answer(ctx, state, q)
		return reply, badStudy(err)
	})
}

func addPuzzleQuestion[T any](e *Engine, name string, answer func(context.Context, game.Game, string, study.Attempt) (T, error)) {
	e.routes["POST /site/puzzles/{game}/{id}/"+name] = withBody(func(ctx context.Context, r request, a study.Attempt) (any, error) {
		g, err := games.Find(r.values.Get("game"))
		if err != nil {
			return nil, badStudy(err)
		}
		reply, err := answer(ctx, g, r.values.Get("id"), a)
		return reply, badStudy(err)
	})
}

func badStudy(err error) error {
	if err == nil {
		return nil
	}
	return match.Refuse(match.Invalid, "bad-study", "%v", err)
}

// think runs one piece of long work at a time.
func (e *Engine) think(ctx context.Context, work func() error) error {
	e.thinking <- struct{}{}
	defer func() { <-e.thinking }()
	// A worker hears of new requests and of cancellations only while Go is idle.
	time.Sleep(time.Millisecond)
	if err := ctx.Err(); err != nil {
		return err
	}
	return work()
}
