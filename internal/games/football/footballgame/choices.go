package footballgame

import (
	"context"
	"slices"
	"sync"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/football/footballcoach"
)

func (s state) Choices(_ int, begun string) (game.Choices, error) {
	position := s.match.Position()
	if position.NeedsLineUp() {
		keeper, outfield, kicksOff := position.LineUpFields()
		suggested, err := s.suggestedLineUp(kicksOff)
		return LineUpChoices{game.Texts(keeper), game.Texts(outfield), kicksOff, suggested.String()}, err
	}
	choices := TurnChoices{MustKick: position.MustKick(), Runs: []Run{}, Kicks: []Kick{}}
	var run football.Move
	var err error
	if begun == "" {
		for _, r := range position.Runs() {
			choices.Runs = append(choices.Runs, Run{r.Move.String(), game.Texts(r.Route), r.MayEnd})
		}
	} else if run, err = football.ParseMove(begun); err != nil {
		return nil, asIllegal(err)
	}
	kicks, err := position.Kicks(run)
	after := piecesOf(position, position.Turn())
	if from, to, runs := run.Run(); runs && err == nil {
		after.own[slices.Index(after.own, from.String())] = to.String()
	}
	for _, k := range kicks {
		after.ball = k.To.String()
		outcome := kickOutcome(k.Goal, k.OwnGoal, after)
		choices.Kicks = append(choices.Kicks, Kick{k.Move.String(), game.Texts(k.Route), k.Goal, k.OwnGoal, outcome})
	}
	return choices, asIllegal(err)
}

// suggesting keeps these searches of about 10 ms to one core, however many ask. They are too short to queue behind the bots.
var suggesting sync.Mutex

// suggestedLineUp takes the coach's defence, since the regular formation can lose in two turns.
func (s state) suggestedLineUp(kicksOff bool) (football.Move, error) {
	if kicksOff {
		return bot.LineUp(s.match.Position()), nil
	}
	suggesting.Lock()
	defer suggesting.Unlock()
	return footballcoach.Adviser.Choose(context.Background(), s.match)
}
