package football

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// LineUpFields returns where the side that is to line up may put its keeper and
// its outfield pawns. If it kicks off, outfield includes the centre, and one
// pawn must stand there. Both lists are nil when no line-up is due.
func (p Position) LineUpFields() (keeper, outfield []Field, kicksOff bool) {
	if !p.NeedsLineUp() {
		return nil, nil, false
	}
	b := p.pitch.board
	half := b.Half[p.state.Turn]
	if p.kicksOff() {
		half.Add(b.Centre)
	}
	return p.pitch.fieldsIn(b.Area[p.state.Turn]), p.pitch.fieldsIn(half), p.kicksOff()
}

// kicksOff needs no state of its own, because the kicker lines up first.
func (p Position) kicksOff() bool { return !p.state.Teams[p.state.Turn.Other()].Placed() }

func (p Position) lineUp(pawns []Field) (Position, error) {
	if err := p.checkLineUp(pawns); err != nil {
		return p, err
	}
	for i, f := range pawns {
		p.state.Teams[p.state.Turn][i] = p.pitch.cell(f)
	}
	p.state.Turn = p.state.Turn.Other()
	return p, nil
}

func (p Position) checkLineUp(pawns []Field) error {
	if !p.NeedsLineUp() {
		return lineUpNotDue.at(Field{})
	}
	b, side := p.pitch.board, p.state.Turn
	keeper, outfield, centre := pawns[0], pawns[1:], p.pitch.fields[b.Centre]
	if !b.Area[side].Has(p.pitch.cell(keeper)) {
		return keeperOutsideArea.at(keeper)
	}
	for i, f := range outfield {
		switch c := p.pitch.cell(f); {
		case slices.Contains(outfield[:i], f):
			return sharedField.at(f)
		case f == centre && !p.kicksOff():
			return centreNotYours.at(f)
		case f == centre || b.Half[side].Has(c):
		case c == board.None || p.pitch.Kind(f) == Plain:
			return outsideOwnHalf.at(f)
		default:
			return notPlainField.at(f)
		}
	}
	if p.kicksOff() && !slices.Contains(outfield, centre) {
		return centreEmpty.at(centre)
	}
	return nil
}
