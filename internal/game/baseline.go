package game

import "math/rand/v2"

// Baseline chooses a move in a match of its game that is not over. Bots are
// measured against baselines, so the way that one plays must never change.
type Baseline func(s State, roll int, chance *rand.Rand) (string, error)

// Offered lists the moves for a player that knows no rules: the legal ones, or
// one sound line-up, since those are too many to list.
func Offered(s Referee, roll int) ([]string, error) {
	if l, ok := s.(LineUpper); ok {
		if lineUp, due := l.RegularLineUp(); due {
			return []string{lineUp}, nil
		}
	}
	return s.Moves(roll)
}

// RandomMove is the baseline that every game has.
func RandomMove(s State, roll int, chance *rand.Rand) (string, error) {
	moves, err := Offered(s, roll)
	if err != nil {
		return "", err
	}
	return moves[chance.IntN(len(moves))], nil
}

// LineUpper is a State of a game with line-ups.
type LineUpper interface {
	// RegularLineUp returns a sound line-up, if one is due.
	RegularLineUp() (lineUp string, due bool)
}
