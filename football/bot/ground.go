package bot

import "github.com/playfield/playfield/football/internal/board"

// ground holds the distances on an empty pitch. Each table is by side and cell;
// a cell tells a keeper from an outfield pawn, since they share none.
type ground struct {
	length int // the greatest depth

	strides [2][]board.Set // where a pawn gets to in one run, or by staying
	hikes   [2][]board.Set // the same in two runs
	depth   [2][]int       // the distance from the side's own goal
}

func survey(b *board.Board) (g ground) {
	for side := range board.Side(2) {
		n := len(b.Spots)
		strides, hikes, depth := make([]board.Set, n), make([]board.Set, n), make([]int, n)
		for _, allowed := range []board.Set{b.Area[side], b.Ground[side]} {
			for c := range allowed.All() {
				strides[c] = b.Runs(c, allowed)
				strides[c].Add(c)
			}
		}
		for c := range b.Fields.All() {
			for halt := range strides[c].All() {
				hikes[c] = hikes[c].Or(strides[halt])
			}
			depth[c] = board.MaxSize
			for goal := range b.Goal[side].All() {
				depth[c] = min(depth[c], b.Distance(c, goal))
			}
			g.length = max(g.length, depth[c])
		}
		g.strides[side], g.hikes[side], g.depth[side] = strides, hikes, depth
	}
	return g
}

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
