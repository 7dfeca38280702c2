package terminal

import (
	"context"
	"time"

	"github.com/playfield/playfield/internal/game"
)

// timeLeft is false while no clock runs.
func (m *Match) timeLeft() (time.Duration, bool) {
	return max(0, m.rules.PlayingTime()-m.spent), m.rules.Minutes > 0 && m.state.Standing().Needs != game.NeedsLineUp
}

// timed charges a step to the match's clock, and blows the final whistle.
func (s *session) timed(ctx context.Context, step func(context.Context) error) error {
	left, running := s.timeLeft()
	if !running {
		return step(ctx)
	}
	playing, cancel := context.WithTimeout(ctx, left)
	defer cancel()
	began := time.Now()
	var err error
	if left > 0 {
		err = step(playing)
	}
	if s.spent += time.Since(began); s.spent >= s.rules.PlayingTime() && !s.over() {
		s.state = s.state.TimeUp()
		s.spent = s.rules.PlayingTime()
		s.tell("result.time")
		return nil
	}
	return err
}
