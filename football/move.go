package football

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// A Move is a line-up or a turn: a run, a kick, both, or a pass. It belongs to
// no particular position and need not be legal. The zero Move is a pass.
//
// A kick may name its bounces. That makes it a different value, but the same
// move: [Position.AppendMoves] lists it once, without them.
type Move struct {
	// A line-up's pawns or a turn's parts share the space, since a list of
	// moves can be ten thousand long.
	fields [board.TeamSize]Field
	lineUp bool
}

// The places of a turn's parts in Move.fields.
const (
	runFrom = iota
	runTo
	kickTo
	firstBounce
)

// NewTurn returns the turn that runs from one field to another and then kicks
// the ball to a third. Zero fields leave out the run or the kick.
func NewTurn(from, to, kick Field) Move {
	return Move{fields: [board.TeamSize]Field{runFrom: from, runTo: to, kickTo: kick}}
}

// NewLineUp returns the line-up with those pawns. The outfield's order is free.
func NewLineUp(keeper Field, outfield [4]Field) Move {
	slices.SortFunc(outfield[:], compareFields)
	m := Move{lineUp: true}
	m.fields[board.Keeper] = keeper
	copy(m.fields[board.Keeper+1:], outfield[:])
	return m
}

// IsPass reports whether m is a pass.
func (m Move) IsPass() bool { return m == Move{} }

// LineUp returns the pawns of a line-up, keeper first, and whether m is one.
func (m Move) LineUp() (pawns []Field, ok bool) {
	if !m.lineUp {
		return nil, false
	}
	return slices.Clone(m.fields[:]), true
}

// Run returns where a pawn starts and stops, and whether m has a run.
func (m Move) Run() (from, to Field, ok bool) {
	if m.lineUp {
		return Field{}, Field{}, false
	}
	from, to = m.fields[runFrom], m.fields[runTo]
	return from, to, !from.IsZero() || !to.IsZero()
}

// Kick returns where the ball stops, and whether m has a kick.
func (m Move) Kick() (to Field, ok bool) {
	if m.lineUp {
		return Field{}, false
	}
	return m.fields[kickTo], !m.fields[kickTo].IsZero()
}

// Bounces returns the blue fields that the kick names, if any.
// [Position.Routes] finds a route for a kick that names none.
func (m Move) Bounces() []Field {
	var bounces []Field
	for _, f := range m.fields[firstBounce:] {
		if !m.lineUp && !f.IsZero() {
			bounces = append(bounces, f)
		}
	}
	return bounces
}
