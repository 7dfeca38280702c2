package table

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

func TestAnAbsentPlayersSeatIsHandedOverUntilTheyReturn(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=open"), "", 1, 2)
		s.do(bo, "join")
		s.table().View(ada)
		s.refused(bo, "handover blue", "player-present")
		s.goAway(ada)
		w := s.table().Watch(bo)
		s.pass(longAbsence - time.Second)
		s.refused(bo, "handover blue", "too-soon")
		woken(w)
		s.pass(time.Second)
		s.want("told that the seat is replaceable", []bool{woken(w), s.view().Players["blue"].Replaceable}, []bool{true, true})
		s.do(bo, "handover blue")
		s.refused(bo, "handover blue", "bad-players")
		s.restartAfter(time.Hour)
		s.connect(bo)
		s.pass(time.Minute)
		s.want("the last move", []any{s.last().Move, s.last().Auto}, []any{"1:pass", match.AutoStandIn})

		s.connect(ada)
		s.want("the last event", s.last().Type, match.Returned)
		s.do(bo, "roll", "move 2:pass")
		s.pass(time.Minute)
		s.want("the rolls", s.do(ada, "roll").Dice.Rolls, 3)
	})
}

func TestWhoPlaysOverDaysIsGivenDays(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=open"), "", 1, 2)
		s.do(bo, "join")
		s.pass(slowTurn)
		s.do(ada, "roll", "move 1:pass")
		s.connect(bo)
		s.pass(2 * slowGrace)
		s.refused(bo, "handover blue", "too-soon")
		s.do(bo, "roll", "move 2:pass")
		s.pass(slowGrace - time.Second)
		s.refused(bo, "handover blue", "too-soon")
		s.pass(time.Second)
		s.do(bo, "handover blue")
	})
}

func TestAPauseWaitsForThoseWhoAgreedOnIt(t *testing.T) {
	inScene(t, func(s *scene) {
		s.threePeople()
		s.connect(ada)
		s.goAway(cy)
		s.do(ada, "pause")
		s.do(bo, "accept")
		s.goAway(bo)
		s.want("waiting", s.view().Hold.Waiting, []string{"yellow"})
		s.refused(ada, "resume", "too-soon")
		s.do(bo, "resume", "pause")
		s.do(ada, "accept")

		s.goAway(bo)
		s.pass(pauseWait - pageLingers - time.Second)
		s.refused(ada, "handover yellow", "match-paused")
		s.refused(ada, "resume", "too-soon")
		s.pass(time.Second)
		s.do(ada, "resume")
	})
}

func TestARematchWaitsForItsPeopleAndTheirSeeds(t *testing.T) {
	inScene(t, func(s *scene) {
		r := timed(aeroplane("", "blue=me green=open"))
		r.AwaitSeeds = true
		s.create(r)
		s.do(bo, "join", "resign", "rematch")
		s.goAway(bo)
		s.id = s.do(ada, "rematch").Rematch
		s.connect(ada)
		s.do(ada, "seed a")
		s.pass(gatherWait - time.Second)
		s.connect(bo)
		s.refused(ada, "roll", "match-waiting")
		s.want("waiting", s.view().Hold.Waiting, []string{"green"})
		s.do(bo, "seed b")
		s.want("status and timer", []any{s.view().Status, s.view().Timer.Left()}, []any{match.StatusPlaying, 30 * time.Second})

		s.do(bo, "resign", "rematch")
		s.id = s.do(ada, "accept").Rematch
		s.connect(ada)
		s.pass(gatherWait)
		s.want("the last event when Bo stays away", s.last().Type, match.Started)
	})
}

func TestProposalsDoNotHoldUpTheTurnTimer(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(timed(aeroplane("", "blue=me green=open")), "", 6, 2)
		s.do(bo, "join")
		s.pass(29*time.Second + linkGrace)
		for range 10 {
			s.do(ada, "pause", "decline")
			s.pass(botPace / 2)
		}
		s.want("turn and rolls", []any{s.view().Turn, s.view().Dice.Rolls}, []any{"green", 2})
	})
}

func TestABotKeepsTheMoveThatItFoundDuringAProposal(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(timed(aeroplane("", "blue=me green=open")), "", 1)
		s.do(bo, "join")
		s.do(ada, "roll")
		table := s.table()
		table.mu.Lock()
		began := table.journal.match.AdvancedSeq
		table.pacer.search = &search{began, func() {}}
		table.mu.Unlock()
		s.pass(30*time.Second + linkGrace)
		s.do(ada, "pause", "decline")
		table.pacer.playBotMove("1:pass", nil)
		table.mu.Lock()
		defer table.mu.Unlock()
		s.want("the turn", table.journal.match.Standing.Turn, "green")
	})
}

func TestWhoHasResignedKeepsNoTimerRunning(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(timed(aeroplane("", "blue=me yellow=open green=open")))
		s.do(bo, "join")
		s.do(cy, "join", "resign")
		s.connect(cy)
		s.goAway(ada)
		s.goAway(bo)
		s.pass(time.Hour)
		s.want("started", s.view().Started, false)
	})
}
