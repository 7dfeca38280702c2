package match

import (
	"time"

	"github.com/playfield/playfield/internal/game"
)

// Uptime tells when a match could be played, which no log holds.
type Uptime interface {
	// Between returns how much of a period some server was up for.
	Between(from, to time.Time) time.Duration
}

// Deadline is the earliest time at which a server must look at the match, whoever is there: when
// the seat in turn loses on time or a tournament stops waiting, unless servers are down meanwhile. It is zero if there is none.
// A bot's turn has one too, so that a restart cannot leave the match waiting for a bot.
func (m *Match) Deadline() time.Time {
	if m.timesOutsideBot() {
		return m.times.turnBeganAt.Add(outsideTurnTime)
	}
	switch status, t := m.Status(), m.Setup.Tournament; {
	case t != nil && status == StatusWaiting:
		return m.times.timerFrom.Add(t.wait())
	case status != StatusPlaying, !m.Setup.Rated && (t == nil || m.Setup.TurnSeconds == 0):
		return time.Time{}
	}
	p := m.Policy()
	return m.times.timerFrom.Add(p.turnTime() + m.reserve(m.InTurn()) + p.grace)
}

// UntilDeadline returns what is left until the Deadline, with all downtime given back.
func (r Referee) UntilDeadline() time.Duration {
	if r.timesOutsideBot() {
		return outsideTurnTime - r.servedSince(r.times.turnBeganAt)
	}
	return r.Deadline().Sub(r.times.timerFrom) - r.servedSince(r.times.timerFrom)
}

// servedSince is the time since a moment in which the seat in turn could have moved.
func (r Referee) servedSince(from time.Time) time.Duration {
	if r.Uptime == nil {
		return max(0, r.Now.Sub(from))
	}
	return r.Uptime.Between(from, r.Now)
}

// overdue reports whether the seat in turn has lost on time, though the log may not say so yet.
func (r Referee) overdue() bool {
	return !r.gathering && !r.Deadline().IsZero() && !r.InTurn().BotPlays() && r.UntilDeadline() <= 0
}

// lossOnTime is a resignation that the timer makes.
func (m *Match) lossOnTime() (Event, error) {
	state, err := m.State()
	if err != nil {
		return Event{}, err
	}
	return m.timeOut(state, m.Standing.Turn), nil
}

func (m *Match) timeOut(state game.State, seat string) Event {
	e := m.resignation(state, seat)
	e.Auto = AutoTimer
	if e.Result != nil && e.Result.Reason == ByResignation {
		e.Result.Reason = ByTimeout
	}
	return e
}
