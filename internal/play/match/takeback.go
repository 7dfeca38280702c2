package match

import (
	"slices"

	"github.com/playfield/playfield/internal/game"
)

// TakeBack returns the event that grants a player's take-back, without asking anybody.
func (r Referee) TakeBack(player string) (Event, error) { return r.complete(r.takeBack(player)) }

// MayTakeBack reports whether a player has a move that could be taken back.
func (m *Match) MayTakeBack(player string) bool {
	_, err := m.takeBack(player)
	return err == nil && len(m.Seats.HeldBy(player)) > 0 && m.Policy().TakeBacks
}

// takeBack withdraws the last move that a player made in person, a pass aside,
// and all that followed it. The move keeps its roll.
func (m *Match) takeBack(player string) (Event, error) {
	if err := m.checkPlaying(); err != nil && !m.mayReopen() {
		return Event{}, err
	}
	// A wrong number from a real die may be behind anybody's move, so each can be withdrawn.
	move := m.history.latest(func(move *pastMove) bool {
		return m.Setup.RealDice || move.player == player && m.Seats.Named(move.seat).playedBy(player) && !move.pass
	})
	switch {
	case move == nil:
		return Event{}, invalid("nothing-to-take-back", "you have no move to take back")
	case m.Seats.Online() && m.dice.lastSeq > int(move.seq):
		return Event{}, invalid("rolled-since", "between devices, a move can be taken back only before the next roll")
	}
	e := Event{Type: TakenBack, Seat: move.seat, BackTo: int(move.seq), Roll: int(move.roll)}
	if m.Setup.RealDice && (move.pass || m.Seats.Named(move.seat).BotPlays()) {
		e.Roll = 0 // With the same number, the same move would be made again.
	}
	return e, nil
}

// StandingMoves returns the moves among some events, without those that were taken back.
func StandingMoves(events []Event) (line []Event) {
	for _, e := range events {
		switch e.Type {
		case Moved:
			line = append(line, e)
		case TakenBack:
			line = slices.DeleteFunc(line, func(moved Event) bool { return moved.Seq >= e.BackTo })
		}
	}
	return line
}

// mayReopen reports whether a wrong number from a real die may have ended the match.
func (m *Match) mayReopen() bool {
	return m.Setup.RealDice && m.Result != nil && m.Result.Reason == ByPlay && m.RematchID == ""
}

// standingBefore reads the position that a move was played from.
func (r Referee) standingBefore(move int) (game.Standing, error) {
	seq := 1
	if before := r.history.move(move).before; before != nil {
		seq = int(before.seq)
	}
	e, err := r.Past.Event(seq)
	return e.Standing, err
}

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
	// auto is set if a bot made the move for a person.
	pass, auto bool
}

func (h history) after(e *Event, turn string, g game.Game) history {
	if h.lastTurn == nil || h.lastTurn.seat != turn {
		h.lastTurn = &pastTurn{h.lastTurn, e.Seq, turn}
	}
	switch e.Type {
	case Moved:
		h.lastMove = &pastMove{h.lastMove, e.Seat, e.Player, int32(e.Seq), uint8(e.Roll), g.IsPass(e.Move), e.Auto != ""}
	case TakenBack:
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
