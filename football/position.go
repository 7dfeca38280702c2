package football

import "github.com/playfield/playfield/football/internal/board"

// A Position is where the pawns and the ball stand on a pitch, and who is to
// move. It comes from [ParsePosition] or a [Match], and obeys the rules; the
// zero Position is not usable. Positions on the same *Pitch compare with ==.
type Position struct {
	pitch *Pitch
	state board.State
}

// emptyPitch returns the position in which the kicker is to line up.
func emptyPitch(pitch *Pitch, kicker Side) Position {
	return Position{pitch, board.State{Ball: pitch.board.Centre, Turn: board.Side(kicker)}}
}

// Pitch returns the pitch that the position is on.
func (p Position) Pitch() *Pitch { return p.pitch }

// Turn returns the side that is to line up or move.
func (p Position) Turn() Side { return Side(p.state.Turn) }

// Ball returns the ball's field.
func (p Position) Ball() Field { return p.pitch.fields[p.state.Ball] }

// Pawns returns a side's keeper and then its outfield pawns, by column and then
// by row. It returns nil for a side that has not lined up.
func (p Position) Pawns(side Side) []Field {
	if team := p.state.Teams[side]; team.Placed() {
		return p.pitch.fieldsOf(team[:])
	}
	return nil
}

// NeedsLineUp reports whether the next move is a line-up.
func (p Position) NeedsLineUp() bool { return !p.state.Teams[p.state.Turn].Placed() }

// MustKick reports whether the side to move begins its turn with the ball.
func (p Position) MustKick() bool { return p.state.MustKick() }

// AppendMoves appends every legal turn to buf, without bounces, and allocates
// only if buf runs out of room; a turn on the classic pitch can have over 10,000
// moves. If no turn is legal it appends a pass. When a line-up is due it
// appends nothing: see [Position.LineUpFields].
func (p Position) AppendMoves(buf []Move) []Move {
	if p.NeedsLineUp() {
		return buf
	}
	fields := p.pitch.fields
	for choice := range p.pitch.board.Choices(p.state) {
		m, ends := NewTurn(fields[choice.From], fields[choice.To], Field{}), choice.Ends()
		for to := range ends.All() {
			buf = append(buf, m)
			buf[len(buf)-1].fields[kickTo] = fields[to]
		}
	}
	return buf
}

// Perft counts the legal sequences of depth turns, to check and time move
// generators. No turn is legal while a line-up is due, so a goal counts only
// as the last turn of a sequence.
func (p Position) Perft(depth int) uint64 {
	if depth > 0 && p.NeedsLineUp() {
		return 0
	}
	return p.pitch.board.Perft(p.state, depth)
}
