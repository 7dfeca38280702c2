// Package search looks ahead over the dice in Aeroplane Chess. Every seat is
// taken to play for its own side's chance, and never to decline an extra roll.
package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/network"
	"github.com/playfield/playfield/internal/games/aeroplane/race"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// Chances holds, by seat, the chance that its side is the next to get every plane home.
type Chances = network.Chances

// Searcher evaluates positions that have one set of options. It serves one goroutine.
type Searcher struct {
	// Nodes counts the positions evaluated so far.
	Nodes int

	evaluator *network.Evaluator
	cache     cache
	races     *race.Table
	teams     bool
}

// New returns a searcher with the built-in network, and with tables for pure races.
func New(o aeroplane.Options) *Searcher {
	s := Bare(network.Trained(), o)
	s.races, s.cache = race.For(o), trainedCache
	return s
}

// Bare returns a searcher that uses only a network, without race tables.
func Bare(n *network.Network, o aeroplane.Options) *Searcher {
	return &Searcher{evaluator: n.Evaluator(o), teams: o.Teams()}
}

// IsRace reports whether p is a race that the tables cover.
func (s *Searcher) IsRace(p aeroplane.Position) bool { return s.races.Covers(p) }

// Choice is a move and what it leads to.
type Choice struct {
	Move    aeroplane.Move
	Next    aeroplane.Position
	Chances Chances
}

// Value returns the chances before the roll, looking depth rolls ahead. The
// match must not be over.
func (s *Searcher) Value(p aeroplane.Position, depth int) Chances {
	// A perched plane will be gone before anybody else moves, so the search follows it.
	if _, perched := p.Perched(); depth <= 0 && !perched {
		s.Nodes++
		if s.races.Covers(p) {
			return s.races.Chances(p)
		}
		return s.cache.evaluate(s.evaluator, p)
	}
	var mean Chances
	for roll := 1; roll <= spec.DieFaces; roll++ {
		for seat, chance := range s.Best(p, roll, depth-1).Chances {
			mean[seat] += chance / spec.DieFaces
		}
	}
	return mean
}

// Best picks the move that is best at depth 0, and evaluates it depth rolls ahead.
func (s *Searcher) Best(p aeroplane.Position, roll, depth int) Choice {
	var buf [spec.MaxMoves]aeroplane.Move
	moves, mover := p.AppendMoves(buf[:0], roll), p.Turn()
	if len(moves) == 1 {
		return s.EvaluateMove(p, moves[0], depth)
	}
	best := s.EvaluateMove(p, moves[0], 0)
	for _, move := range moves[1:] {
		if c := s.EvaluateMove(p, move, 0); c.Chances[mover] > best.Chances[mover] {
			best = c
		}
	}
	if depth > 0 {
		return s.EvaluateMove(p, best.Move, depth)
	}
	return best
}

// EvaluateMove plays a move that p has listed, and looks depth rolls beyond it.
func (s *Searcher) EvaluateMove(p aeroplane.Position, move aeroplane.Move, depth int) Choice {
	next, _ := p.Play(move) // Listed moves are legal.
	c, mover := Choice{Move: move, Next: next}, p.Turn()
	switch {
	case !s.Wins(c, mover):
		c.Chances = s.Value(next, depth)
	case s.teams:
		c.Chances[mover], c.Chances[mover^2] = 1, 1
	default:
		c.Chances[mover] = 1
	}
	return c
}

// Wins reports whether a choice brings home the last plane of the mover's side.
func (s *Searcher) Wins(c Choice, mover aeroplane.Seat) bool {
	return c.Next.Over() || !s.teams && c.Move.To() == aeroplane.Finish && c.Next.Planes(mover)[0] == aeroplane.Finish
}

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
