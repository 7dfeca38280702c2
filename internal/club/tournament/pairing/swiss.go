package pairing

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Draw returns the players in the order of a lot.
func Draw(players []int, seed uint64) []int {
	drawn := slices.Clone(players)
	random(seed).Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	return drawn
}

func random(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Swiss seats players with similar points together, at tables of up to size, the leaders first.
//
// At tables of two, the bye goes to somebody who has had the fewest, and no other round with such
// a bye has fewer repeats. Larger tables need no bye, and their repeats are searched away.
func Swiss(players []int, points map[int]int, size int, h *History, seed uint64) [][]int {
	ranked := Draw(players, seed)
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(points[b], points[a]) })
	var round [][]int
	if size == 2 {
		round = pairs(ranked, points, h)
	} else {
		round = groups(h.costs(ranked), size, random(seed))
	}
	slices.SortFunc(round, func(a, b []int) int {
		return cmp.Or(cmp.Compare(min(len(b), 2), min(len(a), 2)), cmp.Compare(slices.Min(a), slices.Min(b)))
	})
	for i, table := range round {
		for j, rank := range table {
			table[j] = ranked[rank]
		}
		round[i] = h.Seat(table)
	}
	return round
}

// pairs lets each player in turn take the best opponent that costs the others no repeat. It returns indices of ranked.
func pairs(ranked []int, points map[int]int, h *History) (round [][]int) {
	n, costs := len(ranked), h.costs(ranked)
	score, lead, fewestByes := make([]int, n), make([]int, n), repeat
	for i, player := range ranked {
		score[i], lead[i], fewestByes = points[player], h.lead(player), min(fewestByes, h.byes[player])
	}
	// In an odd field the bye is one more vertex. It is matched first, and so stays matched.
	m := newMatching(n+n%2, func(a, b int) bool {
		if max(a, b) == n {
			return h.byes[ranked[min(a, b)]] == fewestByes
		}
		return costs[a][b] == 0
	})
	if n%2 == 1 {
		lowestFirst := m.neighbours(n)
		slices.Reverse(lowestFirst)
		round = append(round, []int{m.take(n, lowestFirst)})
	}

	// Those who are owed a seat choose first, while there is a choice.
	owed := func(i int) int { return max(abs(lead[i]), 1) }
	choosers := upTo(n)
	slices.SortStableFunc(choosers, func(a, b int) int { return cmp.Compare(owed(b), owed(a)) })
	var left []int
	for _, a := range choosers {
		if m.taken[a] {
			continue
		}
		// clash is the lead that one of the two must add to.
		clash := func(b int) int { return max(0, min(lead[a], lead[b]), min(-lead[a], -lead[b])) }
		wanted := m.neighbours(a)
		slices.SortStableFunc(wanted, func(b, c int) int {
			return cmp.Or(cmp.Compare(max(clash(b), 1), max(clash(c), 1)),
				cmp.Compare(abs(score[a]-score[b]), abs(score[a]-score[c])), cmp.Compare(clash(b), clash(c)))
		})
		if len(wanted) == 0 {
			left = append(left, a)
		} else {
			round = append(round, []int{a, m.take(a, wanted)})
		}
	}

	// All who are left have met each other.
	for len(left) > 0 {
		a := left[0]
		b := slices.MinFunc(left[1:], func(b, c int) int { return cmp.Compare(costs[a][b], costs[a][c]) })
		round = append(round, []int{a, b})
		left = slices.DeleteFunc(left[1:], func(c int) bool { return c == b })
	}
	return round
}

func abs(n int) int { return max(n, -n) }

func upTo(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}
