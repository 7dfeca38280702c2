package bot

import (
	"sync/atomic"

	"github.com/playfield/playfield/football/internal/board"
)

// A bound tells how a stored value relates to the true one.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
)

// An entry is the stored result of searching one position.
type entry struct {
	best  board.Turn
	value int
	depth int
	bound bound
}

func entryOf(n *node) entry {
	f := entry{best: n.best, value: n.value, depth: n.depth}
	if n.value > n.alpha {
		f.bound |= lowerBound
	}
	if n.value < n.beta {
		f.bound |= upperBound
	}
	return f
}

// cutsOff reports whether the entry makes searching a node unnecessary.
func (f entry) cutsOff(n *node) bool {
	return f.depth >= n.depth &&
		(f.bound == lowerBound|upperBound || f.bound == lowerBound && f.value >= n.beta || f.bound == upperBound && f.value <= n.alpha)
}

// A table is the transposition table. Threads share it without locks: a slot
// holds its key XOR its data, so one that two have written at once matches no key.
type table []struct{ check, data atomic.Uint64 }

// keyOf includes the turns left, so a position is only found again at the same
// distance from the root, and a goal's value needs no adjusting.
func keyOf(s *board.State, c clock) uint64 {
	rest := uint64(s.Ball) | uint64(s.Turn)<<9 | uint64(c.attacker)<<10 | uint64(c.left)<<16 | uint64(c.turns)<<32
	return mix(mix(hashTeam(&s.Teams[0])^rest) + hashTeam(&s.Teams[1]))
}

func (t table) probe(key uint64) (entry, bool) {
	slot := &t[key>>32&uint64(len(t)-1)]
	data := slot.data.Load()
	if slot.check.Load()^data != key {
		return entry{}, false
	}
	const cell = 1<<9 - 1
	best := board.Turn{From: board.Cell(data & cell), To: board.Cell(data >> 9 & cell), Kick: board.Cell(data >> 18 & cell)}
	return entry{best, int(int16(data >> 32)), int(uint8(data >> 48)), bound(data >> 56)}, true
}

func (t table) store(key uint64, f entry) {
	data := uint64(f.best.From) | uint64(f.best.To)<<9 | uint64(f.best.Kick)<<18 |
		uint64(uint16(f.value))<<32 | uint64(f.depth)<<48 | uint64(f.bound)<<56
	slot := &t[key>>32&uint64(len(t)-1)]
	slot.data.Store(data)
	slot.check.Store(key ^ data)
}
