package table

import (
	"slices"

	"github.com/playfield/playfield/internal/game"
)

// takeBack withdraws the player's last move and all that followed it. The move
// keeps its roll.
func (m *match) takeBack(player string) (Event, error) {
	if err := m.checkPlaying(); err != nil {
		return Event{}, err
	}
	if m.setup.RealDice && len(m.line) > 0 {
		return m.takeBackOne(), nil
	}
	last := m.lastChoiceOf(player)
	if last < 0 {
		return Event{}, refuse(Invalid, "nothing-to-take-back", "you have no move to take back")
	}
	if m.online() && m.rolledSince(int(m.line[last].seq)) {
		return Event{}, refuse(Invalid, "rolled-since", "between devices, a move can be taken back only before the next roll")
	}
	return m.takingBack(last), nil
}

// takingBack is the event that withdraws the line from an index on. It gets its standing when it is committed.
func (m *match) takingBack(from int) Event {
	move := m.line[from]
	return Event{Type: TakenBack, Seat: m.seats[move.seat].name, BackTo: int(move.seq), Roll: int(move.roll)}
}

// standingBefore reads what a move of the line was played from.
func (t *Table) standingBefore(move int) (game.Standing, error) {
	seq := 1
	if i := t.inLine(move); i > 0 {
		seq = int(t.line[i-1].seq)
	}
	events, err := t.after(seq - 1).events()
	if err != nil {
		return game.Standing{}, err
	}
	return events[0].Standing, nil
}

// lastChoiceOf returns the index in the line of the last move that a player
// made in person, or -1. A pass is not a choice.
func (m *match) lastChoiceOf(player string) int {
	for i, move := range slices.Backward(m.line) {
		if m.movers[move.mover] == player && m.seats[move.seat].plays(player) && !move.pass {
			return i
		}
	}
	return -1
}

func (m *match) rolledSince(seq int) bool { return m.lastRollSeq > seq }
