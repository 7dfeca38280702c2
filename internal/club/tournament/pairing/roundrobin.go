package pairing

import "slices"

// RoundRobin returns rounds in which the players 0 to n-1 all meet.
//
// At tables of two they meet once. The rounds for an odd n are those for n+1, with a bye in place of the last player.
func RoundRobin(n, size int) (rounds [][][]int) {
	if size == 2 {
		for round := range n + n%2 - 1 {
			rounds = append(rounds, circle(n, round))
		}
		return rounds
	}
	for h := NewHistory(); len(h.met) < n*(n-1)/2; {
		round := Swiss(upTo(n), nil, size, h, uint64(len(rounds)))
		h.Add(round...)
		rounds = append(rounds, round)
	}
	return rounds
}

// circle turns all players but the last around a ring. Each starts in every other match, or nearly.
func circle(n, round int) (tables [][]int) {
	ring := n + n%2 - 1
	add := func(a, b int, swapped bool) {
		if swapped {
			a, b = b, a
		}
		tables = append(tables, slices.DeleteFunc([]int{a, b}, func(player int) bool { return player == n }))
	}
	for step := 1; step <= ring/2; step++ {
		add((round+step)%ring, (round+ring-step)%ring, step%2 == 0)
	}
	add(round, ring, round%2 == 0)
	return tables
}
