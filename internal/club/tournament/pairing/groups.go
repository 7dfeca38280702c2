package pairing

import (
	"math/rand/v2"
	"slices"
)

// groups fills tables in the order of rank, and then swaps players who have met with the nearest in
// rank who mend that. Finding the fewest repeats is NP-hard here, so the search has a budget.
func groups(costs [][]int32, size int, lot *rand.Rand) [][]int {
	n := len(costs)
	s := seating{costs: costs, tables: split(upTo(n), TablesFor(n, size)), at: make([]int, n)}
	total := 0
	for i, table := range s.tables {
		for j, player := range table {
			s.at[player] = i
			total += s.cost(player, table[:j], none)
		}
	}
	best, least := s.copyTables(), total
	for step := 0; step < 400+4*n && total > 0 && len(s.tables) > 1; step++ {
		a := lot.IntN(n)
		for s.cost(a, s.tables[s.at[a]], a) == 0 {
			a = (a + 1) % n
		}
		b := s.bestSwap(a)
		// A chance swap now and then leads out of a dead end.
		if other := lot.IntN(n); s.change(a, b) >= 0 && s.at[other] != s.at[a] && lot.IntN(8) == 0 {
			b = other
		}
		total += s.change(a, b)
		s.swap(a, b)
		if total < least {
			best, least = s.copyTables(), total
		}
	}
	return best
}

type seating struct {
	costs  [][]int32
	tables [][]int
	// at is each player's table.
	at []int
}

// cost is that of a player at a table, in the place of another.
func (s seating) cost(player int, table []int, replaced int) (sum int) {
	for _, other := range table {
		if other != replaced {
			sum += int(s.costs[player][other])
		}
	}
	return sum
}

func (s seating) change(a, b int) int {
	first, second := s.tables[s.at[a]], s.tables[s.at[b]]
	return s.cost(a, second, b) + s.cost(b, first, a) - s.cost(a, first, a) - s.cost(b, second, b)
}

// bestSwap prefers the nearest in rank of all that lower the cost.
func (s seating) bestSwap(a int) int {
	best, least := none, 0
	for distance := 1; distance < len(s.at) && least > -repeat/2; distance++ {
		for _, b := range [2]int{a + distance, a - distance} {
			if b < 0 || b >= len(s.at) || s.at[b] == s.at[a] {
				continue
			}
			if change := s.change(a, b); best == none || change < least {
				best, least = b, change
			}
		}
	}
	return best
}

func (s seating) swap(a, b int) {
	first, second := s.tables[s.at[a]], s.tables[s.at[b]]
	first[slices.Index(first, a)], second[slices.Index(second, b)] = b, a
	s.at[a], s.at[b] = s.at[b], s.at[a]
}

func (s seating) copyTables() [][]int {
	tables := make([][]int, len(s.tables))
	for i, table := range s.tables {
		tables[i] = slices.Clone(table)
	}
	return tables
}
