package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/fault"
	"github.com/playfield/playfield/internal/play/review"
)

// spot is a position with all that its rules need. The page holds it, and the server stores nothing.
type spot struct {
	Game string `json:"game"`
	game.Rules
	game.Standing
	Roll   int           `json:"roll,omitempty"`
	Result *table.Result `json:"result,omitempty"`
}

func spotOf(name string, rules game.Rules, state game.State) spot {
	at := spot{Game: name, Rules: rules, Standing: state.Standing()}
	if winners, over := state.Winners(); over {
		at.Result = &table.Result{Winners: append([]string{}, winners...), Reason: "played"}
	}
	return at
}

// shownMove has the form of a match's move event.
type shownMove struct {
	Seq    int             `json:"seq"`
	Type   table.EventType `json:"type"`
	Seat   string          `json:"seat"`
	Roll   int             `json:"roll,omitempty"`
	Move   string          `json:"move"`
	Goal   string          `json:"goal,omitempty"`
	Detail game.Detail     `json:"detail,omitempty"`
	game.Standing
	// Comment is a record's.
	Comment string `json:"comment,omitempty"`
}

func show(number int, seat string, played game.Played, after game.State) shownMove {
	return shownMove{number, table.Moved, seat, played.Roll, played.Move, played.Goal, played.Detail, after.Standing(), ""}
}

type studyQuestion struct {
	Spot  spot   `json:"spot"`
	Begun string `json:"begun"`
	Move  string `json:"move"`
	Seat  string `json:"seat"`
}

type studyAnswer func(ctx context.Context, state game.State, q studyQuestion) (any, error)

func (s *server) addStudyRoutes(api huma.API, mux *http.ServeMux) {
	route(s, api, "POST /site/study/open", "openSpot", "", openSpot)
	for name, answer := range map[string]studyAnswer{
		"choices": waiting(s.choosers.inTurn, studyChoices), "preview": studyPreview, "play": studyPlay,
		"hint": waiting(s.think, studyHint), "judge": waiting(s.think, studyJudge), "danger": waiting(s.think, studyDanger),
	} {
		route(s, api, "POST /site/study/"+name, "study-"+name, "",
			func(ctx context.Context, in *struct{ Body studyQuestion }) (*reply[any], error) {
				g, err := games.Find(in.Body.Spot.Game)
				if err != nil {
					return nil, badStudy(err)
				}
				state, err := g.Resume(in.Body.Spot.Rules, in.Body.Spot.Standing)
				if err != nil {
					return nil, badStudy(err)
				}
				body, err := answer(ctx, state, in.Body)
				return &reply[any]{body}, badStudy(err)
			})
	}
	mux.HandleFunc("POST "+recordsPath, s.serveReplay)
	mux.HandleFunc("POST "+reviewPath, s.serveReview)
}

// badStudy blames the question, since an answer depends on nothing else.
func badStudy(err error) error {
	if _, isProblem := errors.AsType[*Problem](err); err == nil || isProblem {
		return err
	}
	return newProblem(http.StatusUnprocessableEntity, "bad-study", err.Error())
}

func waiting(line queue, answer studyAnswer) studyAnswer {
	return func(ctx context.Context, state game.State, q studyQuestion) (any, error) {
		return answerIn(ctx, line, func() (any, error) { return answer(ctx, state, q) })
	}
}

// faulty tells what is wrong with what a person gave. It is an answer rather than a refusal, since it is expected.
type faulty struct {
	Fault string      `json:"fault"`
	Cause fault.Cause `json:"cause"`
}

func faultyBy(err error) faulty {
	cause, _ := fault.CauseOf(err)
	return faulty{err.Error(), cause}
}

type opening struct {
	Game    string `json:"game"`
	Options string `json:"options"`
	Pitch   string `json:"pitch"`
	game.Origin
}

func openSpot(_ context.Context, in *struct{ Body opening }) (*reply[any], error) {
	g, err := games.Find(in.Body.Game)
	if err != nil {
		return nil, badStudy(err)
	}
	setup := game.Setup{Options: in.Body.Options, Pitch: in.Body.Pitch, Lot: func(int) int { return 0 }}
	var body any
	if rules, state, err := game.StartAt(g, setup, in.Body.Origin); err != nil {
		body = faultyBy(err)
	} else {
		body = map[string]any{"spot": spotOf(g.Info().Name, rules, state)}
	}
	return &reply[any]{body}, nil
}

func studyChoices(_ context.Context, state game.State, q studyQuestion) (any, error) {
	choices, err := state.Choices(q.Spot.Roll, q.Begun)
	return map[string]any{"choices": choices}, err
}

func studyPreview(_ context.Context, state game.State, q studyQuestion) (any, error) {
	return game.Foresee(state, q.Move)
}

func studyPlay(_ context.Context, state game.State, q studyQuestion) (any, error) {
	next, played, err := state.Play(q.Move)
	if err != nil {
		return nil, err
	}
	event := show(0, state.Standing().Turn, played, next)
	return map[string]any{"event": event, "spot": spotOf(q.Spot.Game, q.Spot.Rules, next)}, nil
}

func studyHint(ctx context.Context, state game.State, q studyQuestion) (any, error) {
	return review.Advise(ctx, state, q.Spot.Roll)
}

func studyJudge(ctx context.Context, state game.State, q studyQuestion) (any, error) {
	return review.Judge(ctx, state, q.Move)
}

func studyDanger(_ context.Context, state game.State, q studyQuestion) (any, error) {
	if _, plays := state.Standing().Score[q.Seat]; !plays {
		return nil, errors.New("danger needs a seat that is in play")
	}
	return map[string]any{"danger": state.Danger(q.Seat)}, nil
}
