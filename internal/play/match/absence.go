package match

import (
	"slices"
	"time"
)

const (
	// daysGrace is how long a turn waits for its player in a match over days.
	daysGrace = 7 * 24 * time.Hour
	// In a match without a pace, a player who took slowTurn over one of their last slowActions is playing
	// over days, and keeps their seat for slowGrace after their turn begins.
	slowTurn, slowGrace = time.Hour, 48 * time.Hour
	slowActions         = 6
)

// Presence tells who is at a match, which no log holds.
type Presence interface {
	Attendance(player string) Attendance
}

// Attendance is what is known of where one player is.
type Attendance struct {
	// Seen is set if they are present or are known to have been.
	Present, Seen bool
	// GoneAt is when they count as gone, if they are not present and stay away.
	GoneAt time.Time
}

func (r Referee) present(player string) bool { return r.Presence.Attendance(player).Present }

func (r Referee) gone(player string) bool {
	a := r.Presence.Attendance(player)
	return !a.Present && !r.Now.Before(a.GoneAt)
}

// expected also counts those who may be reconnecting, since a server that has just
// read a match cannot tell who was at it.
func (r Referee) expected(player string) bool {
	a := r.Presence.Attendance(player)
	return a.Present || !a.Seen && r.Now.Before(a.GoneAt)
}

// Attended reports whether time should pass: it does only while somebody who still plays is there to use it.
func (r Referee) Attended() bool {
	return r.Status() == StatusPlaying && (len(r.Seats.humans()) == 0 ||
		slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.active() && !s.Outside && r.present(s.Holder) }))
}

// replaceableAt is when a bot may be asked to stand in for a seat, if nothing changes.
func (r Referee) replaceableAt(s Seat) (at time.Time, ever bool) {
	a := r.Presence.Attendance(s.Holder)
	if a.Present || s.Outside || s.BotPlays() || r.Status() != StatusPlaying {
		return at, false
	}
	var grace time.Duration
	switch p := r.Policy(); {
	case !p.StandIns:
		return at, false
	case p.Pace == PaceDays:
		grace = daysGrace
	case p.Pace == "" && r.times.slowFor[s.Holder] > 0:
		grace = slowGrace
	default:
		return a.GoneAt, true
	}
	if graceEnds := r.times.turnBeganAt.Add(grace); graceEnds.After(a.GoneAt) {
		a.GoneAt = graceEnds
	}
	return a.GoneAt, r.Standing.Turn == s.ID
}

// Replaceable reports whether a seat's player has been away long enough for a handover.
func (r Referee) Replaceable(s Seat) bool {
	at, ever := r.replaceableAt(s)
	return ever && r.Seats.Online() && !r.Now.Before(at)
}

// handOver lets a bot stand in for a player who has gone, until they return.
func (r Referee) handOver(player string, a Action) (Event, error) {
	if err := r.checkPlaying(); err != nil {
		return Event{}, err
	}
	if _, err := r.seatFor(player, ""); err != nil {
		return Event{}, err
	}
	switch s := r.Seats.Named(a.Seat); {
	case s == nil:
		return Event{}, unknownSeat(a.Seat, r.Setup.Seats)
	case s.BotPlays():
		return Event{}, invalid("bad-players", "a bot plays %s already", s.ID)
	case s.Holder == player || r.present(s.Holder):
		return Event{}, invalid("player-present", "the player of %s is here", s.ID)
	case !r.Replaceable(*s):
		return Event{}, invalid("too-soon", "the player of %s has not been away for long", s.ID)
	}
	return Event{Type: HandedOver, Seat: a.Seat}, nil
}

// dueReturn gives a seat back to a player who has come back.
func (r Referee) dueReturn() (Event, bool) {
	for _, s := range r.Seats {
		if s.StandIn && r.Result == nil && r.present(s.Holder) {
			return Event{Type: Returned, Seat: s.ID}, true
		}
	}
	return Event{}, false
}

// NextAbsenceDeadline is the next time at which somebody's absence will allow something new, or zero.
func (r Referee) NextAbsenceDeadline() (next time.Time) {
	consider := func(at time.Time, ever bool) {
		if ever && r.Now.Before(at) && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	if r.Result == nil && r.Seats.Online() || r.proposal != nil {
		for _, player := range append(r.Seats.Players(), r.Host) {
			a := r.Presence.Attendance(player)
			consider(a.GoneAt, !a.Present)
		}
		for _, s := range r.Seats {
			consider(r.replaceableAt(s))
		}
	}
	if hold := r.Hold(); hold != nil && r.Setup.Tournament == nil {
		consider(hold.Until, true)
	}
	return next
}
