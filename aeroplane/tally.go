package aeroplane

import (
	"fmt"
	"slices"
)

// Tally is what a [Match] knows beside its position. With the options and the
// position, it is all that must be stored to go on with a match later.
type Tally struct {
	ExtraRoll bool   // the next roll is the one that a 6 earned
	Finished  []Seat // the seats with every plane home, earliest first
}

// Tally returns what the match knows beside its position.
func (m Match) Tally() Tally {
	return Tally{ExtraRoll: m.afterSix, Finished: m.finishers()}
}

// WithTally returns the match with its tally replaced. It refuses one that
// contradicts the position.
func (m Match) WithTally(t Tally) (Match, error) {
	if finished := m.position.finished().list(); !slices.Equal(slices.Sorted(slices.Values(t.Finished)), finished) {
		return m, fmt.Errorf("the finished seats are %v, not %v", finished, t.Finished)
	}
	// A position shows a 6 by a perch, and with third-six=base it shows every 6.
	shown := MatchFrom(m.position).afterSix
	if known := shown || m.position.options.has(thirdSixBase) || m.Over(); known && t.ExtraRoll != shown {
		return m, fmt.Errorf("an extra roll is %t at %v, not %t", shown, m.position, t.ExtraRoll)
	}
	m.afterSix, m.order = t.ExtraRoll, orderOf(t.Finished)
	return m, nil
}
