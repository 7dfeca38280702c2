package game

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"time"
)

// Suggester finds the moves of the built-in bots.
type Suggester interface {
	Suggest(ctx context.Context, bot Bot, roll int) (string, error)
}

// Bot names a built-in player. The same seed gives the same move, unless the
// clock or several threads take part in a search: Nodes without Time rules both out.
type Bot struct {
	Level int
	Seed  uint64
	// Time and Nodes cap a search, where 0 is the level's own limit. A level's
	// first pass is always made.
	Time  time.Duration
	Nodes int
	// Threads caps the cores of a level that can use several, where 0 is all that are free.
	Threads int
}

// MaxLevel is the highest level of a bot. The lowest is 1.
const MaxLevel = 5

// RecoverBot is deferred to turn a panic into an error. A server's bots think in
// goroutines of their own, where one odd position would otherwise end every match.
func RecoverBot(s Referee, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the bot failed in %s: %v\n%s", s.Standing().Position, cause, debug.Stack())
	}
}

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
