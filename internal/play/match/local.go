package match

import (
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
)

// LocalPlayer holds all the people's seats in a Local.
const LocalPlayer = "local"

// Local is a match that one process plays or reads alone, with all its events in memory.
type Local struct {
	*Match
	Events []Event
	// Start and Current are the game's first and present state.
	Start, Current game.State
	// Line has the moves that have not been taken back.
	Line []PlayedMove
}

// PlayedMove is a move with the states around it.
type PlayedMove struct {
	game.Played
	Seat          string
	Before, After game.State
	// Comment is what a person has written beside the move in a record.
	Comment string
	seq     int
}

// NewLocal begins a match.
func NewLocal(setup Setup, start game.State) (*Local, error) {
	l := &Local{Match: new(Match), Start: start}
	return l, l.Add(Create(LocalPlayer, setup, start, time.Time{}))
}

// Referee decides with the clocks running and everybody present.
func (l *Local) Referee(elapsed time.Duration) Referee {
	return Referee{Match: l.Match, Elapsed: elapsed, Running: true, Presence: l, Past: l}
}

// Attendance implements Presence.
func (*Local) Attendance(string) Attendance { return Attendance{Present: true, Seen: true} }

// Event implements Past.
func (l *Local) Event(seq int) (Event, error) { return l.Events[seq-1], nil }

// Add applies an event from the match's Referee.
func (l *Local) Add(e Event) error {
	next, err := l.Apply(e)
	if err != nil {
		return err
	}
	state, err := next.State()
	if err != nil {
		return err
	}
	switch e.Type {
	case Moved:
		l.Line = append(l.Line, PlayedMove{Played: e.played, Seat: e.Seat, Before: l.Current, After: state, seq: e.Seq})
	case TakenBack:
		l.Line = slices.Clip(l.Line[:slices.IndexFunc(l.Line, func(move PlayedMove) bool { return move.seq == e.BackTo })])
	}
	l.Match, l.Current, l.Events = next, state, append(l.Events, e)
	return nil
}

// Forfeit has some seats of a match between bots resign together, which ends it.
func (l *Local) Forfeit(seats []string) error {
	for i, seat := range seats {
		e := Event{Type: Resigned, Seat: seat}
		if i == len(seats)-1 {
			e = l.resignation(l.Current, seat)
		}
		if err := l.Add(l.Referee(0).stamp(e)); err != nil {
			return err
		}
	}
	return nil
}
