package bot

import (
	"cmp"
	"slices"
	"sync"

	"github.com/playfield/playfield/football/internal/board"
)

const (
	rootWidth = 224 // the options that get a second pass; each later one takes a quarter
	minRoots  = 8
	maxWidth  = 8 * attackWidth
)

// An option is a turn or a line-up at the root of a search.
type option struct {
	turn  board.Turn
	next  board.State
	clock clock
	whim  int // what chance adds to its value
	value int
}

func byValue(a, b option) int { return cmp.Compare(b.value, a.value) }

// deepen sorts the options, the best first. Each pass looks two turns further
// and at fewer options, until a goal is forced or the budget is spent. If it
// sees as far as the clock lets an attack go, it looks wider instead.
func (c crew) deepen(options []option, depth, horizon, clockDepth int) {
	for len(options) > 1 && depth <= horizon && c[0].width <= maxWidth && !c.spent() {
		roots := len(options)
		if depth > 1 {
			roots = min(roots, max(rootWidth*c[0].width/attackWidth>>(depth-2), minRoots))
		}
		c.pass(options[:roots], depth)
		// Before a goal is given up, the options that were dropped get their turn.
		if options[0].value <= -decisive && roots < len(options) {
			c.pass(options, depth)
		}
		switch {
		case abs(options[0].value) >= decisive:
			return
		case depth < clockDepth:
			depth += 2
		default:
			c.widen()
		}
	}
}

// A pass shares the options out between threads.
type pass struct {
	sync.Mutex
	options     []option
	depth       int
	taken, best int
	alpha       int
}

// pass searches the first option alone, to give the rest a value to beat. A
// pass that is cut short still counts as far as it got.
func (c crew) pass(options []option, depth int) {
	p := pass{options: options, depth: depth, alpha: -goalValue}
	if !p.step(c[0]) {
		return
	}
	c.each(func(s *searcher) {
		for more := true; more; {
			more = p.step(s)
		}
	})
	best := options[p.best]
	copy(options[1:], options[:p.best])
	options[0] = best
	if !c.spent() {
		slices.SortStableFunc(options[1:], byValue)
	}
}

// step searches the next option, and reports whether there was one and the budget lasted.
func (p *pass) step(s *searcher) bool {
	p.Lock()
	i, alpha := p.taken, p.alpha
	p.taken++
	p.Unlock()
	if i >= len(p.options) {
		return false
	}
	o := &p.options[i]
	if abs(alpha) < decisive {
		alpha -= o.whim
	}
	value := -s.search(&node{State: o.next, clock: o.clock, depth: p.depth, ply: 1, alpha: -goalValue, beta: -alpha})
	if s.spent {
		return false
	}
	if abs(value) < decisive {
		value += o.whim
	}
	p.Lock()
	defer p.Unlock()
	if o.value = value; value > p.alpha {
		p.best, p.alpha = i, value
	}
	return true
}

func abs(n int) int { return max(n, -n) }
