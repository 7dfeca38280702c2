package tournament

import (
	"cmp"
	"slices"
)

const maxScore = 999

func (r *Result) fits(sides []int) bool {
	return len(r.Places) == len(sides) && (len(r.Scores) == 0 || len(r.Scores) == len(sides))
}

// closeRanks numbers places 1, 2, 3 without gaps, and keeps ties and zeros.
func closeRanks(places []int) []int {
	distinct := slices.Compact(slices.Sorted(slices.Values(append([]int{0}, places...))))
	closed := make([]int, len(places))
	for i, place := range places {
		closed[i] = slices.Index(distinct, place)
	}
	return closed
}

// compare is positive if the side at i did better than that at j. An absent side is behind all that came.
func (r *Result) compare(i, j int) int {
	if r.Places[i] == 0 || r.Places[j] == 0 {
		return cmp.Compare(r.Places[i], r.Places[j])
	}
	return cmp.Compare(r.Places[j], r.Places[i])
}

// walkover is the result of a table at which fewer than two sides are left, or nil.
func (t *Tournament) walkover(sides []int) *Result {
	if len(where(sides, t.present)) >= 2 {
		return nil
	}
	return t.drawAmong(sides, FromWalkover)
}

// drawAmong puts first all the sides that still take part.
func (t *Tournament) drawAmong(sides []int, source Source) *Result {
	result := &Result{Places: make([]int, len(sides)), Source: source}
	for i, side := range sides {
		if t.present(side) {
			result.Places[i] = 1
		}
	}
	return result
}

func (t *Tournament) enter(a Action) (Event, error) {
	table := t.table(a.Round, a.Table)
	if table == nil || len(table.Sides) < 2 {
		return Event{}, errNoTable
	}
	result := Result{Places: a.Places, Scores: slices.Clone(a.Scores), Source: FromOrganiser}
	if n := len(table.Sides); !result.fits(table.Sides) || !within(a.Places, n) || !within(a.Scores, maxScore) {
		return Event{}, invalid("bad-result", "the table needs %d places from 0 to %[1]d, and no scores or %[1]d from 0 to %d", n, maxScore)
	}
	result.Places = closeRanks(a.Places)
	corrected := *table
	corrected.Result = &result
	if t.correction(table) == ScoresOnly && !slices.Equal(t.goingOn(table), t.goingOn(&corrected)) {
		return Event{}, errPlayedOn
	}
	return Event{Type: Decided, Round: a.Round, Table: a.Table, Result: &result}, nil
}

func within(numbers []int, most int) bool {
	return !slices.ContainsFunc(numbers, func(n int) bool { return n < 0 || n > most })
}

func (t *Tournament) correction(table *Table) Correction {
	switch {
	case len(table.Sides) < 2:
		return ""
	case table.Result == nil && table.Match != "" && t.status != StatusOver:
		return EndsMatch
	case t.plan.Format != Knockout || table.Round == len(t.rounds):
		return ChangesStandings
	case table.Round == len(t.rounds)-1 && t.status == StatusPlaying && !slices.ContainsFunc(t.fedBy(table), wasPlayed):
		return Reseats
	}
	return ScoresOnly
}

func wasPlayed(table *Table) bool { return table.Result != nil && table.Result.Source != FromWalkover }
