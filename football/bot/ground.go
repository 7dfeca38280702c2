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
