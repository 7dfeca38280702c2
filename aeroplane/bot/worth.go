package bot

import "github.com/playfield/playfield/aeroplane"

const lastRingStep aeroplane.Step = 50

// planeWorth counts a plane's progress in steps. Taking off and finishing each
// need a particular roll, so they are worth the turns spent waiting for it; for
// the same reason, the steps of the home column are all alike.
func planeWorth(step aeroplane.Step) int {
	switch {
	case step == aeroplane.Base:
		return 0
	case step <= lastRingStep:
		return 12 + int(step)
	case step < aeroplane.Finish:
		return 66
	default:
		return 80
	}
}

// side is some seats whose fortunes are counted together.
type side []aeroplane.Seat

// worth returns the mean worth of the side's seats.
func (s side) worth(p aeroplane.Position) float64 {
	total := 0
	for _, seat := range s {
		for _, step := range p.Planes(seat) {
			total += planeWorth(step)
		}
	}
	return float64(total) / float64(len(s))
}
