package review

import (
	"cmp"
	"slices"

	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/play/match"
)

// Summary is what a review says of a whole match.
type Summary struct {
	Totals map[string]*Totals
	// Headlines has one for each seat, the weightiest first.
	Headlines []Headline
}

// Totals sums up one seat's match.
type Totals struct {
	Luck         float64 `json:"luck"`
	Skill        float64 `json:"skill"`
	Inaccuracies int     `json:"inaccuracy"`
	Mistakes     int     `json:"mistake"`
	Blunders     int     `json:"blunder"`
}

// Headline is the first thing to tell a seat's player.
type Headline struct {
	Seat string `json:"seat"`
	Kind Kind   `json:"kind"`
	// Move is the worst one, or that from which on a goal could not be stopped.
	Move int `json:"move,omitempty"`
}

// Kind names a headline, whose words are the message review.headline.KIND.
type Kind string

// The kinds. All but the first are for a seat with no graded move, and of those all but the last for one that lost.
const (
	worstMove   Kind = "worst"
	resigned    Kind = "resigned"
	timedOut    Kind = "timeout"
	unstoppable Kind = "unstoppable"
	unlucky     Kind = "unlucky"
	behind      Kind = "behind"
	outplayed   Kind = "outplayed"
	faultless   Kind = "faultless"
)

// clearLead is more of the outlook than moving first is worth.
const clearLead = 0.5

var (
	kinds  = []Kind{worstMove, unstoppable, resigned, timedOut, behind, unlucky, outplayed, faultless}
	grades = []coach.Grade{coach.Blunder, coach.Mistake, coach.Inaccuracy, ""}
)

func (a *analysis) summary() Summary {
	s := Summary{Totals: map[string]*Totals{}}
	for _, seat := range a.Setup.Seats {
		s.Totals[seat] = &Totals{}
	}
	for i, move := range a.Line {
		s.Totals[move.Seat].add(a.judged[i+1])
	}
	for _, seat := range a.Setup.Seats {
		s.Headlines = append(s.Headlines, a.headline(seat, s.Totals))
	}
	slices.SortStableFunc(s.Headlines, func(x, y Headline) int {
		return cmp.Or(slices.Index(kinds, x.Kind)-slices.Index(kinds, y.Kind), worseFirst(a.judged[x.Move], a.judged[y.Move]))
	})
	return s
}

func (t *Totals) add(judged Judged) {
	t.Luck += judged.Luck
	t.Skill -= judged.Loss
	switch judged.Grade {
	case coach.Inaccuracy:
		t.Inaccuracies++
	case coach.Mistake:
		t.Mistakes++
	case coach.Blunder:
		t.Blunders++
	}
}

// worseFirst goes by the grade before the loss, since a lopsided score makes every loss small.
func worseFirst(x, y Judged) int {
	return cmp.Or(slices.Index(grades, x.Grade)-slices.Index(grades, y.Grade), cmp.Compare(y.Loss, x.Loss))
}

func (a *analysis) headline(seat string, totals map[string]*Totals) Headline {
	worst, forced := 0, 0
	for i, move := range a.Line {
		judged := a.judged[i+1]
		if move.Seat == seat && judged.Grade != "" && worseFirst(judged, a.judged[worst]) < 0 {
			worst = i + 1
		}
		if judged.ForcedFrom > 0 && move.Goal != seat {
			forced = judged.ForcedFrom
		}
	}
	switch {
	case worst > 0:
		return Headline{seat, worstMove, worst}
	case a.Result == nil || len(a.Result.Winners) == 0 || slices.Contains(a.Result.Winners, seat):
		return Headline{Seat: seat, Kind: faultless}
	case forced > 0:
		return Headline{seat, unstoppable, forced}
	}
	return Headline{Seat: seat, Kind: a.whyLost(seat, totals)}
}

// whyLost explains a loss in which no single move is to blame.
func (a *analysis) whyLost(seat string, totals map[string]*Totals) Kind {
	winner, start := a.Result.Winners[0], a.judged[0].Outlook
	switch {
	case a.Result.Reason == match.ByResignation, a.Result.Reason == match.ByAbsence:
		return resigned
	case a.Result.Reason == match.ByTimeout:
		return timedOut
	case totals[winner].Luck > totals[seat].Luck:
		return unlucky
	case start[winner] > start[seat]+clearLead:
		return behind
	}
	return outplayed
}
