// Package bot plays football: it chooses line-ups and turns on any pitch.
package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/playfield/playfield/football"
)

const maxLevel = 5

// A Player is a computer opponent. The zero Player is the strongest. It keeps
// nothing between moves, so it is safe for concurrent use.
type Player struct {
	// Level is 1 to 5, or 0 for the best there is.
	//
	// Level 1 suits a small child: it goes for the ball and takes a straight
	// shot at goal, but overlooks shots off the boards, its own and the
	// opponent's. From level 2 up, a player takes every goal in one and stops
	// every goal in one that can be stopped; at present these levels all play
	// alike. No level scores an own goal if it has another move.
	Level int

	// Seed decides between moves of similar worth. The same player makes the
	// same move in the same match, within one version of this package.
	Seed uint64
}

// Choose returns a legal line-up or turn for the side to move. It fails if the
// level is out of range, the match is over, or ctx ends first.
func (p Player) Choose(ctx context.Context, m football.Match) (football.Move, error) {
	switch {
	case p.Level < 0 || p.Level > maxLevel:
		return football.Move{}, fmt.Errorf("bot level: want 1 to %d, not %d", maxLevel, p.Level)
	case m.Over():
		return football.Move{}, errors.New("the match is over")
	case ctx.Err() != nil:
		return football.Move{}, ctx.Err()
	case m.Position().NeedsLineUp():
		return LineUp(m.Position()), nil
	}
	s := search{pitch: newPitch(m.Position().Pitch()), style: sharp}
	if p.Level == 1 {
		s.style = gentle
	}
	// Each turn draws other numbers, or a position that came round again
	// would do so for ever.
	s.random = rand.New(rand.NewPCG(p.Seed, uint64(m.TurnsPlayed())))
	turn, err := s.best(ctx, s.state(m.Position()))
	return s.move(turn), err
}
