package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// MaxDepth is the most rolls that Deepen looks ahead.
const MaxDepth = len(margins)

// margins says how far behind the best a move may be, after a pass of each
// depth and in an even match, to be searched again.
var margins = [...]float32{0.03, 0.02, 0.015, 0.01, 0.003}

// Deepen returns the best of some moves that p has listed. It evaluates them all
// at depth 0, and then those that stay close one roll deeper at a time. It
// stops at depth, when ctx is done, or before a pass that would take the
// searcher beyond maxNodes, unless that is 0. Of equal moves it takes the first.
func (s *Searcher) Deepen(ctx context.Context, p aeroplane.Position, moves []aeroplane.Move, depth, maxNodes int) aeroplane.Move {
	mover := p.Turn()
	choices := make([]Choice, len(moves))
	for i, move := range moves {
		choices[i].Move = move
	}
	for pass := 0; ; pass++ {
		best, before := choices[0].Move, s.Nodes
		for i, c := range choices {
			if pass > 0 && ctx.Err() != nil {
				return best
			}
			choices[i] = s.EvaluateMove(p, c.Move, pass)
		}
		nodesEach := (s.Nodes - before) / len(choices)
		slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Chances[mover], a.Chances[mover]) })
		if pass >= min(depth, MaxDepth) {
			return choices[0].Move
		}

		// Moves differ less, and so do the errors, as a match gets more lopsided.
		top := choices[0].Chances[mover]
		least := top - margins[pass]*2*float32(math.Sqrt(float64(max(top*(1-top), 0))))
		choices = slices.DeleteFunc(choices, func(c Choice) bool { return c.Chances[mover] < least })

		const oneRollNodes = 14 // the nodes that one roll ahead usually takes
		if len(choices) == 1 || maxNodes > 0 && s.Nodes+len(choices)*(nodesEach*spec.DieFaces+oneRollNodes) > maxNodes {
			return choices[0].Move
		}
	}
}
