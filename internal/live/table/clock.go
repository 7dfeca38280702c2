package table

import (
	"time"

	"github.com/playfield/playfield/internal/game"
)

// stopwatch measures the time in play since the last event. It lives in memory
// only, so the time during which no server runs is charged to nobody.
type stopwatch struct {
	banked time.Duration
	since  time.Time // Zero while it stands.
}

func (s *stopwatch) running() bool { return !s.since.IsZero() }

func (s *stopwatch) read() time.Duration {
	if !s.running() {
		return s.banked
	}
	return s.banked + time.Since(s.since)
}

func (s *stopwatch) run(on bool) {
	s.banked, s.since = s.read(), time.Time{}
	if on {
		s.since = time.Now()
	}
}

func (s *stopwatch) deduct(spent time.Duration) { s.banked -= spent }

func (s *stopwatch) reset() { s.deduct(s.read()) }

// charge books time in play to the match clock and to the turn.
func (m *match) charge(spent time.Duration) {
	m.turnSpent += spent
	if m.needs() != game.NeedsLineUp {
		m.clockSpent += spent
	}
}

// Countdown is a clock as it stood when it was read.
type Countdown struct {
	TotalMS int64 `json:"total_ms"`
	LeftMS  int64 `json:"left_ms"`
	Running bool  `json:"running"`
}

func countdown(total, spent time.Duration, running bool) *Countdown {
	return &Countdown{TotalMS: total.Milliseconds(), LeftMS: max(0, total-spent).Milliseconds(), Running: running}
}

func (c *Countdown) left() time.Duration { return time.Duration(c.LeftMS) * time.Millisecond }

func (c *Countdown) expired() bool { return c != nil && c.Running && c.LeftMS == 0 }

// matchClock is nil in a match without one.
func (t *Table) matchClock() *Countdown {
	total := t.setup.PlayingTime()
	switch {
	case total == 0:
		return nil
	case t.result != nil && t.result.Reason == byTime:
		// The log's whole milliseconds may add up to one less.
		return countdown(total, total, false)
	case t.result != nil, t.needs() == game.NeedsLineUp:
		return countdown(total, t.clockSpent, false)
	}
	return countdown(total, t.clockSpent+t.stopwatch.read(), t.stopwatch.running())
}

func (m *match) turnTime() time.Duration {
	seconds := m.setup.TurnSeconds
	if seconds == 0 && m.setup.Minutes > 0 && m.online() {
		seconds = usualTurnSeconds
	}
	return time.Duration(seconds) * time.Second
}

// turnTimer is nil unless a person is in turn in a match with a timer.
func (t *Table) turnTimer() *Countdown {
	if t.turnTime() == 0 || t.result != nil || t.seat(t.standing.Turn).botPlays() {
		return nil
	}
	spent := t.turnSpent + t.stopwatch.read()
	// The timer's bot plays the further rolls that it earns.
	if t.lateSeat == t.standing.Turn {
		spent = t.turnTime()
	}
	return countdown(t.turnTime(), spent, t.stopwatch.running())
}

// blowWhistle ends a match whose playing time is spent.
func (t *Table) blowWhistle() error {
	if !t.matchClock().expired() {
		return nil
	}
	state, err := t.rules()
	if err != nil {
		return err
	}
	state = state.TimeUp()
	return t.commit(Event{Type: Ended, Standing: state.Standing(), Result: t.resultOf(state, byTime)})
}
