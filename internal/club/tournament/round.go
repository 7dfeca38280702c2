package tournament

import (
	"slices"

	"github.com/playfield/playfield/internal/club/tournament/pairing"
)

func (t *Tournament) nextRound(newID func() string) (tables []Table) {
	round, size, h := len(t.rounds)+1, t.Request.TableSize, t.history(len(t.rounds))
	var paired [][]int
	switch {
	case t.plan.Format == Swiss:
		paired = pairing.Swiss(where(t.draw, t.present), t.points(), size, h, uint64(round)<<32|uint64(t.seed))
	case t.plan.Format == RoundRobin:
		// The schedule has shared the seats already.
		paired, h = t.scheduled(round), pairing.NewHistory()
	case round == 1:
		paired = pairing.Knockout(t.draw, size)
	default:
		tables = t.bracketRound(round)
	}
	for i, sides := range paired {
		tables = append(tables, Table{Round: round, Number: i + 1, Sides: t.withFiller(sides)})
	}
	for i, table := range tables {
		tables[i] = t.lay(table, h, newID)
	}
	return tables
}

// scheduled returns a round of a round robin.
func (t *Tournament) scheduled(round int) [][]int {
	rounds := pairing.RoundRobin(len(t.draw), t.Request.TableSize)
	// A later version's schedule for larger tables may be shorter than the one that was planned.
	tables := rounds[(round-1)%len(rounds)]
	for _, table := range tables {
		for i, slot := range table {
			table[i] = t.draw[slot]
		}
	}
	return tables
}

// withFiller turns a bye into a match against the bot that fills in, if there is one.
func (t *Tournament) withFiller(sides []int) []int {
	if len(sides) > 1 || t.plan.Format == Knockout || !t.present(sides[0]) || t.onCardboard(sides) {
		return sides
	}
	if i := slices.IndexFunc(t.entrants, func(e *Entrant) bool { return e.Filler && takesPart(e) }); i >= 0 {
		return append(sides, t.entrants[i].Side)
	}
	return sides
}

// lay gives a table its turn order, and a match or a walkover unless it is for cardboard.
func (t *Tournament) lay(table Table, h *pairing.History, newID func() string) Table {
	table.Sides = h.Seat(table.Sides)
	if table.Result = t.walkover(table.Sides); table.Result == nil && !t.onCardboard(table.Sides) {
		table.Match = newID()
	}
	return table
}

// history is that of the first rounds. A match against a filler counts as a bye, so that it too goes round.
func (t *Tournament) history(rounds int) *pairing.History {
	h := pairing.NewHistory()
	for _, table := range slices.Concat(t.rounds[:rounds]...) {
		h.Add(slices.DeleteFunc(slices.Clone(table.Sides), t.isFiller))
	}
	return h
}
