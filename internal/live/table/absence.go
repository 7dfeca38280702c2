package table

import (
	"slices"
	"time"
)

const (
	// longAbsence tells somebody who has gone from a phone that is finding its network.
	longAbsence = time.Minute
	// A player who lately took slowTurn to act is playing over days, and gets slowPatience.
	slowTurn, slowPatience = time.Hour, 48 * time.Hour
	// recentActions is about three turns.
	recentActions = 6
)

// goneAt is when a player will count as gone, if they stay away. It is false for one who is here.
func (a *attendance) goneAt(player string) (time.Time, bool) {
	since, seen := a.left[player]
	if !seen {
		since = a.counted
	}
	return since.Add(a.timing.LongAbsence), !a.present(player)
}

func (a *attendance) gone(player string) bool { return reached(a.goneAt(player)) }

func (a *attendance) seen(player string) bool {
	_, left := a.left[player]
	return left || a.present(player)
}

// expected also counts those who may be reconnecting, since a server that has just
// read a match cannot tell who was at it.
func (a *attendance) expected(player string) bool {
	return a.present(player) || !a.seen(player) && !a.gone(player)
}

func reached(at time.Time, ever bool) bool { return ever && !time.Now().Before(at) }

// replaceableAt is when a bot may be asked to stand in for a seat, if nothing changes.
func (t *Table) replaceableAt(s *seat) (time.Time, bool) {
	at, away := t.goneAt(s.holder)
	if !away || s.botPlays() || t.status() != StatusPlaying {
		return at, false
	}
	slow := t.slowFor[s.holder] > 0
	if patience := t.turnBegan.Add(slowPatience); slow && patience.After(at) {
		at = patience
	}
	return at, !slow || t.standing.Turn == s.name
}

// handOver lets a bot stand in for a player who has gone, until they return.
func (t *Table) handOver(player string, a Action) (Event, error) {
	if err := t.checkPlaying(); err != nil {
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
	case !reached(t.replaceableAt(s)):
		return Event{}, refuse(Invalid, "too-soon", "the player of %s has not been away for long", s.name)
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

// nextPatienceEnds is the next time at which somebody's absence will allow
// something new, or zero.
func (t *Table) nextPatienceEnds() time.Time {
	var ends []time.Time
	add := func(at time.Time, ever bool) {
		if ever && time.Now().Before(at) {
			ends = append(ends, at)
		}
	}
	if t.result == nil && t.online() || t.ask != nil {
		add(t.goneAt(t.host))
		for _, s := range t.seats {
			if s.Kind == Person {
				add(t.goneAt(s.holder))
				add(t.replaceableAt(s))
			}
		}
	}
	if hold := t.hold(); hold != nil {
		add(hold.Until, true)
	}
	if len(ends) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(ends, time.Time.Compare)
}
