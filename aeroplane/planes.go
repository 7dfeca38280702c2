package aeroplane

import "math/bits"

// Plane identifies a plane by its owner and its step, as the owner counts it.
type Plane struct {
	Seat Seat
	Step Step
}

// planeSet has one bit for each slot of a position's planes, seat by seat.
// Sorting moves planes between slots, so a set is good for one position only.
type planeSet uint16

func slotSet(s Seat, slot int) planeSet { return 1 << (int(s)*maxPlanes + slot) }

func (set planeSet) len() int { return bits.OnesCount16(uint16(set)) }

func (set planeSet) first() (s Seat, slot int) {
	i := bits.TrailingZeros16(uint16(set))
	return Seat(i / maxPlanes), i % maxPlanes
}

func (set planeSet) rest() planeSet { return set & (set - 1) }

func (p Position) list(set planeSet) []Plane {
	var planes []Plane
	for ; set != 0; set = set.rest() {
		s, slot := set.first()
		planes = append(planes, Plane{s, p.fleet(s).at(slot)})
	}
	return planes
}

// hasPlaneOn reports whether the mover has a plane on a step.
func (p Position) hasPlaneOn(step Step) bool {
	return p.fleet(p.turn).slotOf(step) < p.options.planesEach()
}

func (p Position) planesOn(s Seat, step Step) planeSet {
	var set planeSet
	f := p.fleet(s)
	for slot := f.slotOf(step); slot < maxPlanes && f.at(slot) == step; slot++ {
		set |= slotSet(s, slot)
	}
	return set
}

// planesOut returns the mover's planes that are neither in base nor home.
func (p Position) planesOut() planeSet {
	var set planeSet
	for slot, at := range p.fleet(p.turn).unpack() {
		if at != Base && at != Finish {
			set |= slotSet(p.turn, slot)
		}
	}
	return set
}

// sendToBase takes planes off the board.
func (p Position) sendToBase(set planeSet) Position {
	// Slots go in rising order, and sorting one into base shifts only those below it.
	for ; set != 0; set = set.rest() {
		s, slot := set.first()
		p = p.withFleet(s, p.fleet(s).with(slot, Base))
	}
	return p
}
