package search

import (
	"hash/maphash"
	"runtime"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/network"
)

// cache remembers evaluations. A review meets most positions several times.
type cache []cacheEntry

type cacheEntry struct {
	position aeroplane.Position
	chances  Chances
}

var cacheSeed = maphash.MakeSeed()

// trainedCache exists only in WebAssembly, where an evaluation takes 20 times as long and there is one thread.
var trainedCache = func() cache {
	if runtime.GOARCH != "wasm" {
		return nil
	}
	return make(cache, 1<<16)
}()

func (c cache) evaluate(e *network.Evaluator, p aeroplane.Position) Chances {
	if c == nil {
		return e.Evaluate(p)
	}
	entry := &c[maphash.Comparable(cacheSeed, p)%uint64(len(c))]
	if entry.position != p || entry.chances == (Chances{}) {
		*entry = cacheEntry{p, e.Evaluate(p)}
	}
	return entry.chances
}
