package pairing

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

// tally counts what rounds have given, apart from History.
type tally struct {
	met   [][]int
	byes  []int
	seats [][MaxTable]int
}

func newTally(n int) *tally {
	c := &tally{byes: make([]int, n), seats: make([][MaxTable]int, n)}
	for range n {
		c.met = append(c.met, make([]int, n))
	}
	return c
}

func (c *tally) repeatsAt(table []int) (repeats int) {
	for i, a := range table {
		for _, b := range table[:i] {
			repeats += min(c.met[a][b], 1)
		}
	}
	return repeats
}

// add checks that a round seats everybody once at tables that are as full as can be, and returns its repeats.
func (c *tally) add(t testing.TB, round [][]int, size int) (repeats int) {
	t.Helper()
	n := len(c.byes)
	if !slices.Equal(slices.Sorted(slices.Values(slices.Concat(round...))), upTo(n)) || len(round) != (n+size-1)/size {
		t.Fatalf("%d players at tables of %d: %v", n, size, round)
	}
	for _, table := range round {
		if len(table) > size || len(table) == 1 && size > 2 {
			t.Fatalf("%d players at tables of %d: %v", n, size, table)
		}
		repeats += c.repeatsAt(table)
		for i, a := range table {
			if len(table) == 1 {
				c.byes[a]++
				break
			}
			c.seats[a][i]++
			for _, b := range table[:i] {
				c.met[a][b]++
				c.met[b][a]++
			}
		}
	}
	return repeats
}

// unevenness is the most that anybody has had one of the first seats more often than another.
func (c *tally) unevenness(seats int) (worst int) {
	for _, had := range c.seats {
		worst = max(worst, slices.Max(had[:seats])-slices.Min(had[:seats]))
	}
	return worst
}

// swiss pairs rounds with chance results, and leaves it to each to count them.
func swiss(n, size, rounds int, seed uint64, each func(round [][]int)) (*History, map[int]int) {
	h, points, lot := NewHistory(), map[int]int{}, rand.New(rand.NewPCG(seed, 1))
	for r := range rounds {
		round := Swiss(upTo(n), points, size, h, seed*100+uint64(r))
		each(round)
		h.Add(round...)
		for _, table := range round {
			points[table[lot.IntN(len(table))]]++
		}
	}
	return h, points
}

func TestSwissIsFairForEveryField(t *testing.T) {
	for n := 2; n <= 200; n++ {
		c := newTally(n)
		// Up to half as many rounds as players, a round without repeats always exists.
		swiss(n, 2, min((n+1)/2, bits.Len(uint(n))+2), uint64(n), func(round [][]int) {
			if repeats := c.add(t, round, 2); repeats > 0 || slices.Max(c.byes) > 1 || c.unevenness(2) > 2 {
				t.Fatalf("%d players: %d repeats, byes %v, seats %v", n, repeats, c.byes, c.seats)
			}
		})
	}
}

func TestLargerTablesAreFairForEveryField(t *testing.T) {
	for size := 3; size <= MaxTable; size++ {
		for n := 2; n <= 200; n++ {
			c := newTally(n)
			swiss(n, size, 5, uint64(n), func(round [][]int) {
				if repeats := c.add(t, round, size); repeats > 0 && n >= 7*size || c.unevenness(min(size-1, n/len(round))) > 3 {
					t.Fatalf("%d players at tables of %d: %d repeats, seats %v", n, size, repeats, c.seats)
				}
			})
		}
	}
}

// fewestRepeats tries every way to seat players at tables of these sizes.
func (c *tally) fewestRepeats(players, sizes []int) int {
	if len(players) == 0 {
		return 0
	}
	fewest := repeat
	for others := range uint(1) << (len(players) - 1) {
		size := slices.Index(sizes, 1+bits.OnesCount(others))
		if size < 0 || others == 0 && c.byes[players[0]] > slices.Min(c.byes) {
			continue
		}
		table, rest := []int{players[0]}, []int{}
		for i, player := range players[1:] {
			if others>>i&1 == 1 {
				table = append(table, player)
			} else {
				rest = append(rest, player)
			}
		}
		fewest = min(fewest, c.repeatsAt(table)+c.fewestRepeats(rest, slices.Delete(slices.Clone(sizes), size, size+1)))
	}
	return fewest
}

