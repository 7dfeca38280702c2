package tournament

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

// playScores plays football to the end. Each key is two sides, the lower first, with their goals; other matches are 0 to 0.
func (r *room) playScores(scores map[[2]int][2]int) {
	for range r.plan.Rounds {
		r.playRound(func(side int) (int, int) {
			sides := slices.Sorted(slices.Values(r.tableOf(side).Sides))
			goals := scores[[2]int(sides)][slices.Index(sides, side)]
			return 10 - goals, goals
		})
	}
}

func TestARoundRobinsTieBreaks(t *testing.T) {
	for name, c := range map[string]struct {
		scores map[[2]int][2]int
		want   map[int]int
	}{
		"head to head before the difference": {
			map[[2]int][2]int{{1, 2}: {0, 1}, {1, 3}: {5, 0}, {1, 4}: {5, 0}, {2, 3}: {1, 0}, {2, 4}: {0, 1}, {3, 4}: {1, 0}},
			map[int]int{2: 1, 1: 2, 3: 3, 4: 4},
		},
		"the difference in a circle": {
			map[[2]int][2]int{{1, 2}: {1, 0}, {2, 3}: {3, 0}, {1, 3}: {0, 1}},
			map[int]int{2: 1, 1: 2, 4: 3, 3: 4},
		},
		"nothing parts them": {nil, map[int]int{1: 1, 2: 1, 3: 1, 4: 1}},
	} {
		r := begin(t, football(RoundRobin), 4)
		r.playScores(c.scores)
		check.Equal(t, name, ranks(r.Public().Standings), c.want)
	}
}

func TestASwissCountsTheOpponentsPoints(t *testing.T) {
	r := begin(t, Request{Game: "football", Format: Swiss, Rounds: 3}, 9)
	r.playOut(func(side int) (int, int) { return side, 9 - side })
	standings, points, want := r.Public().Standings, map[int]float64{}, map[int]float64{}
	for _, table := range slices.Concat(r.rounds...) {
		points[slices.Min(table.Sides)]++
	}
	for _, table := range slices.Concat(r.rounds...) {
		for i, side := range table.Sides {
			if len(table.Sides) == 1 {
				want[side] += points[side] / 2
			} else {
				want[side] += points[table.Sides[1-i]]
			}
		}
	}
	for _, s := range standings {
		check.Equal(t, "points, opponents and rounds", []any{s.Points, s.Opponents, s.Played + s.Byes}, []any{points[s.Side], want[s.Side], 3})
	}
	if !slices.IsSortedFunc(standings, func(a, b Standing) int {
		return slices.Compare([]float64{b.Points, b.Opponents}, []float64{a.Points, a.Opponents})
	}) {
		t.Errorf("out of order: %+v", standings)
	}
}

func TestInASwissWhoPlayedAndLostIsAboveWhoStayedAway(t *testing.T) {
	r := begin(t, Request{Game: "football", Format: Swiss, Rounds: 1}, 4)
	absent, loser := r.latest()[0].Sides[0], r.latest()[1].Sides[0]
	r.playOut(func(side int) (place, score int) {
		switch side {
		case absent:
			return 0, 0
		case loser:
			return 2, 0
		}
		return 1, map[bool]int{true: 2}[r.tableOf(side) == r.tableOf(loser)]
	})
	got := ranks(r.Public().Standings)
	check.Equal(t, "their ranks", []int{got[loser], got[absent]}, []int{3, 4})
}

// playByLot plays a Swiss of equals to its end. A match is won 1 to 0, or drawn with the given chance.
func playByLot(t *testing.T, children int, draws float64, seed uint64) []Standing {
	r, lot := begin(t, football(Swiss), children), rand.New(rand.NewPCG(seed, 1))
	for range r.plan.Rounds {
		scores := map[int]int{}
		for _, table := range r.latest() {
			if winner := table.Sides[lot.IntN(len(table.Sides))]; lot.Float64() >= draws {
				scores[winner] = 1
			}
		}
		r.playRound(func(side int) (int, int) { return 2 - scores[side], scores[side] })
	}
	return r.Public().Standings
}

