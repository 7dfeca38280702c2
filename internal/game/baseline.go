package game

import (
	"math/rand/v2"

	"github.com/playfield/playfield/football/bot"
)

// Baseline chooses a move in a match of its game that is not over. Bots are
// measured against baselines, so the way that one plays must never change.
type Baseline func(s State, roll int, chance *rand.Rand) (string, error)

func (footballGame) Baselines() map[string]Baseline {
	return map[string]Baseline{"random": randomMove}
}

func (aeroplaneGame) Baselines() map[string]Baseline {
	return map[string]Baseline{"random": randomMove, "greedy": greedyFlight}
}

// Offered lists the moves for a player that knows no rules: the legal ones, or
// one sound line-up, since those are too many to list.
func Offered(s State, roll int) ([]string, error) {
	if f, ok := s.(footballState); ok && !f.match.Over() && f.match.Position().NeedsLineUp() {
		return []string{bot.LineUp(f.match.Position()).String()}, nil
	}
	return s.Moves(roll)
}

func randomMove(s State, roll int, chance *rand.Rand) (string, error) {
	moves, err := Offered(s, roll)
	if err != nil {
		return "", err
	}
	return moves[chance.IntN(len(moves))], nil
}
