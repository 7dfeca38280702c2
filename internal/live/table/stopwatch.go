package table

import "time"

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

func (s *stopwatch) set(reading time.Duration) { s.deduct(s.read() - reading) }
