package race

import (
	"context"
	"math"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// BestMove solves a race for all seats together, so that one that is behind
// gambles and one that is ahead plays safe. It returns the first of the best
// moves. It reports false if they can lead to more than limit positions, or if
// ctx ends first.
func BestMove(ctx context.Context, p aeroplane.Position, moves []aeroplane.Move, limit int) (aeroplane.Move, bool) {
	g := graph{index: map[aeroplane.Position]int32{}}
	var options []int32
	for _, move := range moves {
		options = append(options, g.nodeAfter(p, move))
	}
	if !g.explore(ctx, limit) || !g.solve(ctx) {
		return aeroplane.Move{}, false
	}
	return moves[slices.Index(options, g.best(options, p.Turn()))], true
}

// graph holds every position that a race can reach until the next side is home.
type graph struct {
	index map[aeroplane.Position]int32
	nodes []node
	edges []int32
}

type node struct {
	position aeroplane.Position
	ended    bool
	edges    [spec.DieFaces + 1]int32 // where the moves of each roll begin, and where the last end
	chances  [spec.Seats]float64
}

// nodeAfter returns the node after a listed move.
func (g *graph) nodeAfter(p aeroplane.Position, move aeroplane.Move) int32 {
	next, _ := p.Play(move)
	if i, known := g.index[next]; known {
		return i
	}
	n := node{position: next, ended: next.Over() || !p.Options().Teams() && fleetOf(next, p.Turn()) == allHome}
	for seat := range aeroplane.Seat(spec.Seats) {
		if n.ended && spec.SideOf(p, seat) == spec.SideOf(p, p.Turn()) {
			n.chances[seat] = 1
		}
	}
	g.index[next], g.nodes = int32(len(g.nodes)), append(g.nodes, n)
	return int32(len(g.nodes) - 1)
}

func (g *graph) explore(ctx context.Context, limit int) bool {
	var buf [spec.MaxMoves]aeroplane.Move
	for i := 0; i < len(g.nodes); i++ {
		if len(g.nodes) > limit || ctx.Err() != nil {
			return false
		}
		if g.nodes[i].ended {
			continue
		}
		p := g.nodes[i].position
		g.nodes[i].edges[0] = int32(len(g.edges))
		for roll := 1; roll <= spec.DieFaces; roll++ {
			for _, move := range p.AppendMoves(buf[:0], roll) {
				g.edges = append(g.edges, g.nodeAfter(p, move))
			}
			g.nodes[i].edges[roll] = int32(len(g.edges))
		}
	}
	return true
}

// solve iterates the chances until they converge. With more than two sides
// nothing proves that they will, so it may give up.
func (g *graph) solve(ctx context.Context) bool {
	const maxSweeps, tolerance = 300, 1e-8
	for sweep := 0; sweep < maxSweeps && ctx.Err() == nil; sweep++ {
		var change float64
		for i := len(g.nodes) - 1; i >= 0; i-- {
			n := &g.nodes[i]
			if n.ended {
				continue
			}
			var mean [spec.Seats]float64
			mover := n.position.Turn()
			for roll := range spec.DieFaces {
				best := &g.nodes[g.best(g.options(n, roll), mover)]
				for seat := range mean {
					mean[seat] += best.chances[seat] * (1.0 / spec.DieFaces)
				}
			}
			change, n.chances = max(change, math.Abs(mean[mover]-n.chances[mover])), mean
		}
		if change < tolerance {
			return true
		}
	}
	return false
}

func (g *graph) options(n *node, face int) []int32 { return g.edges[n.edges[face]:n.edges[face+1]] }

func (g *graph) best(options []int32, mover aeroplane.Seat) int32 {
	best := options[0]
	for _, next := range options[1:] {
		if g.nodes[next].chances[mover] > g.nodes[best].chances[mover] {
			best = next
		}
	}
	return best
}
