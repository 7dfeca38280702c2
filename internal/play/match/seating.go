package match

import (
	"cmp"
	"slices"
	"strconv"
)

// Nobody could check a number that was entered on another device.
var errOneDevice = invalid("one-device", "a real die is for people at one device, so no seat can be open")

// Rejoins reports whether an action asks for a seat that the player has already, and so changes nothing.
func (m *Match) Rejoins(player string, a Action) bool {
	if a.Action != Join {
		return false
	}
	held := m.Seats.HeldBy(player)
	return slices.Contains(held, a.Seat) || a.Seat == "" && len(held) > 0 && (player != m.Host || !m.Seats.HasOpen())
}

// openSeat returns the named seat if it is open and fits, or the first such.
func (m *Match) openSeat(named string, fits func(Seat) bool) (string, error) {
	switch open := m.Seats.names(func(s Seat) bool { return fits(s) && (named == "" || named == s.ID) }); {
	case m.Result != nil:
		return "", errOver
	case named != "" && m.Seats.Named(named) == nil:
		return "", unknownSeat(named, m.Setup.Seats)
	case len(open) == 0:
		return "", invalid("seat-taken", "%s is taken", cmp.Or(named, "every seat"))
	default:
		return open[0], nil
	}
}

// Unseated reports whether the host has taken a player off the table, which they then may not join again.
func (m *Match) Unseated(player string) bool { return slices.Contains(m.unseated, player) }

// losesGuestBy reports whether a seated event takes a person off the seat against their will.
func (s Seat) losesGuestBy(e *Event) bool { return s.Kind == Person && s.Holder != e.Player }

func (r Referee) join(player string, a Action) (Event, error) {
	if r.Unseated(player) {
		return Event{}, Refuse(Forbidden, "unseated", "the host has taken you off this table")
	}
	seat, err := r.seatToJoin(player, a.Seat)
	if err != nil {
		return Event{}, err
	}
	maySeatMore := (player == r.Host || a.Beside) && !r.Policy().oneSeatEach
	if held := r.Seats.HeldBy(player); len(held) > 0 && !maySeatMore || len(held) == 0 && r.Seats.GivenTo(player) != "" {
		return Event{}, invalid("seated-already", "a guest holds one seat; leave yours to take another")
	}
	person, err := NewPerson(a.Name)
	if err == nil {
		person, err = person.withPicture(a.Picture)
	}
	e := Event{Type: Seated, Seat: seat, Sitter: &person}
	if err == nil && a.Seed != "" && !r.dice.seededBy(player) {
		e.Seed, err = a.Seed, r.checkSeed(player, a.Seed)
	}
	return e, err
}

// MaySeatBots is true of the host, and of the guests once the host has gone from a match that is not over days.
func (r Referee) MaySeatBots(player string) bool {
	return player == r.Host || len(r.Seats.HeldBy(player)) > 0 && r.Policy().guestsSeatBots && r.gone(r.Host)
}

func (r Referee) seatBot(_ string, a Action) (Event, error) {
	seat, err := r.openSeat(a.Seat, func(s Seat) bool { return s.free() || s.Kind == Open && (a.Seat != "" || !r.Seats.HasFree()) })
	if err != nil {
		return Event{}, err
	}
	bot, err := newBot(strconv.Itoa(cmp.Or(a.Level, StandInLevel)))
	return Event{Type: Seated, Seat: seat, Sitter: &bot}, err
}

// hasPlayed reports whether any of a player's seats has rolled or moved. Until then
// the player may leave, however quickly the others began.
func (m *Match) hasPlayed(player string) bool {
	held := m.Seats.HeldBy(player)
	return len(held) == 0 && m.Played || slices.ContainsFunc(held, func(id string) bool { return m.Seats.Named(id).played })
}

// MayLeave reports whether a player may still leave their seat, and as the host unseat others.
func (m *Match) MayLeave(player string) bool {
	return m.Involves(player) && m.checkMayLeave(player) == nil
}

func (m *Match) checkMayLeave(player string) error {
	switch {
	case m.Result != nil:
		return errOver
	case m.hasPlayed(player), m.Setup.Tournament != nil, m.Played && m.Policy().fixedSeats:
		return errStarted
	case m.Setup.RealDice:
		return errOneDevice
	case m.Setup.Imported:
		return ErrOnDevice
	}
	return nil
}

func vacate(seat string) Event { return Event{Type: Seated, Seat: seat, Sitter: &Sitter{Kind: Open}} }

func (r Referee) unseat(player string, a Action) (Event, error) {
	switch s, err := r.Seats.Named(a.Seat), r.checkMayLeave(player); {
	case err != nil:
		return Event{}, err
	case s == nil:
		return Event{}, unknownSeat(a.Seat, r.Setup.Seats)
	case s.free():
		return Event{}, invalid("bad-players", "%s is open already", s.ID)
	}
	return vacate(a.Seat), nil
}

func (r Referee) leave(player string, a Action) (Event, error) {
	if err := r.checkMayLeave(player); err != nil {
		return Event{}, err
	}
	s, err := r.seatFor(player, a.Seat)
	if err != nil {
		return Event{}, err
	}
	return vacate(s.ID), nil
}

// withdraw returns the next event that ends a player's part in a match that is rated, a tournament's or between
// devices. It is false once nobody could be left waiting for them.
func (r Referee) withdraw(player string) (Event, bool) {
	if r.Result != nil || !r.Notifies() && len(r.Seats.OutsideBots()) == 0 {
		return Event{}, false
	}
	if r.Invites(player) {
		return r.stamp(r.declineInvitation(player)), true
	}
	if player == r.Host && (!r.hasPlayed(player) || r.Seats.HasOpen()) {
		return r.stamp(endWithoutWinner(ByAbandonment)), true
	}
	if e, due := r.separate(player); due {
		return r.stamp(e), true
	}
	for _, seat := range r.Seats.HeldBy(player) {
		e, err := r.leave(player, Action{Seat: seat})
		if err != nil || player == r.Host {
			e, err = r.resign(player, Action{Seat: seat})
		}
		e.Player = player
		if err == nil { // Otherwise the seat has finished or resigned.
			return r.stamp(e), true
		}
	}
	return Event{}, false
}
