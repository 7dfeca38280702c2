package match

import (
	"cmp"
	"slices"
)

// A seat's holder moves for it. Where several people share the holder's device, a Credited event gives the
// seat's result to another player, its owner, or to nobody for a guest. The owner is the event's Player, and so is never sent.

// Credits returns a new match's events with those added that give its seats to the request's owners.
func (r Request) Credits(events []Event) ([]Event, error) {
	setup := events[0].Setup
	for seat, owner := range r.Owners {
		switch {
		case setup.Sitters[seat].Kind != Person:
			return nil, invalid("bad-players", "profiles has %.20q, which is not me in players", seat)
		case setup.Rated:
			return nil, errRatedCredit
		case owner != "" && slices.ContainsFunc(setup.Seats, func(other string) bool { return other != seat && r.Owners[other] == owner }):
			return nil, errTwoSeats
		}
	}
	for _, seat := range setup.Seats {
		if owner, given := r.Owners[seat]; given {
			events = withCredit(events, seat, owner)
		}
	}
	return events, nil
}

var (
	errRatedCredit = invalid("bad-players", "a rated seat counts for whoever takes it, and cannot be given to another profile or a guest")
	errTwoSeats    = invalid("bad-players", "a profile has one seat")
)

func withCredit(events []Event, seat, owner string) []Event {
	return withEvent(events, Event{Type: Credited, Seat: seat, Player: owner})
}

// withCredits gives a rematch's seats to those who had them, unless their holder is not in it.
// The seat of a deleted profile becomes a guest's.
func (m *Match) withCredits(events []Event, leftOut []string, people People) ([]Event, error) {
	for _, s := range m.Seats {
		if !s.credited || slices.Contains(leftOut, s.Holder) {
			continue
		}
		if deleted, err := people.Deleted(s.Owner); err != nil {
			return nil, err
		} else if deleted {
			s.Owner = ""
		}
		events = withCredit(events, s.ID, s.Owner)
	}
	return events, nil
}

// CheckOwner refuses a player who cannot be given a seat that is about to be taken for them.
func (m *Match) CheckOwner(seat, owner string) error {
	if s := m.Seats.Named(seat); s == nil {
		return unknownSeat(seat, m.Setup.Seats)
	} else if s.Kind == Open && s.played {
		return errStarted
	}
	if owner != "" && slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.ID != seat && (s.Person() == owner || s.Invitee == owner) }) {
		return errTwoSeats
	}
	return m.checkCredit(seat, owner)
}

func (m *Match) checkCredit(seat, owner string) error {
	switch {
	case m.Setup.Tournament != nil:
		return invalid("tournament-match", "a tournament's seat counts for its entrant")
	case m.Setup.Rated:
		return errRatedCredit
	case owner != "" && slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.ID != seat && s.Owner == owner }):
		return errTwoSeats
	}
	return nil
}

// Credit returns the event that gives a player's seat to an owner. That is done once, before the seat plays.
func (r Referee) Credit(player, seat, owner string) (Event, error) {
	switch s := r.Seats.Named(seat); {
	case s == nil || !s.playedBy(player):
		return Event{}, notYourSeat(seat)
	case r.Result != nil:
		return Event{}, errOver
	case s.played || s.credited:
		return Event{}, errStarted
	}
	return r.stamp(Event{Type: Credited, Seat: seat, Player: owner}), r.checkCredit(seat, owner)
}

// separate returns the next event that parts a withdrawing player from the others at their device. A seat that
// they move for passes to its owner. One that they own becomes a guest's, so that it cannot pass to them later.
func (m *Match) separate(player string) (Event, bool) {
	if seat := m.Seats.GivenTo(player); seat != "" && m.Seats.Named(seat).Holder != player {
		return Event{Type: Credited, Seat: seat}, true
	}
	for _, s := range m.Seats {
		if s.playedBy(player) && s.Owner != "" && s.Owner != player {
			return Event{Type: Credited, Seat: s.ID, Player: s.Owner, Passed: true}, true
		}
	}
	return Event{}, false
}

// GivenTo returns the seat that is credited to a player, or "".
func (all Seats) GivenTo(player string) string {
	return cmp.Or(all.names(func(s Seat) bool { return player != "" && s.Owner == player })...)
}

// Owners lists those who have a match's result without having a seat to move.
func (m *Match) Owners() (owners []string) {
	for _, s := range m.Seats {
		if s.Owner != "" && !m.Involves(s.Owner) {
			owners = append(owners, s.Owner)
		}
	}
	return owners
}
