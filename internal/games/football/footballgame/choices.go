package footballgame

import (
	"context"
	"sync"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/football/footballcoach"
)

// footballDetail has the pawn's route field by field, and the ball's start, bounces and end.
type footballDetail struct {
	Run     []string `json:"run"`
	Ball    []string `json:"ball"`
	OwnGoal bool     `json:"own_goal,omitempty"`
}

type lineUpChoices struct {
	Keeper    []string `json:"keeper"`
	Outfield  []string `json:"outfield"`
	KicksOff  bool     `json:"kicks_off"`
	Suggested string   `json:"suggested"`
}

// turnChoices has no runs once one has begun, and then the kicks that can follow it.
type turnChoices struct {
	MustKick bool         `json:"must_kick"`
	Runs     []runChoice  `json:"runs"`
	Kicks    []kickChoice `json:"kicks"`
}

type runChoice struct {
	Move   string   `json:"move"`
	Route  []string `json:"route"`
	MayEnd bool     `json:"may_end"`
}

type kickChoice struct {
	Move    string   `json:"move"`
	Route   []string `json:"route"`
	Goal    bool     `json:"goal,omitempty"`
	OwnGoal bool     `json:"own_goal,omitempty"`
}

func (s footballState) Choices(_ int, begun string) (any, error) {
	position := s.match.Position()
	if position.NeedsLineUp() {
		keeper, outfield, kicksOff := position.LineUpFields()
		suggested, err := s.suggestedLineUp(kicksOff)
		return lineUpChoices{game.Texts(keeper), game.Texts(outfield), kicksOff, suggested.String()}, err
	}
	choices := turnChoices{MustKick: position.MustKick(), Runs: []runChoice{}, Kicks: []kickChoice{}}
	var run football.Move
	var err error
	if begun == "" {
		for _, r := range position.Runs() {
			choices.Runs = append(choices.Runs, runChoice{r.Move.String(), game.Texts(r.Route), r.MayEnd})
		}
	} else if run, err = football.ParseMove(begun); err != nil {
		return nil, footballIllegal(err)
	}
	kicks, err := position.Kicks(run)
	for _, k := range kicks {
		choices.Kicks = append(choices.Kicks, kickChoice{k.Move.String(), game.Texts(k.Route), k.Goal, k.OwnGoal})
	}
	return choices, footballIllegal(err)
}

// suggesting keeps these searches of about 10 ms to one core, however many ask. They are too short to queue behind the bots.
var suggesting sync.Mutex

// suggestedLineUp takes the coach's defence, since the regular formation can lose in two turns.
func (s footballState) suggestedLineUp(kicksOff bool) (football.Move, error) {
	if kicksOff {
		return bot.LineUp(s.match.Position()), nil
	}
	suggesting.Lock()
	defer suggesting.Unlock()
	return footballcoach.Adviser.Choose(context.Background(), s.match)
}
