package table

import (
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

func (s *scene) wantClock(left time.Duration, running bool) {
	s.Helper()
	clock := s.view().Clock
	s.want("the clock", []any{clock.Left(), clock.Running}, []any{left, running})
}

func TestTheClockStandsInLineUpsAndPauses(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("minutes=2", "home=me away=me"), homeScoresWithE11)
		s.connect(ada)
		s.pass(10 * time.Second)
		s.wantClock(110*time.Second, true)

		s.do(ada, "pause")
		s.pass(time.Hour)
		s.wantClock(110*time.Second, false)
		s.refused(ada, "move :e11", "match-paused")
		s.do(ada, "resume")
		s.refused(ada, "resume", "not-paused")

		s.pass(10 * time.Second)
		s.do(ada, "move :e11")
		for range 2 {
			s.pass(time.Hour)
			s.wantClock(100*time.Second, false)
			s.step(ada)
		}
		fullTime := time.Now().Add(100 * time.Second).UTC()
		s.pass(time.Hour)
		s.wantResult(match.ByTime, "home")
		s.want("the time of the end", s.last().At, fullTime)
		s.wantClock(0, false)
	})
}

func TestTheClockStandsWithNobodyPresent(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("minutes=1", "home=me away=me"), homeScoresWithE11)
		s.connect(stranger)
		s.goAway(ada)
		s.pass(time.Hour)
		s.wantClock(time.Minute-pageLingers, false)
		s.connect(ada)
		s.pass(time.Minute)
		s.wantResult(match.ByTime)
	})
}

func TestDowntimeIsChargedToNobody(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("minutes=2", "home=me away=open"), homeScoresWithE11)
		s.do(bo, "join")
		s.pass(20 * time.Second)
		s.do(ada, "move :e8")
		s.restartAfter(time.Hour)
		s.connect(ada)
		s.wantClock(100*time.Second, true)
		s.want("the turn timer that an online match by minutes has", s.view().Timer.Left(), time.Minute)
	})
}

// Real time goes on between the pacer's doing what is due and its setting the alarm.
func TestAClockThatHasJustRunOutSetsTheAlarm(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("minutes=1", "home=me away=me"), homeScoresWithE11)
		s.connect(ada)
		table := s.table()
		table.mu.Lock()
		defer table.mu.Unlock()
		table.stopwatch.set(time.Minute)
		s.want("the waits", table.pacer.waits(table.referee()), []time.Duration{0})
	})
}

func TestTheClockShowsNothingLeftAtFullTime(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("minutes=1", "home=me away=me"), homeScoresWithE11)
		s.connect(ada)
		s.pass(time.Minute - time.Millisecond/2)
		s.wantResult(match.ByTime)
		s.wantClock(0, false)
	})
}

func timed(r match.Request) match.Request {
	r.TurnSeconds = 30
	return r
}

func TestABotPlaysTheWholeOfALateTurnAndNoMore(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(timed(aeroplane("", "blue=me green=open")), "", 6, 2)
		s.connect(ada)
		s.pass(time.Hour)
		s.do(bo, "join")
		s.pass(29 * time.Second)
		s.want("started", s.view().Started, false)

		s.pass(time.Second + linkGrace + 3*botPace)
		late := slices.DeleteFunc(s.events(), func(e match.Event) bool { return e.Auto != match.AutoTimer || e.Seat != "blue" })
		s.want("the bot's rolls and moves", len(late), 4)
		s.want("the next turn", []any{s.view().Turn, s.view().Timer.Left()}, []any{"green", 30 * time.Second})
		s.want("a stand-in", s.view().Players["blue"].StandIn, false)
	})
}

func TestRollingDoesNotRestartTheTurnTimer(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(timed(aeroplane("", "blue=me green=me")))
		s.pass(20 * time.Second)
		s.want("the time left", s.do(ada, "roll").Timer.Left(), 10*time.Second)
	})
}

func TestTurnTimersStandWithNobodyPresent(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(timed(football("", "home=me away=me")))
		s.goAway(ada)
		s.pass(time.Hour)
		s.want("started", s.view().Started, false)
		s.connect(ada)
		s.pass(30 * time.Second)
		s.want("who lined up", s.last().Auto, match.AutoTimer)
	})
}

func TestWithoutATimerTheServerPlaysNothingForAPerson(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=open"), "", 1)
		s.do(bo, "join")
		s.connect(ada, bo)
		s.do(ada, "roll")
		s.pass(3 * time.Hour)
		s.want("the last event, with only a pass to play", s.last().Type, match.Rolled)
	})
}
