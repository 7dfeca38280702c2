package aeroplane

import (
	"errors"
	"fmt"
)

// Options say who plays and by which house rules. The zero value is the
// rulebook: four players, of whom the first is still to be drawn by lot.
// Any other value comes from [ParseOptions].
type Options struct {
	empty seatSet

	first, teams, planes, takeoff, jump, flightJump choice
	crossing, squadron, thirdSix, finish, places    choice
}

// choice indexes an option's values in the settings table, where the default
// comes first.
type choice uint8

const (
	lot          choice = 0
	on           choice = 1
	jumpChoice   choice = 0
	jumpForced   choice = 1
	jumpOff      choice = 2
	squadronPass choice = 1
	thirdSixBase choice = 1
	finishOver   choice = 1
)

// takeoffRolls has a bit for each roll that brings a plane out, by choice.
var takeoffRolls = [...]uint8{1<<5 | 1<<6, 1 << 6, 1<<2 | 1<<4 | 1<<6}

// Seats returns the seats in play, clockwise from blue.
func (o Options) Seats() []Seat { return o.seats().list() }

// First returns the seat that starts. It reports false if that is still to be
// drawn by lot.
func (o Options) First() (Seat, bool) {
	if o.first == lot {
		return 0, false
	}
	return Seat(o.first - 1), true
}

// Teams reports whether opposite seats are partners.
func (o Options) Teams() bool { return o.teams == on }

func (o Options) seats() seatSet { return allSeats &^ o.empty }

// The choice for planes is their number, except that the default is zero.
func (o Options) planesEach() int {
	if o.planes == 0 {
		return maxPlanes
	}
	return int(o.planes)
}

func (o *Options) setPlanesEach(n int) { o.planes = choice(n % maxPlanes) }

func (o Options) takesOff(roll int) bool { return takeoffRolls[o.takeoff]>>roll&1 != 0 }

func (o Options) playsForPlaces() bool { return o.places == on && !o.Teams() }

// side returns s and its partner, if it has one.
func (o Options) side(s Seat) seatSet {
	if o.Teams() {
		return s.set() | s.opposite().set()
	}
	return s.set()
}

func (o Options) firstIsAbsent() bool {
	first, named := o.First()
	return named && o.empty.has(first)
}

// check finds options that contradict each other.
func (o Options) check() error {
	if o.Teams() && o.empty != 0 {
		return errors.New("teams=on needs all four seats")
	}
	if o.firstIsAbsent() {
		first, _ := o.First()
		return fmt.Errorf("first=%v names an empty seat", first)
	}
	return nil
}
