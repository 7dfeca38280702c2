package footballgame

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/football/footballcoach"
)

func (s state) Choices(_ int, begun string) (game.Choices, error) {
	position := s.match.Position()
	if position.NeedsLineUp() {
		keeper, outfield, kicksOff := position.LineUpFields()
		suggested, err := s.suggestedLineUp()
		return LineUpChoices{game.Texts(keeper), game.Texts(outfield), kicksOff, suggested.String()}, err
	}
	choices := TurnChoices{MustKick: position.MustKick(), Runs: []Run{}, Kicks: []Kick{}}
	if begun == "" {
		for _, r := range position.Runs() {
			choices.Runs = append(choices.Runs, Run{r.Move.String(), game.Texts(r.Route), r.MayEnd})
		}
	}
	run, kicks, bounces, err := kicksAfter(position, begun)
	if err != nil {
		return nil, asIllegal(err)
	}
	after := piecesOf(position, position.Turn())
	if from, to, runs := run.Run(); runs {
		after.own[slices.Index(after.own, from.String())] = to.String()
	}
	for _, k := range kicks {
		after.ball = k.To.String()
		outcome := kickOutcome(k.Goal, k.OwnGoal, after)
		choices.Kicks = append(choices.Kicks, Kick{k.Move.String(), game.Texts(k.Route), k.Goal, k.OwnGoal, outcome})
	}
	choices.Bounces = game.Texts(bounces)
	return choices, nil
}

// kicksAfter reads the start of a turn. One that ends in a colon, such as ":" or "c5-c8:a8:", asks for the next leg alone.
func kicksAfter(p football.Position, begun string) (run football.Move, kicks []football.Kick, next []football.Field, err error) {
	begun, byLeg := strings.CutSuffix(begun, ":")
	if begun != "" {
		if run, err = football.ParseMove(begun); err != nil {
			return run, nil, nil, err
		}
	}
	if !byLeg {
		kicks, err = p.Kicks(run)
		return run, kicks, nil, err
	}
	bounces := run.Bounces()
	if last, aimed := run.Kick(); aimed {
		bounces = append(bounces, last)
	}
	kicks, next, err = p.Leg(run, bounces)
	return run, kicks, next, err
}

// suggesting keeps these searches of a few milliseconds to one core, however many ask. They are too short to queue behind the bots.
var suggesting sync.Mutex

func (s state) suggestedLineUp() (football.Move, error) {
	suggesting.Lock()
	defer suggesting.Unlock()
	return footballcoach.LineUp(context.Background(), s.match)
}
