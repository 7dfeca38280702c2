package bot

import (
	"context"

	"github.com/playfield/playfield/football/internal/board"
)

const (
	maxDepth = 16
	maxRuns  = board.TeamSize * (2*board.MaxSteps + 1) * (2*board.MaxSteps + 1)
)

// A searcher is one thread's alpha-beta search. Depths count both sides' turns.
type searcher struct {
	*pitch
	budget
	runMemo
	width    int // the attacks that are tried in a position
	table    table
	defences defenceCache
	plies    [maxDepth + 2]struct {
		killers killers
		list    [maxRuns]candidate
	}
	// release gives its memory to later searches.
	release func()
}

// newSearcher sizes its memory to the nodes, so that a short search starts quickly. It must be released.
func newSearcher(ctx context.Context, p *pitch, nodes int, shared table) *searcher {
	w := takeWorkspace(p, nodes)
	if shared == nil {
		shared = w.table
	}
	return &searcher{
		pitch: p, budget: budget{ctx: ctx, limit: nodes}, runMemo: w.runMemo,
		width: attackWidth, table: shared, defences: w.defences, release: w.release,
	}
}

// A node is a position under search.
type node struct {
	board.State
	clock       clock
	depth, ply  int
	alpha, beta int
	value       int // the best so far
	best        board.Turn
}

// search returns the value of a node, which is meaningless once the budget is exhausted. It
// stops where a side can kick, and so gives a defender one turn past the depth.
func (s *searcher) search(n *node) int {
	if s.countNode() || n.clock.expired() {
		return 0
	}
	if _, scores := s.Shot(&n.State, board.MaxBounces); scores {
		return goalValue - n.ply - 1
	}
	attacking := s.canKick(&n.State)
	switch {
	case attacking:
		value := s.evaluate(&n.State, n.clock, n.ply)
		if n.depth <= 0 || value >= decisive || n.clock.turnsToScore(n.Turn) <= 2 {
			return value
		}
		if soonest := goalValue - n.ply - 3; n.alpha >= soonest {
			return soonest
		}
	case n.depth < 0:
		return s.evaluateChase(&n.State, n.clock)
	}

	key := keyOf(&n.State, n.clock)
	known, found := s.table.probe(key)
	if found && known.cutsOff(n) {
		return known.value
	}
	s.expand(n, attacking, known.best)
	if !s.exhausted {
		if n.value > n.alpha {
			s.plies[n.ply].killers.promote(n.best)
		}
		s.table.store(key, entryOf(n))
	}
	return n.value
}

// after returns the value to its mover of a turn that puts the ball in no goal.
func (s *searcher) after(n *node, t board.Turn, depth int) int {
	return -s.search(&node{
		State: n.After(t), clock: n.clock.after(n.Turn, t), depth: depth, ply: n.ply + 1,
		alpha: -n.beta, beta: -max(n.alpha, n.value),
	})
}

// try searches a turn, and reports whether the node is cut off.
func (s *searcher) try(n *node, t board.Turn) bool {
	if value := s.after(n, t, n.depth-1); value > n.value {
		n.value, n.best = value, t
	}
	return n.value >= n.beta || s.exhausted
}

// A budget ends one thread's search, by its nodes or with its context.
type budget struct {
	ctx          context.Context
	nodes, limit int
	exhausted    bool
}

// countNode counts a node, and reports whether the search must stop.
func (b *budget) countNode() bool {
	const contextCheckInterval = 64
	b.nodes++
	if b.nodes >= b.limit || b.nodes%contextCheckInterval == 0 && b.ctx.Err() != nil {
		b.exhausted = true
	}
	return b.exhausted
}
