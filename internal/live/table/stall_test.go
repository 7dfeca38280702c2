package table

import (
	"errors"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

func (s *scene) stallFor(d time.Duration) {
	s.hall.Stall(errors.New("the disk is full"))
	s.pass(d)
	s.want("the timer runs", s.view().Timer.Running, false)
	s.want("stalled", s.view().Stalled, true)
	s.hall.Stall(nil)
	s.pass(0)
	s.want("stalled afterwards", s.view().Stalled, false)
}

func TestNoClockOrTimerRunsWhileChangesAreRefused(t *testing.T) {
	inScene(t, func(s *scene) {
		r := football("minutes=5", "home=me away=me")
		r.TurnSeconds = 20
		s.arrange(r, homeScoresWithE11)
		s.connect(ada)
		s.pass(15 * time.Second)
		s.stallFor(time.Hour)
		view := s.view()
		s.want("the seq, clock and timer", []any{view.Seq, view.Clock.Left(), view.Timer.Left()}, []any{1, 5 * time.Minute, 20 * time.Second})
		s.pass(30 * time.Second)
		s.want("who has played since", s.last().Auto, match.AutoTimer)
	})
}

func TestAMoveThatFailsInOneMatchCostsItsPlayerNoTime(t *testing.T) {
	inScene(t, func(s *scene) {
		r := aeroplane("", "blue=me green=me")
		r.TurnSeconds = 20
		s.create(r)
		s.sql(breakWrites)
		s.pass(15 * time.Second)
		_, err := s.try(ada, action("roll"))
		s.want("the failure and the timer", []any{err != nil, s.view().Timer.Left()}, []any{true, 20 * time.Second})
	})
}

func TestDeadlinesAndTournamentsGetBackTheTimeInWhichChangesAreRefused(t *testing.T) {
	inScene(t, func(s *scene) {
		s.startRated(match.PaceNow, 20*time.Second, "", "blue=me green=open")
		s.connect(ada)
		s.pass(10 * time.Second)
		began := time.Now()
		s.stallFor(time.Hour)
		s.want("the downtime that a tournament is told", s.hall.Downtime(began, time.Now()), time.Hour)
		s.pass(10 * time.Second)
		s.wantStatus(match.StatusPlaying)
		s.pass(10 * time.Second)
		s.wantStatus(match.StatusOver)
	})
}
