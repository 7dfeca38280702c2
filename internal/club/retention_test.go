package club

import (
	"errors"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestAMatchWithoutAMoveExpiresWhenItSaysItWill(t *testing.T) {
	const day = 24 * time.Hour
	invitation := func(s *scene) string { return s.create(homeScoresWithE11, "open") }
	for _, c := range []struct {
		create      func(*scene) string
		keep, lasts time.Duration
	}{
		{invitation, 0, 7 * day},
		{(*scene).withBo, 0, 30 * day},
		{(*scene).withBo, 10 * day, 10 * day},
	} {
		inScene(t, func(s *scene) {
			s.Close()
			s.open(c.keep)
			id := c.create(s)
			check.Equal(s, "the time left", time.Until(s.table(id).View("").Expires), c.lasts)
			reopenAfter := func(d time.Duration) {
				s.Close()
				time.Sleep(d)
				s.open(c.keep)
			}
			reopenAfter(c.lasts - time.Minute)
			s.table(id)
			reopenAfter(2 * time.Minute)
			s.wantGone(id)
		})
	}
}

func TestACodeLeadsToAMatchUntilADayAfterPlay(t *testing.T) {
	inScene(t, func(s *scene) {
		id := s.create(homeScoresWithE11, "open")
		code := s.table(id).View("").Code
		s.act(id, bo, match.Action{Action: match.Join})
		s.move(id, ":d9")
		check.Equal(s, "an expiry after a move", s.table(id).View("").Expires.IsZero(), true)
		time.Sleep(keepCode - time.Minute)
		found, err := s.store.Invited(s.Context(), code)
		check.NoError(s, err)
		check.Equal(s, "the match", found, id)
		time.Sleep(2 * time.Hour)
		if _, err := s.store.Invited(s.Context(), code); !errors.Is(err, matchlog.ErrNotFound) {
			s.Errorf("the code still answers: %v", err)
		}
	})
}
