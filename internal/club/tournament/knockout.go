package tournament

import (
	"cmp"
	"slices"

	"github.com/playfield/playfield/internal/club/tournament/pairing"
)

// finishers lists the sides that came to a table, the best first. A tie goes to the higher score, and then to the side that moved later.
func (table *Table) finishers() (sides []int) {
	r := table.Result
	if r == nil {
		return nil
	}
	var order []int
	for i, place := range slices.Backward(r.Places) {
		if place > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int {
		if len(r.Scores) == 0 {
			return r.compare(j, i)
		}
		return cmp.Or(r.compare(j, i), cmp.Compare(r.Scores[j], r.Scores[i]))
	})
	for _, i := range order {
		sides = append(sides, table.Sides[i])
	}
	return sides
}

func (t *Tournament) bracket() []int { return pairing.Bracket(t.drawn, t.Request.TableSize) }

// isSemiFinal reports whether a round has the two tables whose runners-up play for third place.
func (t *Tournament) isSemiFinal(round int) bool {
	return round > 0 && round == t.plan.Rounds-1 && t.bracket()[round-1] == 2
}

// feeds is the number of the next table of a table's winner, or 0 in the last round.
func (t *Tournament) feeds(table *Table) int {
	bracket := t.bracket()
	if table.Round == len(bracket) {
		return 0
	}
	return 1 + pairing.Feeds(table.Number-1, bracket[table.Round-1], bracket[table.Round])
}

// goingOn lists a table's winner and, after a semi-final, its runner-up.
func (t *Tournament) goingOn(table *Table) []int {
	sides := table.finishers()
	if t.isSemiFinal(table.Round) {
		return sides[:min(2, len(sides))]
	}
	return sides[:min(1, len(sides))]
}

// fedBy lists the tables of the latest round whose sides depend on one of the round before.
func (t *Tournament) fedBy(table *Table) []*Table {
	return where(t.latest(), func(next *Table) bool { return next.ThirdPlace || next.Number == t.feeds(table) })
}

// bracketRound returns the tables of a round after the first, with the sides that are through to them so far.
func (t *Tournament) bracketRound(round int) []Table {
	tables := make([]Table, t.bracket()[round-1])
	if t.isSemiFinal(round - 1) {
		tables = append(tables, Table{ThirdPlace: true})
	}
	for i := range tables {
		tables[i].Round, tables[i].Number, tables[i].Sides = round, i+1, []int{}
	}
	if round > 1 && round-1 <= len(t.rounds) {
		for _, before := range t.rounds[round-2] {
			for i, side := range t.goingOn(before) {
				next := &tables[t.feeds(before)-1+i]
				next.Sides = append(next.Sides, side)
			}
		}
	}
	return tables
}

// knockedOut reports whether a side has lost a table of a knockout.
func (t *Tournament) knockedOut(side int) bool {
	return t.plan.Format == Knockout && slices.ContainsFunc(slices.Concat(t.rounds...), func(table *Table) bool {
		return table.Result != nil && slices.Contains(table.Sides, side) && slices.Index(table.finishers(), side) != 0
	})
}

// progressAt orders a knockout's sides by their last table: its round, its kind, and how they did there.
func (t *Tournament) progressAt(table *Table, side int) []float64 {
	const (
		lost = iota
		playsForThird
		goesOn
	)
	place := 0
	if table.Result != nil {
		if place = slices.Index(table.finishers(), side); place < 0 {
			place = t.Request.TableSize - 1
		}
	}
	kind := lost
	switch {
	case table.ThirdPlace:
		kind = playsForThird
	case table.Round == t.plan.Rounds, place == 0:
		kind = goesOn
	}
	return []float64{float64(table.Round), float64(kind), float64(-place)}
}
