package match

import "slices"

// Invitation is how things stand with the person for whom an open seat is kept.
type Invitation string

// The states of an invitation. Either way the seat is kept until the host opens it.
const (
	InvitationPending  Invitation = "pending"
	InvitationDeclined Invitation = "declined"
)

// PastSeat names a person by where they sat, so that no player's id leaves the server.
type PastSeat struct {
	Match string `json:"match"`
	Seat  string `json:"seat"`
}

// free reports whether anybody may take the seat.
func (s Seat) free() bool { return s.Kind == Open && s.Invitee == "" }

// Person returns the player whose name the seat shows. It is empty for a bot, and for a guest at somebody's device.
func (s Seat) Person() string {
	if s.credited {
		return s.Owner
	}
	return s.Holder
}

// HasFree reports whether a seat is open and kept for nobody.
func (all Seats) HasFree() bool { return slices.ContainsFunc(all, Seat.free) }

// KeptFor returns the seat that a player was invited to and has not taken, or nil.
func (m *Match) KeptFor(player string) *Seat {
	i := slices.IndexFunc(m.Seats, func(s Seat) bool { return s.Invitee == player })
	if i < 0 || player == "" || m.Result != nil {
		return nil
	}
	return &m.Seats[i]
}

// Invites reports whether a player has an invitation to answer.
func (m *Match) Invites(player string) bool {
	kept := m.KeptFor(player)
	return kept != nil && kept.Invitation == InvitationPending
}

// Invite returns the events that keep a new match's seats for those who sat in some past seats.
func Invite(created Event, guests map[string]Seat) ([]Event, error) {
	for seat := range guests {
		if created.Setup.Sitters[seat].Kind != Open {
			return nil, invalid("bad-players", "invite has %.20q, which is not open in players", seat)
		}
	}
	events := []Event{created}
	for _, seat := range created.Setup.Seats {
		if guest, invited := guests[seat]; invited {
			events = withInvitation(events, seat, guest)
		}
	}
	return events, nil
}

func withInvitation(events []Event, seat string, guest Seat) []Event {
	kept := Sitter{Kind: Open, Name: guest.Name, Picture: guest.Picture, Invitation: InvitationPending}
	return withEvent(events, Event{Type: Seated, Seat: seat, Sitter: &kept, Player: guest.Person()})
}

func (m *Match) declineInvitation(player string) Event {
	kept := *m.KeptFor(player)
	kept.Invitation = InvitationDeclined
	return Event{Type: Seated, Seat: kept.ID, Sitter: &kept.Sitter, Player: player}
}

// seatToJoin returns the seat that is kept for a player, or else the named or first free one.
func (m *Match) seatToJoin(player, named string) (string, error) {
	kept := m.KeptFor(player)
	switch seat := m.Seats.Named(named); {
	case kept == nil && seat != nil && seat.Invitee != "" && m.Result == nil:
		return "", invalid("seat-taken", "%s is kept for somebody who was invited", named)
	case kept == nil:
		return m.openSeat(named, Seat.free)
	case named != "" && named != kept.ID:
		return "", invalid("bad-players", "you are invited to play %s", kept.ID)
	}
	return kept.ID, nil
}
