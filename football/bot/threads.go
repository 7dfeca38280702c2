package bot

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
)

// activeThreads counts the threads that are searching in this process.
var activeThreads atomic.Int64

// A threadPool is the threads of one search, which share a table. The first is the caller's.
type threadPool []*searcher

// acquireThreads adds helpers for the cores that no other search is using, up
// to a total number of threads. The pool must be released.
func acquireThreads(first *searcher, threads int) threadPool {
	pool := threadPool{first}
	activeThreads.Add(1)
	for len(pool) < threads {
		if activeThreads.Add(1) > int64(runtime.GOMAXPROCS(0)) {
			activeThreads.Add(-1)
			break
		}
		pool = append(pool, newSearcher(first.ctx, first.pitch, first.limit, first.table))
	}
	return pool
}

func (pool threadPool) release() {
	activeThreads.Add(-int64(len(pool)))
	for _, helper := range pool[1:] {
		helper.release()
	}
}

func (pool threadPool) exhausted() bool {
	return slices.ContainsFunc(pool, func(s *searcher) bool { return s.exhausted })
}

// runAll does the work on all threads at once. A helper's panic is raised on the
// caller's thread, where a server can recover from it.
func (pool threadPool) runAll(work func(*searcher)) {
	var helpers sync.WaitGroup
	var panicked atomic.Value
	for _, s := range pool[1:] {
		helpers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panicked.Store(fmt.Sprintf("%v\n%s", cause, debug.Stack()))
				}
			}()
			work(s)
		})
	}
	work(pool[0])
	helpers.Wait()
	if cause := panicked.Load(); cause != nil {
		panic(cause)
	}
}

// widen doubles the attacks that are tried, which invalidates the transposition table.
func (pool threadPool) widen() {
	for _, s := range pool {
		s.width *= 2
	}
	clear(pool[0].table)
}
