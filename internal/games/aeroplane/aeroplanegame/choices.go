package aeroplanegame

import (
	"errors"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game"
)

// aeroplaneDetail gives steps as numbers, with -1 for the base.
type aeroplaneDetail struct {
	From       aeroplane.Step `json:"from"`
	Legs       []legDetail    `json:"legs,omitempty"`
	Crashed    bool           `json:"crashed,omitempty"`
	Perched    bool           `json:"perched,omitempty"`
	TurnedBack bool           `json:"turned_back,omitempty"`
	Bounced    bool           `json:"bounced,omitempty"`
	Recalled   []planeDetail  `json:"recalled,omitempty"`
}

type legDetail struct {
	Kind     string           `json:"kind"`
	Steps    []aeroplane.Step `json:"steps"`
	Captured []planeDetail    `json:"captured,omitempty"`
}

type planeDetail struct {
	Seat string         `json:"seat"`
	Step aeroplane.Step `json:"step"`
}

func (s aeroplaneState) detail(move aeroplane.Move) (aeroplaneDetail, error) {
	trace, err := s.match.Position().Trace(move)
	detail := aeroplaneDetail{
		From: move.From(), Recalled: planeDetails(trace.Recalled),
		Crashed: trace.Crashed, Perched: trace.Perched, TurnedBack: trace.TurnedBack, Bounced: trace.Bounced,
	}
	for _, leg := range trace.Legs {
		detail.Legs = append(detail.Legs, legDetail{leg.Kind.String(), leg.Steps, planeDetails(leg.Captured)})
	}
	return detail, err
}

func planeDetails(planes []aeroplane.Plane) (details []planeDetail) {
	for _, plane := range planes {
		details = append(details, planeDetail{plane.Seat.String(), plane.Step})
	}
	return details
}

// aeroplaneChoices has only MayStop before the roll.
type aeroplaneChoices struct {
	MayStop bool           `json:"may_stop"`
	Moves   []flightChoice `json:"moves"`
	Stuck   []stuckPlane   `json:"stuck"`
}

type flightChoice struct {
	Move   string          `json:"move"`
	Detail aeroplaneDetail `json:"detail"`
}

type stuckPlane struct {
	Step    aeroplane.Step `json:"step"`
	Illegal *game.Illegal  `json:"illegal"`
}

func (s aeroplaneState) Choices(roll int, _ string) (any, error) {
	choices := aeroplaneChoices{Moves: []flightChoice{}, Stuck: []stuckPlane{}}
	if roll == 0 {
		choices.MayStop = s.match.MayStop()
		return choices, nil
	}
	position := s.match.Position()
	for _, move := range position.AppendMoves(nil, roll) {
		detail, err := s.detail(move)
		if err != nil {
			return nil, err
		}
		choices.Moves = append(choices.Moves, flightChoice{move.String(), detail})
	}
	for _, step := range slices.Compact(position.Planes(position.Turn())) {
		if illegal, stuck := errors.AsType[*game.Illegal](aeroplaneIllegal(position.CanMove(step, roll))); stuck {
			choices.Stuck = append(choices.Stuck, stuckPlane{step, illegal})
		}
	}
	return choices, nil
}
