package tournament

import (
	"cmp"
	"maps"
	"slices"
)

// entrant returns nil if there is none.
func (t *Tournament) entrant(id int) *Entrant {
	if i, found := slices.BinarySearchFunc(t.entrants, id, hasID); found {
		return t.entrants[i]
	}
	return nil
}

func hasID(e *Entrant, id int) int { return cmp.Compare(e.ID, id) }

func takesPart(e *Entrant) bool { return e.Exit == "" }

// present reports whether anybody of a side still takes part.
func (t *Tournament) present(side int) bool { return slices.ContainsFunc(t.sides[side], takesPart) }

func (t *Tournament) isFiller(side int) bool { return t.sides[side][0].Filler }

// competitors lists the sides but for fillers.
func (t *Tournament) competitors() []int {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t.sides)), t.isFiller)
}

// members lists those who made up a side in a round.
func (t *Tournament) members(side, round int) []*Entrant {
	return where(t.sides[side], func(e *Entrant) bool { return e.since <= round })
}

// holder is who plays a side's first or second seat. Somebody whose partner has left plays both.
func (t *Tournament) holder(side, round, seat int) *Entrant {
	members := t.members(side, round)
	if staying := where(members, takesPart); staying != nil {
		members = staying
	}
	return members[seat%len(members)]
}

// playerOf gives the organiser's device to somebody without one, for a match against a bot.
func (t *Tournament) playerOf(e *Entrant) string {
	if e.Kind == Cardboard {
		return t.Organiser
	}
	return e.player
}

// seats returns the game's seats for one of the sides at a table. Partners, and two alone, sit opposite each other.
func (t *Tournament) seats(index, sides int) []string {
	all := t.gameSeats
	if t.Request.Teams {
		return []string{all[index], all[index+2]}
	}
	return []string{all[index*len(all)/sides]}
}

// onCardboard reports whether a table has somebody without a device, and no bot.
func (t *Tournament) onCardboard(sides []int) bool {
	kinds := map[Kind]bool{}
	for _, side := range sides {
		for _, e := range where(t.sides[side], takesPart) {
			kinds[e.Kind] = true
		}
	}
	return kinds[Cardboard] && !kinds[Bot] && !kinds[OutsideBot]
}

func ids(entrants []*Entrant) []int {
	all := make([]int, len(entrants))
	for i, e := range entrants {
		all[i] = e.ID
	}
	return all
}
