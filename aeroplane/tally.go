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
	return Tally{ExtraRoll: m.afterSix, Finished: slices.Clone(m.order[:m.position.finished().len()])}
}

// WithTally returns the match with its tally replaced. It refuses one whose
// finished seats are not those of the position.
func (m Match) WithTally(t Tally) (Match, error) {
	if finished := m.position.finished().list(); !slices.Equal(slices.Sorted(slices.Values(t.Finished)), finished) {
		return m, fmt.Errorf("the finished seats are %v, not %v", finished, t.Finished)
	}
	m.afterSix = t.ExtraRoll
	copy(m.order[:], t.Finished)
	return m, nil
}
