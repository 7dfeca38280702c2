package bot

import (
	"cmp"
	"slices"
	"sync"

	"github.com/playfield/playfield/football/internal/board"
)

const (
	rootWidth = 224 // the root moves of the second iteration; each later one keeps a quarter
	minRoots  = 8
	maxWidth  = 8 * attackWidth
)

// A rootMove is a turn or a line-up at the root of a search.
type rootMove struct {
	turn  board.Turn
	next  board.State
	clock clock
	noise int // a random term added to its value
	value int
}

func byValue(a, b rootMove) int { return cmp.Compare(b.value, a.value) }

// deepen sorts the root moves by iterative deepening, the best first. Each
// iteration looks two turns further at fewer moves, until a goal is forced or the
// budget is exhausted. At the depth that the clock allows, it widens instead.
func (pool threadPool) deepen(roots []rootMove, depth, horizon, clockDepth int) {
	for len(roots) > 1 && depth <= horizon && pool[0].width <= maxWidth && !pool.exhausted() {
		count := len(roots)
		if depth > 1 {
			count = min(count, max(rootWidth*pool[0].width/attackWidth>>(depth-2), minRoots))
		}
		pool.iterate(roots[:count], depth)
		// If every remaining move concedes, the pruned ones are searched too.
		if roots[0].value <= -decisive && count < len(roots) {
			pool.iterate(roots, depth)
		}
		switch {
		case abs(roots[0].value) >= decisive:
			return
		case depth < clockDepth:
			depth += 2
		default:
			pool.widen()
		}
	}
}

// An iteration distributes the root moves between threads.
type iteration struct {
	sync.Mutex
	roots       []rootMove
	depth       int
	taken, best int
	alpha       int
}

// iterate searches the first move alone, to set alpha for the rest. If it is cut
// short, the best move so far still comes first.
func (pool threadPool) iterate(roots []rootMove, depth int) {
	it := iteration{roots: roots, depth: depth, alpha: -goalValue}
	if !it.step(pool[0]) {
		return
	}
	pool.runAll(func(s *searcher) {
		for more := true; more; {
			more = it.step(s)
		}
	})
	best := roots[it.best]
	copy(roots[1:], roots[:it.best])
	roots[0] = best
	if !pool.exhausted() {
		slices.SortStableFunc(roots[1:], byValue)
	}
}

// step searches the next root move, and reports whether there was one and the budget lasted.
func (it *iteration) step(s *searcher) bool {
	it.Lock()
	i, alpha := it.taken, it.alpha
	it.taken++
	it.Unlock()
	if i >= len(it.roots) {
		return false
	}
	o := &it.roots[i]
	if abs(alpha) < decisive {
		alpha -= o.noise
	}
	value := -s.search(&node{State: o.next, clock: o.clock, depth: it.depth, ply: 1, alpha: -goalValue, beta: -alpha})
	if s.exhausted {
		return false
	}
	if abs(value) < decisive {
		value += o.noise
	}
	it.Lock()
	defer it.Unlock()
	o.value = value
	if value > it.alpha {
		it.best, it.alpha = i, value
	}
	return true
}

func abs(n int) int { return max(n, -n) }
