package tournament

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// unit is a point. It keeps points, and their means over up to three opponents, whole.
const unit = 24

var tieBreaks = map[Format][]TieBreak{
	Swiss:      {ByOpponents, ByMutual, ByMargin, ByCumulative},
	RoundRobin: {ByMutual, ByMargin, ByWins},
	Knockout:   {},
}

// Figure is what a tie-break compares.
func (s Standing) Figure(by TieBreak) float64 {
	return map[TieBreak]float64{
		ByOpponents: s.Opponents, ByMutual: s.Mutual, ByMargin: float64(s.Margin), ByWins: float64(s.Wins), ByCumulative: s.Cumulative,
	}[by]
}

func inPoints(units int) float64 { return math.Round(100*float64(units)/unit) / 100 }

// decided yields each table that has a result, with the index of each of its sides.
func (t *Tournament) decided() iter.Seq2[*Table, int] {
	return func(yield func(*Table, int) bool) {
		for _, table := range slices.Concat(t.rounds...) {
			for i := range table.Sides {
				if table.Result != nil && !yield(table, i) {
					return
				}
			}
		}
	}
}

// earnedFrom is a point for finishing ahead of an opponent and half for a tie, scaled so that a short table is worth a full one.
func (t *Tournament) earnedFrom(r *Result, i, opponent int) int {
	if i == opponent || r.Places[i] == 0 {
		return 0
	}
	return (1 + r.compare(i, opponent)) * unit / 2 * (t.Request.TableSize - 1) / (len(r.Places) - 1)
}

func (t *Tournament) earned(r *Result, i int) (units int) {
	if len(r.Places) == 1 && r.Places[0] > 0 {
		return unit * (t.Request.TableSize - 1)
	}
	for opponent := range r.Places {
		units += t.earnedFrom(r, i, opponent)
	}
	return units
}

// points are by side, in units.
func (t *Tournament) points() map[int]int {
	points := map[int]int{}
	for table, i := range t.decided() {
		points[table.Sides[i]] += t.earned(table.Result, i)
	}
	return points
}

// line is a standing as it is added up, with its points in units.
type line struct {
	Standing
	opponents, mutual, cumulative int
	// merit is what ranks it.
	merit []float64
}

func (l *line) count(r *Result, i int) {
	others := slices.Delete(slices.Clone(r.Places), i, i+1)
	switch {
	case len(others) == 0:
		l.Byes += r.Places[i]
		return
	case r.Places[i] != 1:
		l.Losses++
	case slices.Contains(others, 1):
		l.Draws++
	default:
		l.Wins++
	}
	l.Played++
	if len(r.Scores) > 0 {
		l.Margin += r.Scores[i] - slices.Max(slices.Delete(slices.Clone(r.Scores), i, i+1))
	}
}

// weigh adds a table to the tie-breaks. A bye or a filler counts as an opponent with half as many points, since with all of them it would win most ties.
func (t *Tournament) weigh(l *line, table *Table, i int, points map[int]int) {
	// Or staying away from a strong opponent would rank above playing a weak one.
	if table.Result.Places[i] == 0 {
		return
	}
	if len(table.Sides) == 1 || slices.ContainsFunc(table.Sides, t.isFiller) {
		l.opponents += points[l.Side] / 2
		return
	}
	l.cumulative += t.earned(table.Result, i) * (len(t.rounds) + 1 - table.Round)
	for j, opponent := range table.Sides {
		if j != i {
			l.opponents += points[opponent] / (len(table.Sides) - 1)
		}
		if points[opponent] == points[l.Side] {
			l.mutual += t.earnedFrom(table.Result, i, j)
		}
	}
}

func (t *Tournament) standings() []Standing {
	points, bySide, lines := t.points(), map[int]*line{}, []*line{}
	for _, side := range t.draw {
		bySide[side] = &line{Standing: Standing{Side: side, Entrants: ids(t.sides[side]), Out: !t.present(side)}}
		lines = append(lines, bySide[side])
	}
	for table, i := range t.decided() {
		if l := bySide[table.Sides[i]]; l != nil {
			l.count(table.Result, i)
			t.weigh(l, table, i, points)
		}
	}
	for _, l := range lines {
		l.Points, l.Opponents, l.Mutual, l.Cumulative = inPoints(points[l.Side]), inPoints(l.opponents), inPoints(l.mutual), inPoints(l.cumulative)
		l.merit = []float64{l.Points}
		for _, by := range tieBreaks[t.plan.Format] {
			l.merit = append(l.merit, l.Figure(by))
		}
	}
	if t.plan.Format == Knockout {
		t.rankByProgress(bySide)
	}
	slices.SortFunc(lines, func(a, b *line) int { return cmp.Or(slices.Compare(b.merit, a.merit), cmp.Compare(a.Side, b.Side)) })
	standings := make([]Standing, len(lines))
	for i, l := range lines {
		l.Rank = i + 1
		if i > 0 && slices.Equal(l.merit, lines[i-1].merit) {
			l.Rank = lines[i-1].Rank
		}
		standings[i] = l.Standing
	}
	return standings
}

func (t *Tournament) rankByProgress(bySide map[int]*line) {
	for _, table := range slices.Concat(t.rounds...) {
		for _, side := range table.Sides {
			if l := bySide[side]; l != nil {
				l.merit, l.Reached = t.progressAt(table, side), table.Round
				l.Out = !t.present(side) || table.Result != nil && !slices.Contains(t.goingOn(table), side)
			}
		}
	}
}

// podium has the first three ranks, but nobody who never showed up to a table that has a result.
func (t *Tournament) podium(standings []Standing) []Standing {
	came := map[int]bool{}
	for table, i := range t.decided() {
		if table.Result.Places[i] > 0 && len(table.Sides) > 1 {
			came[table.Sides[i]] = true
		}
	}
	return where(standings, func(s Standing) bool { return s.Rank <= 3 && came[s.Side] })
}
