package match

import (
	"slices"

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

// People knows what a match's log does not of those who played it.
type People interface {
	// Deleted reports whether a player's profile is deleted.
	Deleted(player string) (bool, error)
	// MaySeat reports whether a guest still has the match, and has not blocked the host.
	MaySeat(host, guest string) (bool, error)
	// Invite is MaySeat within the host's limit of invitations, and counts one.
	Invite(host, guest string) (bool, error)
}

// Rematch returns the first events of the match that an event grants. Those who
// agreed to it have their seats again, those who did not answer are invited, and the other people's seats are open.
func (m *Match) Rematch(granted Event, people People, lot func(n int) int) ([]Event, error) {
	rules, state, err := m.Game.Start(game.Setup{Options: m.Game.Rematch(m.Setup.Rules), Pitch: m.Setup.Pitch, Lot: lot})
	if err != nil {
		return nil, err
	}
	agreed := []string{granted.Player}
	if m.proposal != nil && m.proposal.what == Rematch {
		agreed = m.proposal.with(granted.Player).agreed
	}
	leftOut, err := m.leftOutOfRematch(agreed, people)
	if err != nil {
		return nil, err
	}
	host := m.Host
	if slices.Contains(leftOut, host) {
		host = agreed[0]
	}
	setup := m.Setup
	setup.Rules, setup.Sitters, setup.Arranged, setup.Gather = rules, map[string]Sitter{}, false, len(m.Seats.humans()) > 1
	setup.Imported, setup.Search = false, false
	// To ask the same people again is not to invite strangers.
	setup.Public = setup.Public && len(leftOut) == 0 && !slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.Invitee != "" })
	events := []Event{Create(host, setup, state, granted.At)}
	for _, s := range m.Seats {
		setup.Sitters[s.ID] = s.Sitter
		if s.Kind == Bot || s.Kind == Person && s.Holder == host {
			continue
		}
		setup.Sitters[s.ID] = Sitter{Kind: Open}
		switch {
		case s.Kind == Open:
		case !slices.Contains(leftOut, s.Holder):
			events = withEvent(events, Event{Type: Seated, Seat: s.ID, Sitter: &s.Sitter, Player: s.Holder})
		case m.Setup.Pace == "", slices.Contains(m.unwilling, s.Holder):
		case s.Person() != "" && m.Seats.names(func(other Seat) bool { return other.Person() == s.Person() })[0] == s.ID: // A person is invited once.
			if invited, err := people.Invite(host, s.Person()); err != nil {
				return nil, err
			} else if invited {
				events = withInvitation(events, s.ID, s)
			}
		}
	}
	return m.withCredits(events, leftOut, people)
}

// leftOutOfRematch lists the players who are not seated again. A match without a pace
// seats the merely absent too, since programs from before invitations expect that.
func (m *Match) leftOutOfRematch(agreed []string, people People) (leftOut []string, err error) {
	for _, player := range m.Seats.humans() {
		seated := slices.Contains(agreed, player)
		if !seated && m.Setup.Pace == "" && !slices.Contains(m.unwilling, player) {
			if seated, err = people.MaySeat(agreed[0], player); err != nil {
				return nil, err
			}
		}
		if !seated {
			leftOut = append(leftOut, player)
		}
	}
	return leftOut, nil
}
