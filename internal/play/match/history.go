package match

import "github.com/playfield/playfield/internal/game"

// history is what a match must know of its earlier events. It holds no
// positions, so that a long match takes little more memory than a short one.
// Both lists are linked from their end, so that matches can share them.
type history struct {
	lastTurn *pastTurn
	// lastMove leads through the moves that have not been taken back.
	lastMove *pastMove
}

// pastTurn is a seat that was to act from one seq on.
type pastTurn struct {
	before *pastTurn
	seq    int
	seat   string
}

type pastMove struct {
	before       *pastMove
	seat, player string
	seq          int32
	roll         uint8
	pass         bool
}

func (h history) after(e *Event, turn string, g game.Game) history {
	if h.lastTurn == nil || h.lastTurn.seat != turn {
		h.lastTurn = &pastTurn{h.lastTurn, e.Seq, turn}
	}
	switch {
	case e.Result != nil:
		h.lastMove = nil
	case e.Type == Moved:
		h.lastMove = &pastMove{h.lastMove, e.Seat, e.Player, int32(e.Seq), uint8(e.Roll), g.IsPass(e.Move)}
	case e.Type == TakenBack:
		h.lastMove = h.move(e.BackTo).before
	}
	return h
}

// turnAt returns the seat that was to act at a seq from 1 up.
func (h history) turnAt(seq int) string {
	turn := h.lastTurn
	for turn.seq > seq {
		turn = turn.before
	}
	return turn.seat
}

// move returns the move with that seq, or nil if there is none or it has been taken back.
func (h history) move(seq int) *pastMove {
	return h.latest(func(move *pastMove) bool { return int(move.seq) == seq })
}

func (h history) latest(wanted func(*pastMove) bool) *pastMove {
	move := h.lastMove
	for move != nil && !wanted(move) {
		move = move.before
	}
	return move
}
