package aeroplane

import (
	"errors"
	"fmt"
)

// Options say who plays and by which house rules. The zero value is the
// rulebook: four players, of whom the first is still to be drawn by lot.
// Any other value comes from [ParseOptions].
type Options struct{ flags flags }

// flags packs the options into one word. Each has a field of bits that indexes
// its values in the settings table, where the default comes first.
type flags uint32

const (
	jumpForced flags = 1 << iota
	jumpOff
	flightJumpOn
	finishOver
	takeoffSix
	takeoffEven
	teamsOn
	crossingOn
	squadronPass
	thirdSixBase
	placesOn
	reboundFly

	jumpField    = jumpForced | jumpOff
	takeoffField = takeoffSix | takeoffEven

	planesField flags = 0b11 << 12   // their number, except that four is zero
	firstField  flags = 0b111 << 16  // zero for lot, or one more than the seat
	emptyField  flags = 0b1111 << 20 // the seatSet that does not play

	// routeOptions shape a route across an empty board. They are the lowest
	// bits, so that they can index a table.
	routeOptions = jumpField | flightJumpOn | finishOver
)

func (o Options) has(f flags) bool { return o.flags&f != 0 }

func (o Options) get(field flags) int { return int(o.flags & field / (field & -field)) }

func (o *Options) put(field flags, value int) {
	o.flags = o.flags&^field | flags(value)*(field&-field)
}

// takeoffRolls has a bit for each roll that brings a plane out, by takeoffField.
var takeoffRolls = [4]uint8{1<<5 | 1<<6, 1 << 6, 1<<2 | 1<<4 | 1<<6}

// Seats returns the seats in play, clockwise from blue.
func (o Options) Seats() []Seat { return o.seats().list() }

// First returns the seat that starts. It reports false if that is still to be
// drawn by lot.
func (o Options) First() (Seat, bool) {
	if !o.has(firstField) {
		return 0, false
	}
	return Seat(o.get(firstField) - 1), true
}

// Teams reports whether opposite seats are partners.
func (o Options) Teams() bool { return o.has(teamsOn) }

func (o Options) empty() seatSet { return seatSet(o.get(emptyField)) }
func (o Options) seats() seatSet { return allSeats &^ o.empty() }

func (o Options) planesEach() int { return (o.get(planesField)-1)&(maxPlanes-1) + 1 }

func (o *Options) setPlanesEach(n int) { o.put(planesField, n%maxPlanes) }

// stuck returns the steps that no plane leaves with a roll: the finish, and the
// base unless the roll takes off. It has no branches, since a roll cannot be predicted.
func (o Options) stuck(roll int) stepSet {
	return Finish.set() | Base.set()&^stepSet(takeoffRolls[o.flags&takeoffField/takeoffSix]>>(roll&7))
}

func (o Options) playsForPlaces() bool { return o.has(placesOn) && !o.Teams() }

// side returns s and its partner, if it has one.
func (o Options) side(s Seat) seatSet {
	if o.Teams() {
		return s.set() | s.opposite().set()
	}
	return s.set()
}

func (o Options) firstIsAbsent() bool {
	first, named := o.First()
	return named && o.empty().has(first)
}

// check finds options that contradict each other.
func (o Options) check() error {
	if o.Teams() && o.empty() != 0 {
		return errors.New("teams=on needs all four seats")
	}
	if o.firstIsAbsent() {
		first, _ := o.First()
		return fmt.Errorf("first=%v names an empty seat", first)
	}
	return nil
}
