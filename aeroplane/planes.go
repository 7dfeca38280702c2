package aeroplane

import (
	"math/bits"
	"slices"
)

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

func (p *Position) list(set planeSet) []Plane {
	var planes []Plane
	for ; set != 0; set = set.rest() {
		s, slot := set.first()
		planes = append(planes, Plane{s, p.planes[s][slot]})
	}
	return planes
}

// slotOf returns the slot of one of the mover's planes on a step, or -1.
func (p *Position) slotOf(step Step) int {
	return slices.Index(p.planes[p.turn][:p.options.planesEach()], step)
}

func (p *Position) planesOn(s Seat, step Step) planeSet {
	var set planeSet
	for slot, at := range &p.planes[s] {
		if at == step {
			set |= slotSet(s, slot)
		}
	}
	return set
}

// planesOut returns the mover's planes that are neither in base nor home.
func (p *Position) planesOut() planeSet {
	var set planeSet
	for slot, at := range &p.planes[p.turn] {
		if at != Base && at != Finish {
			set |= slotSet(p.turn, slot)
		}
	}
	return set
}

// sendToBase takes planes off the board.
func (p *Position) sendToBase(set planeSet) {
	if set == 0 {
		return
	}
	for ; set != 0; set = set.rest() {
		s, slot := set.first()
		p.planes[s][slot] = Base
	}
	for s := range Seat(seatCount) {
		p.sort(s)
	}
}
