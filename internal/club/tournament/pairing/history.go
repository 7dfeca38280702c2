// Package pairing says who plays whom. A round is a list of tables, each with its players in
// turn order. A table of one is a bye. The same arguments always give the same round.
package pairing

import "slices"

// MaxTable is the most players at a table.
const MaxTable = 4

// History is what earlier rounds have given each player.
type History struct {
	met   map[[2]int]int
	byes  map[int]int
	seats map[int][MaxTable]int
}

// NewHistory returns that of no rounds.
func NewHistory() *History {
	return &History{met: map[[2]int]int{}, byes: map[int]int{}, seats: map[int][MaxTable]int{}}
}

// Add notes tables that were played.
func (h *History) Add(tables ...[]int) {
	for _, table := range tables {
		if len(table) == 1 {
			h.byes[table[0]]++
			continue
		}
		for i, a := range table {
			seats := h.seats[a]
			seats[i]++
			h.seats[a] = seats
			for _, b := range table[:i] {
				h.met[[2]int{min(a, b), max(a, b)}]++
			}
		}
	}
}

// lead is how many more times a player has moved first than second.
func (h *History) lead(player int) int { return h.seats[player][0] - h.seats[player][1] }

// repeat outweighs any difference in how often pairs have met, so that the number of repeats counts first.
const repeat = 1000

// costs says, by index in players, how bad it is for two to meet: 0 if they never have.
func (h *History) costs(players []int) [][]int32 {
	index := make(map[int]int, len(players))
	costs := make([][]int32, len(players))
	for i, player := range players {
		index[player], costs[i] = i, make([]int32, len(players))
	}
	for pair, times := range h.met {
		a, aPlays := index[pair[0]]
		if b, bPlays := index[pair[1]]; aPlays && bPlays {
			costs[a][b], costs[b][a] = int32(repeat+times), int32(repeat+times)
		}
	}
	return costs
}

// Seat returns a table in the turn order that gives its players the seats that they have had least.
func (h *History) Seat(table []int) []int {
	order := slices.Clone(table)
	best, least := slices.Clone(table), -1
	var try func(seat, cost int)
	try = func(seat, cost int) {
		if seat == len(order) && (least < 0 || cost < least) {
			copy(best, order)
			least = cost
		}
		for i := seat; i < len(order); i++ {
			order[seat], order[i] = order[i], order[seat]
			try(seat+1, cost+h.seats[order[seat]][seat])
			order[seat], order[i] = order[i], order[seat]
		}
	}
	try(0, 0)
	return best
}

// split cuts players into that many tables, whose sizes differ by at most one.
func split(players []int, tables int) [][]int {
	round := make([][]int, tables)
	for i, player := range players {
		table := Feeds(i, len(players), tables)
		round[table] = append(round[table], player)
	}
	return round
}

// TablesFor returns the fewest tables of a size that seat the players.
func TablesFor(players, size int) int { return (players + size - 1) / size }
