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
	if m.online() && m.rolledSince(m.line[last]) {
		return Event{}, refuse(Invalid, "rolled-since", "between devices, a move can be taken back only before the next roll")
	}
	return m.takingBack(last), nil
}

// takingBack is the event that withdraws the line from an index on.
func (m *match) takingBack(from int) Event {
	move, before := m.event(m.line[from]), m.event(1)
	if from > 0 {
		before = m.event(m.line[from-1])
	}
	return Event{Type: TakenBack, Seat: move.Seat, BackTo: move.Seq, Roll: move.Roll, Standing: before.Standing}
}

// lastChoiceOf returns the index in the line of the last move that a player
// made in person, or -1. A pass is not a choice.
func (m *match) lastChoiceOf(player string) int {
	for i, seq := range slices.Backward(m.line) {
		if e := m.event(seq); e.player == player && m.seat(e.Seat).plays(player) && !game.Pass(e.Move) {
			return i
		}
	}
	return -1
}

func (m *match) rolledSince(seq int) bool {
	return slices.ContainsFunc(m.events[seq:], func(e Event) bool { return e.Type == Rolled })
}