func TestASwissOf16SeldomSharesAPlaceOnItsPodium(t *testing.T) {
	for _, draws := range []float64{0, 0.25, 0.5} {
		var first, some int
		for seed := range uint64(200) {
			standings := playByLot(t, 16, draws, seed)
			if standings[1].Rank == 1 {
				first++
			}
			if standings[1].Rank != 2 || standings[2].Rank != 3 || standings[3].Rank != 4 {
				some++
			}
		}
		if t.Logf("with %.0f%% draws, %d of 200 share first place and %d some place", 100*draws, first, some); first > 8 || some > 20 {
			t.Error("want at most 8 and 20")
		}
	}
}

func TestAByeDoesNotWinATie(t *testing.T) {
	var won, fair float64
	for seed := range uint64(200) {
		standings := playByLot(t, 7, 0.25, seed)
		level := where(standings, func(s Standing) bool { return s.Points == standings[0].Points })
		if rested := len(where(level, func(s Standing) bool { return s.Byes > 0 })); rested < len(level) {
			won, fair = won+float64(standings[0].Byes), fair+float64(rested)/float64(len(level))
		}
	}
	if won > fair {
		t.Errorf("those who had a bye won %.0f ties for first place, and a lot would give them %.0f", won, fair)
	}
}

func TestAShortTableIsWorthAFullOne(t *testing.T) {
	r := begin(t, Request{Game: "aeroplane", Format: Swiss, TableSize: 4}, 7)
	for _, c := range []struct {
		places []int
		want   []float64
	}{
		{[]int{1, 2, 3, 4}, []float64{3, 2, 1, 0}},
		{[]int{2, 2, 0, 0}, []float64{2.5, 2.5, 0, 0}},
		{[]int{3, 2, 1}, []float64{0, 1.5, 3}},
		{[]int{1, 2, 2}, []float64{3, 0.75, 0.75}},
	} {
		i := slices.IndexFunc(r.latest(), func(table *Table) bool { return len(table.Sides) == len(c.places) })
		r.do(teacher, entered(r.latest()[i], c.places...))
		for j, side := range r.Results()[i].Sides {
			check.Equal(t, "points", side.Points, c.want[j])
		}
	}
}

func TestAKnockoutsTieGoesToTheScoreAndThenToTheLaterMover(t *testing.T) {
	for winner, scores := range [][]int{{2, 1}, {1, 1}} {
		r := begin(t, football(Knockout), 2)
		draw := entered(r.latest()[0], 1, 1)
		draw.Scores = scores
		r.do(teacher, draw)
		sides := r.latest()[0].Sides
		check.Equal(t, "the podium", ranks(r.Public().Podium), map[int]int{sides[winner]: 1, sides[1-winner]: 2})
	}
}

func TestAKnockoutRanksByHowFarEachGot(t *testing.T) {
	for _, c := range []struct {
		children, size int
		want           []int
	}{
		{3, 2, []int{1, 2, 3}},
		{8, 2, []int{1, 2, 3, 4, 5, 5, 5, 5}},
		{8, 4, []int{1, 2, 3, 4, 5, 5, 7, 7}},
		{9, 3, []int{1, 2, 3, 4, 4, 4, 7, 7, 7}},
	} {
		r := begin(t, Request{Game: "aeroplane", Format: Knockout, TableSize: c.size}, c.children)
		check.Equal(t, "the bracket's rounds", len(r.Public().Rounds), r.plan.Rounds)
		r.playOut(lowestWins)
		var got []int
		for _, s := range r.Public().Standings {
			got = append(got, s.Rank)
		}
		check.Equal(t, "the ranks", got, c.want)
		check.Equal(t, "the winner and the podium", []int{r.Public().Podium[0].Side, len(r.Public().Podium)}, []int{1, 3})
	}
}

func TestNobodyWinsWhereNobodyCame(t *testing.T) {
	for _, format := range formats {
		r := begin(t, football(format), 8)
		r.playOut(func(int) (int, int) { return 0, 0 })
		check.Equal(t, "the podium", r.Public().Podium, nil)
	}
}
