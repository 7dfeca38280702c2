package race

import (
	"context"
	"math"
	"slices"

	"github.com/playfield/playfield/aeroplane"
)

// BestMove solves a race for all seats together, so that one that is behind
// gambles and one that is ahead plays safe. It returns the first of the best
// moves. It reports false if they can lead to more than limit positions, or if
// ctx ends first.
func BestMove(ctx context.Context, p aeroplane.Position, moves []aeroplane.Move, limit int) (aeroplane.Move, bool) {
	w := whole{index: map[aeroplane.Position]int32{}}
	var options []int32
	for _, move := range moves {
		options = append(options, w.reach(p, move))
	}
	if !w.explore(ctx, limit) || !w.solve(ctx) {
		return aeroplane.Move{}, false
	}
	return moves[slices.Index(options, w.best(options, p.Turn()))], true
}

// whole is every position that a race can come to, up to the next side home.
type whole struct {
	index map[aeroplane.Position]int32
	nodes []node
	edges []int32
}

type node struct {
	position aeroplane.Position
	ended    bool
	edges    [dieFaces + 1]int32 // where the moves of each roll begin, and where the last end
	chances  [seats]float64
}

// reach returns the node after a listed move.
func (w *whole) reach(p aeroplane.Position, move aeroplane.Move) int32 {
	next, _ := p.Play(move)
	if i, known := w.index[next]; known {
		return i
	}
	n := node{position: next, ended: next.Over() || !p.Options().Teams() && fleetOf(next, p.Turn()) == allHome}
	for seat := range aeroplane.Seat(seats) {
		if n.ended && sideOf(p, seat) == sideOf(p, p.Turn()) {
			n.chances[seat] = 1
		}
	}
	w.index[next], w.nodes = int32(len(w.nodes)), append(w.nodes, n)
	return int32(len(w.nodes) - 1)
}

func (w *whole) explore(ctx context.Context, limit int) bool {
	var buf [2 * len(allHome)]aeroplane.Move
	for i := 0; i < len(w.nodes); i++ {
		if len(w.nodes) > limit || ctx.Err() != nil {
			return false
		}
		if w.nodes[i].ended {
			continue
		}
		p := w.nodes[i].position
		w.nodes[i].edges[0] = int32(len(w.edges))
		for roll := 1; roll <= dieFaces; roll++ {
			for _, move := range p.AppendMoves(buf[:0], roll) {
				w.edges = append(w.edges, w.reach(p, move))
			}
			w.nodes[i].edges[roll] = int32(len(w.edges))
		}
	}
	return true
}

// solve iterates the chances until they stand still. With more than two sides
// nothing proves that they will, so it may give up.
func (w *whole) solve(ctx context.Context) bool {
	const maxSweeps, still = 300, 1e-8
	for sweep := 0; sweep < maxSweeps && ctx.Err() == nil; sweep++ {
		var change float64
		for i := len(w.nodes) - 1; i >= 0; i-- {
			n := &w.nodes[i]
			if n.ended {
				continue
			}
			var mean [seats]float64
			mover := n.position.Turn()
			for roll := range dieFaces {
				best := &w.nodes[w.best(w.options(n, roll), mover)]
				for seat := range mean {
					mean[seat] += best.chances[seat] * (1.0 / dieFaces)
				}
			}
			change, n.chances = max(change, math.Abs(mean[mover]-n.chances[mover])), mean
		}
		if change < still {
			return true
		}
	}
	return false
}

func (w *whole) options(n *node, face int) []int32 { return w.edges[n.edges[face]:n.edges[face+1]] }

func (w *whole) best(options []int32, mover aeroplane.Seat) int32 {
	best := options[0]
	for _, next := range options[1:] {
		if w.nodes[next].chances[mover] > w.nodes[best].chances[mover] {
			best = next
		}
	}
	return best
}
