package bot

import "github.com/playfield/playfield/football/internal/board"

// distances holds the distances on an empty pitch. Each table is by side and cell;
// a cell tells a keeper from an outfield pawn, since they share none.
type distances struct {
	maxGoalDistance int // the greatest of goalDistance

	oneRun       [2][]board.Set // where a pawn gets to in one run, or by staying
	twoRuns      [2][]board.Set // the same in two runs
	goalDistance [2][]int       // the distance from the side's own goal
}

func newDistances(b *board.Board) (d distances) {
	for side := range board.Side(2) {
		n := len(b.Spots)
		oneRun, twoRuns, depth := make([]board.Set, n), make([]board.Set, n), make([]int, n)
		for _, allowed := range []board.Set{b.Area[side], b.Outfield[side]} {
			for c := range allowed.All() {
				oneRun[c] = b.Runs(c, allowed)
				oneRun[c].Add(c)
			}
		}
		for c := range b.Fields.All() {
			for stop := range oneRun[c].All() {
				twoRuns[c] = twoRuns[c].Or(oneRun[stop])
			}
			depth[c] = board.MaxSize
			for goal := range b.Goal[side].All() {
				depth[c] = min(depth[c], b.Distance(c, goal))
			}
			d.maxGoalDistance = max(d.maxGoalDistance, depth[c])
		}
		d.oneRun[side], d.twoRuns[side], d.goalDistance[side] = oneRun, twoRuns, depth
	}
	return d
}

// fetcher returns a pawn of the side to move that can run onto a loose ball, or None.
func (p *pitch) fetcher(s *board.State) board.Cell {
	for _, c := range s.Teams[s.Turn] {
		if p.oneRun[s.Turn][c].Has(s.Ball) && p.CanRun(s, c, s.Ball) {
			return c
		}
	}
	return board.None
}

// canKick reports whether the side to move has the ball or can fetch it.
func (p *pitch) canKick(s *board.State) bool {
	return s.MustKick() || !s.Teams[s.Turn.Other()].Has(s.Ball) && p.fetcher(s) != board.None
}

// ballDistance is the distance to the ball from the side's nearest pawn that may go there.
func (p *pitch) ballDistance(s *board.State, side board.Side) int {
	team := &s.Teams[side]
	if p.Area[side].Has(s.Ball) {
		return p.Distance(team[board.Keeper], s.Ball)
	}
	least := board.MaxSize
	for _, c := range team[board.Keeper+1:] {
		least = min(least, p.Distance(c, s.Ball))
	}
	return least
}
