package table

import "slices"

// hasPlayed reports whether any of a player's seats has rolled or moved. Until then
// the player is not bound to the table, however quickly the others began.
func (m *match) hasPlayed(player string) bool {
	seats := m.seatsOf(player)
	if len(seats) == 0 {
		return m.played
	}
	return slices.ContainsFunc(seats, func(seat string) bool { return slices.Contains(m.playedSeats, seat) })
}

func (m *match) checkUncommitted(player string) error {
	switch {
	case m.result != nil:
		return errOver
	case m.hasPlayed(player):
		return errStarted
	case m.setup.RealDice:
		return errOneDevice
	}
	return nil
}

func opening(seat string) Event { return Event{Type: Seated, Seat: seat, Sitter: &Sitter{Kind: Open}} }

func (t *Table) unseat(player string, a Action) (Event, error) {
	if err := t.checkUncommitted(player); err != nil {
		return Event{}, err
	}
	switch s := t.seat(a.Seat); {
	case s == nil:
		return Event{}, unknownSeat(a.Seat, t.setup.Seats)
	case s.Kind == Open:
		return Event{}, refuse(Invalid, "bad-players", "%s is open already", s.name)
	}
	return opening(a.Seat), nil
}

func (t *Table) leave(player string, a Action) (Event, error) {
	if err := t.checkUncommitted(player); err != nil {
		return Event{}, err
	}
	s, err := t.seatFor(player, a.Seat)
	if err != nil {
		return Event{}, err
	}
	return opening(s.name), nil
}

// walkOut ends a player's part in a match between devices, so that nobody waits for them.
func (t *Table) walkOut(player string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.settle()
	if t.result != nil || !t.online() {
		return nil
	}
	if player == t.host && (!t.played || t.hasOpenSeat()) {
		return t.commit(ending(byAbandonment))
	}
	for _, seat := range t.seatsOf(player) {
		e, err := t.leave(player, Action{Seat: seat})
		if err != nil || player == t.host {
			e, err = t.resign(player, Action{Seat: seat})
		}
		if err != nil {
			continue // The seat has finished or resigned, and holds nobody up.
		}
		e.player = player
		if err := t.commit(e); err != nil {
			return err
		}
	}
	return nil
}
