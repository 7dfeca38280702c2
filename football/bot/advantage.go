package bot

import (
	"context"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

// Advantage estimates the chance, from 0 to 1, that home scores the next goal.
// It takes a few milliseconds, and gives the same answer for the same match.
func Advantage(m football.Match) float64 {
	chance := moversChance(m.Position())
	if m.Position().Turn() == football.Away {
		return 1 - chance
	}
	return chance
}

func moversChance(position football.Position) float64 {
	p := newPitch(position.Pitch())
	s, ctx := p.state(position), context.Background()
	if position.NeedsLineUp() {
		if s.Teams[s.Turn.Other()].Placed() {
			return 0.3
		}
		return 0.7
	}
	proofs := newProver(p.Board)
	_, reach := proofs.runs(&s)
	depth := float64(p.depths(s.Turn.Other())[s.Ball]) / board.MaxSize
	switch {
	case proofs.wins(ctx, s, 1):
		return 0.99
	case proofs.wins(ctx, s, 2):
		return 0.95
	case proofs.doomed(ctx, s, 1):
		return 0.02
	case s.MustKick() || !s.Teams[s.Turn.Other()].Has(s.Ball) && reach.Has(s.Ball):
		return 0.8 - depth/4
	}
	return 0.35 - depth/4
}
