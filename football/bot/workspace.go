package bot

import (
	"math/bits"
	"sync"
)

const maxWorkspaceBits = 14

// A workspace is the memory of one searcher, at most 6 MB. It is reused, since
// garbage at that rate makes a server's collector delay people's moves.
type workspace struct {
	pool     *sync.Pool
	table    table
	defences defences
}

var spareWorkspaces [maxWorkspaceBits + 1]sync.Pool

// takeWorkspace returns an empty one that suits a search of so many nodes.
func takeWorkspace(nodes int) *workspace {
	size := min(bits.Len(uint(nodes/16)), maxWorkspaceBits)
	pool := &spareWorkspaces[size]
	w, spare := pool.Get().(*workspace)
	if !spare {
		return &workspace{pool, make(table, 8<<size), make(defences, 1<<size)}
	}
	clear(w.table)
	clear(w.defences)
	return w
}

func (w *workspace) release() { w.pool.Put(w) }
