package bot

import "github.com/playfield/playfield/football/internal/board"

// fetcher returns a pawn of the side to move that can run onto a loose ball, or None.
func (p *pitch) fetcher(s *board.State) board.Cell {
	for _, c := range s.Teams[s.Turn] {
		if p.strides[s.Turn][c].Has(s.Ball) && p.CanRun(s, c, s.Ball) {
			return c
		}
	}
	return board.None
}

// canKick reports whether the side to move has the ball or can fetch it.
func (p *pitch) canKick(s *board.State) bool {
	return s.MustKick() || !s.Teams[s.Turn.Other()].Has(s.Ball) && p.fetcher(s) != board.None
}

// gap is the distance to the ball from the side's nearest pawn that may go there.
func (p *pitch) gap(s *board.State, side board.Side) int {
	team := &s.Teams[side]
	if p.Area[side].Has(s.Ball) {
		return p.Distance(team[board.Keeper], s.Ball)
	}
	gap := board.MaxSize
	for _, c := range team[board.Keeper+1:] {
		gap = min(gap, p.Distance(c, s.Ball))
	}
	return gap
}
