package match

import (
	"time"

	"github.com/playfield/playfield/internal/game"
)

func (m *Match) checkRematch() error {
	switch {
	case m.Result == nil:
		return invalid("match-not-over", "a rematch comes after the end")
	case m.RematchID != "":
		return invalid("rematch-made", "the rematch is match %s", m.RematchID)
	}
	return nil
}

// Rematch returns the first events of the next match, which put everybody in their seats.
func (m *Match) Rematch(lot func(n int) int, now time.Time) ([]Event, error) {
	rules, state, err := m.Game.Start(game.Setup{Options: m.Game.Rematch(m.Setup.Rules), Pitch: m.Setup.Pitch, Lot: lot})
	if err != nil {
		return nil, err
	}
	setup := m.Setup
	setup.Rules, setup.Sitters, setup.Arranged, setup.Gather = rules, map[string]Sitter{}, false, len(m.Seats.Players()) > 1
	setup.Imported = false
	events := []Event{Create(m.Host, setup, state, now)}
	for _, s := range m.Seats {
		if setup.Sitters[s.ID] = s.Sitter; s.Kind == Person && s.Holder != m.Host {
			setup.Sitters[s.ID] = Sitter{Kind: Open}
			events = append(events, Event{Seq: len(events) + 1, Type: Seated, At: events[0].At, Seat: s.ID, Sitter: &s.Sitter, Player: s.Holder})
		}
	}
	return events, nil
}
