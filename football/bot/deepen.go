package bot

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/playfield/playfield/football/internal/board"
)

// rootWidth is how many options get a second pass.
const rootWidth = 224

// An option is a turn or a line-up at the root of a search.
type option struct {
	turn  board.Turn
	next  board.State
	clock clock
	whim  int // what chance adds to its value
	value int
}

// busy counts the threads that are searching in this process.
var busy atomic.Int32

// A crew is the threads of one search. The first is the caller's.
type crew []*searcher

// hire adds helpers for the cores that no other search is using, up to so many
// threads in all. The crew must be dismissed.
func hire(first *searcher, threads int) crew {
	c := crew{first}
	busy.Add(1)
	for len(c) < threads {
		if int(busy.Add(1)) > runtime.GOMAXPROCS(0) {
			busy.Add(-1)
			break
		}
		c = append(c, newSearcher(first.ctx, first.pitch, first.limit, first.table))
	}
	return c
}

func (c crew) dismiss() { busy.Add(-int32(len(c))) }

func (c crew) spent() bool { return slices.ContainsFunc(c, func(s *searcher) bool { return s.spent }) }

// deepen sorts the options, the best first, searching them two turns deeper in
// each pass, from one depth up to another. Later passes drop the worst.
func (c crew) deepen(options []option, from, to int) {
	for depth := from; depth <= to && len(options) > 1 && !c.spent(); depth += 2 {
		width := len(options)
		if depth > 1 {
			width = min(width, max(rootWidth>>(depth-2), 8))
		}
		c.pass(options[:width], depth)
		// Before a goal is given up, the options that were dropped get their turn.
		if options[0].value <= -decisive && width < len(options) && !c.spent() {
			c.pass(options, depth)
		}
		if best := options[0].value; best >= decisive || best <= -decisive {
			return
		}
	}
}

// pass searches the first option, and then shares out the rest. A pass that is
// cut short still counts as far as it got.
func (c crew) pass(options []option, depth int) {
	var mu sync.Mutex
	best, taken, alpha := 0, 0, -goalValue
	next := func(s *searcher) bool {
		mu.Lock()
		i, floor := taken, alpha
		taken++
		mu.Unlock()
		if i >= len(options) {
			return false
		}
		o := &options[i]
		n := node{State: o.next, clock: o.clock, depth: depth, ply: 1, alpha: -goalValue, beta: -floor}
		if abs(floor) < decisive {
			n.beta += o.whim
		}
		value := -s.search(&n)
		if s.spent {
			return false
		}
		if abs(value) < decisive {
			value += o.whim
		}
		mu.Lock()
		defer mu.Unlock()
		if o.value = value; value > alpha {
			best, alpha = i, value
		}
		return true
	}
	if !next(c[0]) {
		return
	}
	var helpers sync.WaitGroup
	work := func(s *searcher) {
		for next(s) {
		}
	}
	for _, s := range c[1:] {
		helpers.Go(func() { work(s) })
	}
	work(c[0])
	helpers.Wait()
	chosen := options[best]
	copy(options[1:], options[:best])
	options[0] = chosen
	if !c.spent() {
		slices.SortStableFunc(options[1:], func(a, b option) int { return cmp.Compare(b.value, a.value) })
	}
}

func abs(n int) int { return max(n, -n) }
