package table

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/record"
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
	return a.Action == "join" && (slices.Contains(held, a.Seat) || a.Seat == "" && len(held) > 0 && !m.hasOpenSeat())
}

func (t *Table) join(player string, a Action) (Event, error) {
	if slices.Contains(t.unseated, player) {
		return Event{}, refuse(Forbidden, "unseated", "the host has taken you off this table")
	}
	s, err := t.openSeat(a.Seat)
	if err != nil {
		return Event{}, err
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

func (t *Table) seatBot(_ string, a Action) (Event, error) {
	s, err := t.openSeat(a.Seat)
	if err != nil {
		return Event{}, err
	}
	sitter, err := botSitter(cmp.Or(a.Level, standInLevel))
	return Event{Type: Seated, Seat: s.name, Sitter: &sitter}, err
}

func (t *Table) unseat(_ string, a Action) (Event, error) {
	s := t.seat(a.Seat)
	switch {
	case t.result != nil:
		return Event{}, errOver
	case t.played:
		return Event{}, errStarted
	case s == nil:
		return Event{}, unknownSeat(a.Seat, t.setup.Seats)
	case s.Kind == Open:
		return Event{}, refuse(Invalid, "bad-players", "%s is open already", s.name)
	}
	return Event{Type: Seated, Seat: s.name, Sitter: &Sitter{Kind: Open}}, nil
}

// handOver lets a bot stand in for an absent player until they return.
func (t *Table) handOver(player string, a Action) (Event, error) {
	if err := t.checkUnderWay(); err != nil {
		return Event{}, err
	}
	if _, err := t.seatFor(player, ""); err != nil {
		return Event{}, err
	}
	s := t.seat(a.Seat)
	switch {
	case s == nil:
		return Event{}, unknownSeat(a.Seat, t.setup.Seats)
	case s.botPlays():
		return Event{}, refuse(Invalid, "bad-players", "a bot plays %s already", s.name)
	case s.holder == player || t.present(s.holder):
		return Event{}, refuse(Invalid, "player-present", "the player of %s is here", s.name)
	}
	return Event{Type: HandedOver, Seat: s.name}, nil
}

// returnSeats gives seats back to the owners who have come back.
func (t *Table) returnSeats() error {
	for _, s := range t.seats {
		if s.standIn && t.result == nil && t.present(s.holder) {
			if err := t.commit(Event{Type: Returned, Seat: s.name}); err != nil {
				return err
			}
		}
	}
	return nil
}
