package arena

import "slices"

// seating gives the player of each side.
type seating []int

// seatings lists every way to seat the players. If they are fewer than the
// sides, the last takes all that remain. Turning one order round the table
// would not do: each player would always have the same neighbours.
func seatings(players, sides int) []seating {
	free := slices.Repeat([]int{1}, players)
	free[players-1] += max(sides-players, 0)

	var all []seating
	var extend func(seated seating)
	extend = func(seated seating) {
		if len(seated) == sides {
			all = append(all, slices.Clone(seated))
			return
		}
		for player := range free {
			if free[player] > 0 {
				free[player]--
				extend(append(seated, player))
				free[player]++
			}
		}
	}
	extend(nil)
	return all
}

// held counts a player's sides.
func (s seating) held(player int) (sides int) {
	for _, p := range s {
		if p == player {
			sides++
		}
	}
	return sides
}
