package board

import (
	"iter"
	"math/bits"
)

// A Cell numbers a field of one board, from 1, by column and then by row.
// Numbering densely keeps an ordinary pitch within the first words of a Set.
type Cell uint16

// None stands for no field. It lies on no ray and has no neighbours.
const None Cell = 0

// maxCells counts None too.
const maxCells = MaxSize*MaxSize + 1

// A Set is a bit set of cells, large enough for the largest board.
type Set [(maxCells + 63) / 64]uint64

// Has reports whether c is in the set.
func (s *Set) Has(c Cell) bool { return s[c/64]&(1<<(c%64)) != 0 }

// Add puts c into the set.
func (s *Set) Add(c Cell) { s[c/64] |= 1 << (c % 64) }

// Remove takes c out of the set.
func (s *Set) Remove(c Cell) { s[c/64] &^= 1 << (c % 64) }

// Empty reports whether the set has no cells.
func (s *Set) Empty() bool { return s[0]|s[1]|s[2]|s[3]|s[4]|s[5]|s[6] == 0 }

// Intersects reports whether the sets share a cell.
func (s *Set) Intersects(t *Set) bool {
	return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3]|s[4]&t[4]|s[5]&t[5]|s[6]&t[6] != 0
}

// CountShared counts the cells that are in both sets.
func (s *Set) CountShared(t *Set) int {
	n := 0
	for i := range s {
		n += bits.OnesCount64(s[i] & t[i])
	}
	return n
}

// Len counts the cells.
func (s *Set) Len() int { return s.CountShared(s) }

// All yields the cells in ascending order.
func (s *Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range s {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(lowest(i, word)) {
					return
				}
			}
		}
	}
}

// First returns the lowest cell, or None.
func (s *Set) First() Cell {
	for c := range s.All() {
		return c
	}
	return None
}

// Pop takes out the lowest cell. The set must not be empty. Unlike a loop over
// [Set.All], it allocates nothing in a function that recurses.
func (s *Set) Pop() Cell {
	c := s.First()
	s.Remove(c)
	return c
}

// Or returns the union.
func (s Set) Or(t Set) Set {
	for i := range s {
		s[i] |= t[i]
	}
	return s
}

// And returns the intersection.
func (s Set) And(t Set) Set {
	for i := range s {
		s[i] &= t[i]
	}
	return s
}

// Minus returns the cells of s that are not in t.
func (s Set) Minus(t Set) Set {
	for i := range s {
		s[i] &^= t[i]
	}
	return s
}

// lowest returns the cell of the lowest bit in the ith word of a set.
func lowest(i int, word uint64) Cell { return Cell(i*64 + bits.TrailingZeros64(word)) }
