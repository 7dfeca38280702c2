package bot

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
)

// busy counts the threads that are searching in this process.
var busy atomic.Int64

// A crew is the threads of one search, which share a table. The first is the caller's.
type crew []*searcher

// hire adds helpers for the cores that no other search is using, up to so many
// threads in all. The crew must be dismissed.
func hire(first *searcher, threads int) crew {
	c := crew{first}
	busy.Add(1)
	for len(c) < threads {
		if busy.Add(1) > int64(runtime.GOMAXPROCS(0)) {
			busy.Add(-1)
			break
		}
		c = append(c, newSearcher(first.ctx, first.pitch, first.limit, first.table))
	}
	return c
}

func (c crew) dismiss() {
	busy.Add(-int64(len(c)))
	for _, helper := range c[1:] {
		helper.release()
	}
}

func (c crew) spent() bool { return slices.ContainsFunc(c, func(s *searcher) bool { return s.spent }) }

// each does the work on all threads at once. A helper's panic is raised on the
// caller's thread, where a server can survive it.
func (c crew) each(work func(*searcher)) {
	var helpers sync.WaitGroup
	var panicked atomic.Value
	for _, s := range c[1:] {
		helpers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panicked.Store(fmt.Sprintf("%v\n%s", cause, debug.Stack()))
				}
			}()
			work(s)
		})
	}
	work(c[0])
	helpers.Wait()
	if cause := panicked.Load(); cause != nil {
		panic(cause)
	}
}

// widen doubles the attacks that are tried, which outdates all findings.
func (c crew) widen() {
	for _, s := range c {
		s.width *= 2
	}
	clear(c[0].table)
}
