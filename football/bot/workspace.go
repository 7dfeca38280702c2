package bot

import (
	"math/bits"
	"sync"
)

const maxWorkspaceBits = 14

// A workspace is the memory of one searcher or prover, at most 6 MB. It is pooled,
// because collecting one for each search would delay a server's other moves.
type workspace struct {
	pool     *sync.Pool
	table    table
	defences defenceCache
	runMemo  runMemo
}

var workspacePools [maxWorkspaceBits + 1]sync.Pool

// takeWorkspace returns an empty workspace sized for a number of nodes.
func takeWorkspace(p *pitch, nodes int) *workspace {
	size := min(bits.Len(uint(nodes/16)), maxWorkspaceBits)
	pool := &workspacePools[size]
	w, reused := pool.Get().(*workspace)
	if reused {
		clear(w.table)
		clear(w.defences)
	} else {
		w = &workspace{pool: pool, table: make(table, 8<<size), defences: make(defenceCache, 1<<size)}
	}
	w.runMemo.reset(p)
	return w
}

func (w *workspace) release() { w.pool.Put(w) }