func TestNoRoundHasFewerRepeats(t *testing.T) {
	for size := 2; size <= MaxTable; size++ {
		unavoidable := 0
		for n := 2; n <= 10; n++ {
			for seed := range uint64(12) {
				c := newTally(n)
				swiss(n, size, n+2, seed, func(round [][]int) {
					var sizes []int
					for _, table := range round {
						sizes = append(sizes, len(table))
					}
					want := c.fewestRepeats(upTo(n), sizes)
					if got := c.add(t, round, size); got != want || slices.Max(c.byes)-slices.Min(c.byes) > 1 {
						t.Fatalf("%d players at tables of %d, seed %d: %d repeats, want %d; byes %v", n, size, seed, got, want, c.byes)
					}
					unavoidable += want
				})
			}
		}
		if unavoidable == 0 {
			t.Errorf("no round at tables of %d needed a repeat", size)
		}
	}
}

// Sparse graphs have the odd cycles that tournaments seldom reach.
func TestAnyHistoryIsPairedWithTheFewestRepeats(t *testing.T) {
	lot := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(600) {
		n := 6 + lot.IntN(5)
		c, h := newTally(n), NewHistory()
		for a := range n {
			for b := range a {
				if lot.IntN(10) < 7 {
					h.Add([]int{a, b})
					c.met[a][b], c.met[b][a] = 1, 1
				}
			}
		}
		want := c.fewestRepeats(upTo(n), append(slices.Repeat([]int{2}, n/2), slices.Repeat([]int{1}, n%2)...))
		check.Equal(t, fmt.Sprint("repeats with seed ", seed), c.add(t, Swiss(upTo(n), nil, 2, h, seed), 2), want)
	}
}

func TestSwissPairsEqualsAndGivesTheByeToTheLast(t *testing.T) {
	points := map[int]int{0: 1, 1: 3, 2: 2, 3: 0, 4: 3, 5: 1, 6: 2}
	round := Swiss(upTo(7), points, 2, NewHistory(), 1)
	for _, table := range round {
		slices.Sort(table)
	}
	check.Equal(t, "the round", round, [][]int{{1, 4}, {2, 6}, {0, 5}, {3}})
}

func TestTheSeedDecides(t *testing.T) {
	for size := 2; size <= MaxTable; size++ {
		h, points := swiss(30, size, 3, 1, func([][]int) {})
		round := Swiss(upTo(30), points, size, h, 7)
		check.Equal(t, "the same seed's round", Swiss(upTo(30), points, size, h, 7), round)
		if slices.EqualFunc(Swiss(upTo(30), points, size, h, 8), round, slices.Equal) {
			t.Errorf("another seed gave the same tables of %d", size)
		}
	}
}

func TestInARoundRobinAllMeetOnce(t *testing.T) {
	for n := 2; n <= 200; n++ {
		c, rounds := newTally(n), RoundRobin(n, 2)
		for _, round := range rounds {
			if repeats := c.add(t, round, 2); repeats > 0 || c.unevenness(2) > 2 {
				t.Fatalf("%d players: %d repeats, seats %v", n, repeats, c.seats)
			}
		}
		check.Equal(t, "rounds", len(rounds), n-1+n%2)
		check.Equal(t, "byes", c.byes, slices.Repeat([]int{n % 2}, n))
		check.Equal(t, "the difference in starts", c.unevenness(2), 1-n%2)
	}
}

func TestInARoundRobinAtLargerTablesAllMeet(t *testing.T) {
	for size := 3; size <= MaxTable; size++ {
		for n := 2; n <= 40; n++ {
			c, rounds := newTally(n), RoundRobin(n, size)
			for _, round := range rounds {
				c.add(t, round, size)
			}
			for a, met := range c.met {
				if slices.Contains(met[:a], 0) {
					t.Fatalf("of %d at tables of %d, player %d met %v", n, size, a, met)
				}
			}
			if atLeast := TablesFor(n-1, size-1); len(rounds) > atLeast*3/2+2 {
				t.Errorf("%d at tables of %d take %d rounds, against a bound of %d", n, size, len(rounds), atLeast)
			}
		}
	}
}

func TestAKnockoutLeavesOneWinner(t *testing.T) {
	for size := 2; size <= MaxTable; size++ {
		for n := 2; n <= 200; n++ {
			round, bracket := Knockout(upTo(n), size), Bracket(n, size)
			check.Equal(t, "the first round's players", slices.Concat(round...), upTo(n))
			for r, tables := range bracket {
				next := make([][]int, append(bracket, 1)[r+1])
				for i, table := range round {
					if mayRest := r == 0 && size == 2; len(round) != tables || len(table) > size || len(table) < 2 && !mayRest {
						t.Fatalf("%d at tables of %d, round %d: %v", n, size, r+1, round)
					}
					to := Feeds(i, tables, len(next))
					next[to] = append(next[to], table[0])
				}
				round = next
			}
			check.Equal(t, "who is left", round, [][]int{{0}})
		}
	}
}
