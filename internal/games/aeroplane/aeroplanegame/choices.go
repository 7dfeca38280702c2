package aeroplanegame

import (
	"errors"
	"slices"

	"github.com/playfield/playfield/internal/game"
)

func (s state) Choices(roll int, _ string) (game.Choices, error) {
	choices := Choices{Moves: []Choice{}, Stuck: []StuckPlane{}}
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
		choices.Moves = append(choices.Moves, Choice{move.String(), detail})
	}
	for _, step := range slices.Compact(position.Planes(position.Turn())) {
		if illegal, stuck := errors.AsType[*game.Illegal](asIllegal(position.CanMove(step, roll))); stuck {
			choices.Stuck = append(choices.Stuck, StuckPlane{step, *illegal})
		}
	}
	return choices, nil
}
