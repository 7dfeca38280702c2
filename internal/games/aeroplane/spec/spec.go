// Package spec has the facts of Aeroplane Chess that the bots and the coach
// share, and that package aeroplane keeps out of its API.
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
