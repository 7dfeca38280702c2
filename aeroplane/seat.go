package aeroplane

import (
	"fmt"
	"math/bits"
	"slices"
)

// Seat is a player's colour and corner of the board.
type Seat int8

// The seats, in the order of play: clockwise from the bottom left.
const (
	Blue Seat = iota
	Yellow
	Green
	Red
)

const seatCount = 4

var seatNames = [seatCount]string{"blue", "yellow", "green", "red"}

// ParseSeat returns the seat called "blue", "yellow", "green" or "red".
func ParseSeat(name string) (Seat, error) {
	i := slices.Index(seatNames[:], name)
	if i < 0 {
		return 0, fmt.Errorf("unknown seat %q: want blue, yellow, green or red", name)
	}
	return Seat(i), nil
}

// String returns the seat's name in lower case.
func (s Seat) String() string {
	if s < 0 || s >= seatCount {
		return fmt.Sprintf("Seat(%d)", int8(s))
	}
	return seatNames[s]
}

func (s Seat) next() Seat     { return (s + 1) & (seatCount - 1) }
func (s Seat) opposite() Seat { return (s + 2) & (seatCount - 1) }

// seatSet has one bit for each seat.
type seatSet uint8

const allSeats seatSet = 1<<seatCount - 1

func (s Seat) set() seatSet { return 1 << uint8(s) }

func (set seatSet) has(s Seat) bool { return set&s.set() != 0 }
func (set seatSet) len() int        { return bits.OnesCount8(uint8(set)) }

func (set seatSet) list() []Seat {
	var seats []Seat
	for s := range Seat(seatCount) {
		if set.has(s) {
			seats = append(seats, s)
		}
	}
	return seats
}
