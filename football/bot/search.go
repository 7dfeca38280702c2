package bot

import (
	"context"
	"math/bits"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

const (
	maxDepth     = 16
	attackWidth  = 12
	defenceWidth = 6
	killersTried = 4
	maxRuns      = board.TeamSize * (2*board.MaxSteps + 1) * (2*board.MaxSteps + 1)
)

// A searcher is one thread's alpha-beta search. It is selective: of an attacker's
// turns it tries the most promising, and of a defender's it tries the soundest,
// but all of them before it gives a goal up. Depths count both sides' turns.
type searcher struct {
	*pitch
	budget
	table    table
	defences defences
	plies    [maxDepth + 3]struct {
		killers killers
		list    [maxRuns]candidate
	}
}

// newSearcher sizes its memory to the nodes, so that a short search starts quickly.
func newSearcher(ctx context.Context, p *pitch, nodes int, shared table) *searcher {
	size := 1 << min(bits.Len(uint(nodes/16)), 14)
	if shared == nil {
		shared = make(table, 16*size)
	}
	return &searcher{pitch: p, budget: budget{ctx: ctx, limit: nodes}, table: shared, defences: make(defences, size)}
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

// after returns the value of a turn to its mover, which scores no goal with it.
func (s *searcher) after(n *node, t board.Turn, depth int) int {
	next := node{
		State: n.After(t), clock: n.clock.after(n.Turn, t), depth: depth, ply: n.ply + 1,
		alpha: -n.beta, beta: -max(n.alpha, n.value),
	}
	return -s.search(&next)
}

// try searches a turn, and reports whether that settles the node.
func (s *searcher) try(n *node, t board.Turn) bool {
	if value := s.after(n, t, n.depth-1); value > n.value {
		n.value, n.best = value, t
	}
	return n.value >= n.beta || s.spent
}

func (s *searcher) search(n *node) int {
	if s.spend() || n.clock.expired() {
		return 0
	}
	if _, scores := s.Shot(&n.State, board.MaxBounces); scores {
		return goalValue - n.ply - 1
	}
	attacking := s.canKick(&n.State)
	switch {
	case attacking:
		value := s.evaluate(&n.State, n.clock, n.ply)
		if n.depth <= 0 || value >= decisive || n.clock.spell(n.Turn) <= 2 {
			return value
		}
		if soonest := goalValue - n.ply - 3; n.alpha >= soonest {
			return soonest
		}
	case n.depth < 0:
		return s.evaluateChase(&n.State, n.clock)
	}
	return s.expand(n, attacking)
}

func (s *searcher) expand(n *node, attacking bool) int {
	key := keyOf(&n.State, n.clock)
	known, found := s.table.find(key)
	if found && known.depth >= n.depth &&
		(known.bound == atLeast|atMost || known.bound == atLeast && known.value >= n.beta || known.bound == atMost && known.value <= n.alpha) {
		return known.value
	}
	n.value = -goalValue
	killers := &s.plies[n.ply].killers
	tried := make([]board.Turn, 0, 1+len(killers))
	settled := false
	for _, t := range append(append(make([]board.Turn, 0, 1+len(killers)), known.best), killers[:killersTried]...) {
		if (t.Kick != board.None) == attacking && !slices.Contains(tried, t) && s.keepsBall(n, t) && s.Legal(&n.State, t) {
			tried = append(tried, t)
			if settled = s.try(n, t); settled {
				break
			}
		}
	}
	switch {
	case settled:
	case attacking:
		s.attack(n, tried)
	default:
		s.defend(n, tried)
	}
	if s.spent {
		return 0
	}
	f := finding{best: n.best, value: n.value, depth: n.depth}
	if n.value > n.alpha {
		f.bound |= atLeast
		killers.promote(n.best)
	}
	if n.value < n.beta {
		f.bound |= atMost
	}
	s.table.store(key, f)
	return n.value
}

// keepsBall rules out a killer whose pass would find nobody here.
func (s *searcher) keepsBall(n *node, t board.Turn) bool {
	return t.Kick == board.None || t.Kick == t.To || t.Kick != t.From && n.Teams[n.Turn].Has(t.Kick)
}

func (s *searcher) attack(n *node, tried []board.Turn) {
	list := shortlist(s.plies[n.ply].list[:0:attackWidth])
	s.attacks(&n.State, &list)
	for _, c := range list {
		if !slices.Contains(tried, c.turn) && s.Legal(&n.State, c.turn) && s.try(n, c.turn) {
			return
		}
	}
	// A side that cannot keep the ball can still clear it.
	n.value = max(n.value, -possessionValue)
}

func (s *searcher) defend(n *node, tried []board.Turn) {
	runs, all := s.runs(&n.State)
	if all.Empty() {
		s.try(n, board.Turn{})
		return
	}
	list := shortlist(s.plies[n.ply].list[:0])
	glance := node{State: n.State, clock: n.clock, ply: n.ply, alpha: -goalValue, beta: goalValue, value: -goalValue}
	for pawn, from := range n.Teams[n.Turn] {
		for to := range runs[pawn].All() {
			switch t := (board.Turn{From: from, To: to}); {
			case slices.Contains(tried, t):
			case n.depth > 1:
				list.offer(t, s.after(&glance, t, -1))
			case s.try(n, t):
				return
			}
		}
	}
	for i, c := range list {
		if c.worth <= -decisive && c.worth <= n.value || i >= defenceWidth && n.value > -decisive || s.try(n, c.turn) {
			return
		}
	}
}
