package bot

import (
	"math/bits"
	"sync"
)

const maxWorkspaceBits = 14

// A workspace is the memory of one searcher or prover, at most 6 MB. It is reused, since
// garbage at that rate makes a server's collector delay people's moves.
type workspace struct {
	pool     *sync.Pool
	table    table
	defences defences
	runMemo  runMemo
}

var spareWorkspaces [maxWorkspaceBits + 1]sync.Pool

// takeWorkspace returns an empty one that suits a search of so many nodes.
func takeWorkspace(p *pitch, nodes int) *workspace {
	size := min(bits.Len(uint(nodes/16)), maxWorkspaceBits)
	pool := &spareWorkspaces[size]
	w, spare := pool.Get().(*workspace)
	if spare {
		clear(w.table)
		clear(w.defences)
	} else {
		w = &workspace{pool: pool, table: make(table, 8<<size), defences: make(defences, 1<<size)}
	}
	w.runMemo.reset(p)
	return w
}

func (w *workspace) release() { w.pool.Put(w) }
