// Package match is what a match is: its events, what they add up to, which event
// an action causes at a given time, and its record. It does no I/O and reads no
// clock, so the server's tables, the terminal and the arena all play by it.
package match

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
)

// Status is the stage that a match is in.
type Status string

// The statuses.
const (
	StatusWaiting Status = "waiting"
	StatusPlaying Status = "playing"
	StatusPaused  Status = "paused"
	StatusOver    Status = "over"
)

// Match is what a log adds up to. It never changes, so goroutines may share it.
// The zero Match has no events.
type Match struct {
	Game  game.Game
	Setup Setup
	// Host is the player who made the match. A tournament's has none.
	Host  string
	Seats Seats

	// Seq counts the events. AdvancedSeq is the last one that changed what is to be played, or by whom.
	Seq, AdvancedSeq int
	Standing         game.Standing
	// Roll has been thrown and not yet played, or is 0.
	Roll int
	// Played is set once there has been a roll or a move.
	Played bool
	Result *Result
	// RematchID names the match that followed this one.
	RematchID string

	CreatedAt, UpdatedAt, EndedAt time.Time

	// state is nil if the standing came from a stored event.
	state   game.State
	dice    rolls
	times   times
	history history
	// unseated players may not join again.
	unseated []string
	// unwilling players have said no to a rematch, and are not invited to one.
	unwilling []string
	// gathering is set while a rematch waits for its people.
	gathering bool
	pause     *pause
	proposal  *proposal
	// proposals counts each player's.
	proposals counts
	// enteredPlaces come with a result that is ByEntry.
	enteredPlaces map[string]int
}

// counts is by player. It is copied on each change, since matches share it.
type counts map[string]int

func (c counts) with(player string, count int) counts {
	changed := counts{}
	maps.Copy(changed, c)
	changed[player] = count
	return changed
}

// Status returns the stage that the match is in.
func (m *Match) Status() Status {
	switch {
	case m.Result != nil:
		return StatusOver
	case m.Seats.HasOpen(), m.gathering && m.pause == nil:
		return StatusWaiting
	case m.pause != nil:
		return StatusPaused
	}
	return StatusPlaying
}

// Needs returns what the seat in turn must do next.
func (m *Match) Needs() game.Need {
	if m.Roll != 0 {
		return game.NeedsMove
	}
	return m.Standing.Needs
}

// InTurn returns the seat that is to act.
func (m *Match) InTurn() *Seat { return m.Seats.Named(m.Standing.Turn) }

// State returns the game's state. Apply never calls it, so that a match opens
// even if today's rules would refuse one of its positions.
func (m *Match) State() (game.State, error) {
	if m.state != nil {
		return m.state, nil
	}
	state, err := m.Game.Resume(m.Setup.Rules, m.Standing)
	if err != nil {
		return nil, fmt.Errorf("resuming from %s: %w", m.Standing.Position, err)
	}
	for _, seat := range slices.Concat(state.Sides()...) {
		if m.Seats.Named(seat) == nil {
			return nil, fmt.Errorf("the log is damaged: its position has %s, and its seats do not", seat)
		}
	}
	return state, nil
}

// Involves reports whether a player is the host or holds a seat.
func (m *Match) Involves(player string) bool {
	return player != "" && player == m.Host || len(m.Seats.HeldBy(player)) > 0
}

// checkPlaying refuses what needs a match in play.
func (m *Match) checkPlaying() error {
	switch m.Status() {
	case StatusOver:
		return errOver
	case StatusWaiting:
		return errWaiting
	case StatusPaused:
		return errPaused
	}
	return nil
}

// checkUnderWay is checkPlaying for what may also be done in a pause.
func (m *Match) checkUnderWay() error {
	if m.Status() == StatusPaused {
		return nil
	}
	return m.checkPlaying()
}
