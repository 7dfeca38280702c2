package table

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/record"
)

func cleanName(name string) (string, error) {
	name = record.CleanName(name)
	if utf8.RuneCountInString(name) > record.MaxName {
		return "", refuse(Invalid, "bad-name", "a name has at most %d characters", record.MaxName)
	}
	return name, nil
}

func botSitter(level int) (Sitter, error) {
	if level < 1 || level > game.MaxLevel {
		return Sitter{}, refuse(Invalid, "bad-players", "a bot's level is 1 to %d, not %d", game.MaxLevel, level)
	}
	return Sitter{Kind: Bot, Level: level}, nil
}

// openSeat returns the named seat if it is open, or the first open one.
func (m *match) openSeat(named string) (*seat, error) {
	if m.result != nil {
		return nil, errOver
	}
	if named != "" && m.seat(named) == nil {
		return nil, unknownSeat(named, m.setup.Seats)
	}
	for _, s := range m.seats {
		if s.Kind == Open && (named == "" || named == s.name) {
			return s, nil
		}
	}
	return nil, refuse(Invalid, "seat-taken", "%s is taken", cmp.Or(named, "every seat"))
}

func unknownSeat(name string, seats []string) *Refusal {
	return refuse(Invalid, "bad-players", "unknown seat %.20q: the seats are %s", name, strings.Join(seats, ", "))
}

// rejoins reports whether an action asks for a seat that the player has already.
func (m *match) rejoins(player string, a Action) bool {
	held := m.seatsOf(player)
	return a.Action == "join" && (slices.Contains(held, a.Seat) || a.Seat == "" && len(held) > 0 && (player != m.host || !m.hasOpenSeat()))
}

func (t *Table) join(player string, a Action) (Event, error) {
	if slices.Contains(t.unseated, player) {
		return Event{}, refuse(Forbidden, "unseated", "the host has taken you off this table")
	}
	s, err := t.openSeat(a.Seat)
	if err != nil {
		return Event{}, err
	}
	if player != t.host && len(t.seatsOf(player)) > 0 {
		return Event{}, refuse(Invalid, "seated-already", "a guest holds one seat; leave yours to take another")
	}
	name, err := cleanName(a.Name)
	if err != nil {
		return Event{}, err
	}
	e := Event{Type: Seated, Seat: s.name, Sitter: &Sitter{Kind: Person, Name: name}}
	if a.Seed != "" && !t.seededBy(player) {
		e.Seed, err = a.Seed, t.checkSeed(player, a.Seed)
	}
	return e, err
}

// maySeatBots is true of the host, and of the guests once the host has gone.
func (t *Table) maySeatBots(player string) bool {
	return player == t.host || len(t.seatsOf(player)) > 0 && t.gone(t.host)
}

func (t *Table) seatBot(_ string, a Action) (Event, error) {
	s, err := t.openSeat(a.Seat)
	if err != nil {
		return Event{}, err
	}
	sitter, err := botSitter(cmp.Or(a.Level, standInLevel))
	return Event{Type: Seated, Seat: s.name, Sitter: &sitter}, err
}
