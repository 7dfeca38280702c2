// Package spec has the constants and helpers that the bots, the coach and the
// tools of Aeroplane Chess share, and that package aeroplane keeps out of its API.
package spec

import "github.com/playfield/playfield/aeroplane"

// The numbers that the rules fix.
const (
	Seats        = 4
	DieFaces     = 6
	MaxMoves     = 8 // for one roll
	RingFields   = 52
	LastRingStep = 50
)

// RingField numbers the ring alike for all seats. A start spot counts as the field before step 1.
func RingField(seat aeroplane.Seat, step aeroplane.Step) int {
	return (int(seat)*RingFields/Seats + int(step)) % RingFields
}

// SideOf returns the same seat for both partners of a team, and otherwise the seat itself.
func SideOf(p aeroplane.Position, seat aeroplane.Seat) aeroplane.Seat {
	if p.Options().Teams() {
		return seat % 2
	}
	return seat
}

// Must unwraps the result of a call that fails only by a mistake in the program.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// NewMatch starts a match with options that are known to be valid.
func NewMatch(options string, first aeroplane.Seat) aeroplane.Match {
	return Must(aeroplane.NewMatch(Must(aeroplane.ParseOptions(options + ",first=" + first.String()))))
}
