package table

import (
	"fmt"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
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

// match is what a log adds up to. Only apply changes it.
type match struct {
	past

	game  game.Game
	setup Setup
	host  string
	seats []*seat
	// unseated players may not join again.
	unseated []string

	standing game.Standing
	state    game.State // Nil after reading a log, until rules asks for it.
	roll     int        // Thrown and not yet played.
	rolls    int
	seeds    []seed
	rethrown bool

	// advanceSeq is the last event that advances play.
	advanceSeq int

	played, gathering bool
	pause             *pause
	ask               *ask
	result            *Result
	rematch           string

	clockSpent, turnSpent time.Duration
}

type seed struct{ player, text string }

type seat struct {
	Sitter
	name     string
	holder   string
	standIn  bool
	resigned bool
}

// plays reports whether a person's actions count for this seat.
func (s *seat) plays(player string) bool { return s.holder == player && player != "" && !s.resigned }

func (s *seat) botPlays() bool { return s.Kind == Bot || s.standIn || s.resigned }

func (s *seat) seat(sitter Sitter, player string) {
	*s = seat{name: s.name, Sitter: sitter}
	if sitter.Kind == Person {
		s.holder = player
	}
}

func (m *match) seat(name string) *seat {
	for _, s := range m.seats {
		if s.name == name {
			return s
		}
	}
	return nil
}

// seatsOf lists the seats that a player holds, resigned ones too.
func (m *match) seatsOf(player string) []string {
	var names []string
	for _, s := range m.seats {
		if s.Kind == Person && s.holder == player {
			names = append(names, s.name)
		}
	}
	return names
}

// people lists the players who hold a seat, each once.
func (m *match) people() []string {
	var players []string
	for _, s := range m.seats {
		if s.Kind == Person && !slices.Contains(players, s.holder) {
			players = append(players, s.holder)
		}
	}
	return players
}

func (m *match) hasOpenSeat() bool {
	return slices.ContainsFunc(m.seats, func(s *seat) bool { return s.Kind == Open })
}

// online reports whether the match is, or is to be, played between devices.
func (m *match) online() bool { return m.hasOpenSeat() || len(m.people()) > 1 }

func (m *match) status() Status {
	switch {
	case m.result != nil:
		return StatusOver
	case m.hasOpenSeat(), m.gathering:
		return StatusWaiting
	case m.pause != nil:
		return StatusPaused
	}
	return StatusPlaying
}

func (m *match) needs() game.Need {
	if m.roll != 0 {
		return game.NeedsMove
	}
	return m.standing.Needs
}

// rules returns the game's state. Reading a log never calls it, so that a match
// opens even if today's rules would refuse one of its positions.
func (m *match) rules() (game.State, error) {
	if m.state == nil {
		state, err := m.game.Resume(m.setup.Rules, m.standing)
		if err != nil {
			return nil, fmt.Errorf("resuming from %s: %w", m.standing.Position, err)
		}
		m.state = state
	}
	return m.state, nil
}

// checkFits refuses an event of a damaged log, which apply could not follow.
func (m *match) checkFits(e Event) error {
	var fits bool
	switch e.Type {
	case Created:
		fits = e.Setup != nil && slices.Contains(e.Setup.Seats, e.Turn)
	case Seated:
		fits = m.seat(e.Seat) != nil && e.Sitter != nil
	case Moved:
		fits = m.seat(e.Seat) != nil && m.seat(e.Turn) != nil
	case TakenBack:
		fits = m.inLine(e.BackTo) >= 0 && m.seat(e.Turn) != nil
	case HandedOver, Returned, Resigned:
		fits = m.seat(e.Seat) != nil
	default:
		fits = true
	}
	if e.Position != "" && e.Type != Created {
		fits = fits && m.seat(e.Turn) != nil
	}
	if !fits || (e.Type == Created) != (m.seq() == 0) || e.Seq != m.seq()+1 {
		return fmt.Errorf("event %d is damaged", m.seq()+1)
	}
	return nil
}

func (m *match) apply(e Event) error {
	if err := m.checkFits(e); err != nil {
		return err
	}
	m.charge(time.Duration(e.SpentMS) * time.Millisecond)
	if e.Type == Created {
		if err := m.create(e); err != nil {
			return err
		}
	}
	m.applyToPlay(e)
	m.applyToSeats(e)
	m.applyToAsk(e)
	if e.Position != "" {
		m.standing, m.state, m.turnSpent = e.Standing, e.state, 0
	}
	if e.advances() {
		m.advanceSeq = e.Seq
	}
	if e.Result != nil {
		m.result = e.Result
	}
	m.remember(&e)
	return nil
}

func (m *match) create(e Event) (err error) {
	m.setup, m.host = *e.Setup, e.player
	for _, name := range m.setup.Seats {
		s := &seat{name: name}
		s.seat(m.setup.Sitters[name], e.player)
		m.seats = append(m.seats, s)
	}
	if m.game, err = games.Find(m.setup.Game); err != nil {
		return err
	}
	for _, drawing := range m.game.Info().Pitches {
		if drawing == m.setup.Pitch {
			m.setup.Pitch = drawing // One copy serves all matches.
		}
	}
	return nil
}

func (m *match) applyToPlay(e Event) {
	switch e.Type {
	case Seeded:
		m.seeds = append(m.seeds, seed{e.player, e.Seed})
	case Rolled:
		m.played, m.roll = true, e.Roll
		m.rolls++
	case Moved:
		m.played, m.roll = true, 0
	case TakenBack:
		m.rethrown = m.rethrown || m.rolledSince(e.BackTo)
		m.roll = e.Roll
	case Created, Started:
		m.gathering = e.Type == Created && m.setup.Gather
	case Paused:
		m.applyPause(e)
	case Resumed:
		m.pause = nil
	case Rematched:
		m.rematch = e.Rematch
	}
}

func (m *match) applyToSeats(e Event) {
	s := m.seat(e.Seat)
	switch e.Type {
	case Seated:
		if s.Kind == Person && s.holder != e.player {
			m.unseated = append(m.unseated, s.holder)
		}
		s.seat(*e.Sitter, e.player)
		m.turnSpent = 0
		if e.Seed != "" {
			m.seeds = append(m.seeds, seed{e.player, e.Seed})
		}
	case HandedOver, Returned:
		s.standIn = e.Type == HandedOver
	case Resigned:
		s.resigned, s.standIn = true, false
	}
}
