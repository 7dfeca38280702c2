package table

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

func TestAGuestHoldsOneSeatAndMayLeaveIt(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me yellow=open green=open"), "", 1)
		s.want("Bo's seats", s.do(bo, "join", "join").You, []string{"yellow"})
		s.refused(bo, "join green", "seated-already")
		s.want("Bo's seats", s.do(bo, "leave", "join green").You, []string{"green"})
		s.do(cy, "join")
		s.do(ada, "roll", "move 1:pass")
		s.do(cy, "roll")
		s.refused(cy, "leave", "match-started")
		s.want("the status", s.do(bo, "leave").Status, match.StatusWaiting)
		s.do(cy, "resign")
	})
}

func TestGuestsSeatBotsOnceTheHostHasGone(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me yellow=open green=open"))
		s.do(bo, "join")
		s.goAway(ada)
		s.refused(bo, "bot", "not-the-host")
		s.pass(longAbsence)
		s.refused(stranger, "bot", "not-the-host")
		s.refused(bo, "unseat blue", "not-the-host")
		s.want("on offer", s.table().View(bo).CanSeatBots, true)
		s.want("the status", s.do(bo, "bot").Status, match.StatusPlaying)
	})
}

func TestAQuickGuestCannotKeepTheHostFromUnseatingThem(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=open green=me"), "", 1)
		s.do(bo, "join", "roll", "move 1:pass")
		s.want("the status", s.do(ada, "unseat blue").Status, match.StatusWaiting)
		s.do(cy, "join")
		s.want("on offer after the host's roll", s.do(ada, "roll").CanLeave, false)
	})
}

func TestWhoRemovesAMatchLeavesNobodyWaiting(t *testing.T) {
	inScene(t, func(s *scene) {
		forget := func(player string) { s.must(s.table().Withdraw([]string{player}, "")) }
		s.threePeople()
		forget(stranger)
		s.want("the last event", s.last().Type, match.Moved)
		forget(cy)
		s.want("the seat of a guest who had not played", s.view().Players["green"].Kind, match.Open)
		s.do(ada, "bot")
		s.do(bo, "roll")
		forget(bo)
		s.want("resigned", s.view().Players["yellow"].Resigned, true)
		s.pass(time.Minute)

		s.create(aeroplane("", "blue=me yellow=open green=open"))
		s.do(bo, "join")
		forget(ada)
		s.wantResult(match.ByAbandonment)
	})
}

func TestASeatThatHasFinishedCannotResign(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("planes=1,places=on", "blue=me yellow=open green=open"), "55/3/20/-/blue", 1)
		s.do(bo, "join")
		s.do(cy, "join")
		s.do(ada, "roll", "move 1:55-56")
		s.refused(ada, "resign", "seat-finished")
		s.do(bo, "resign")
		s.do(cy, "resign")
		s.wantResult(match.ByResignation, "blue")
	})
}

func TestAWithdrawalThatLosesARaceIsJudgedAgain(t *testing.T) {
	for name, meanwhile := range map[string]func(s *scene){
		"a move":       func(s *scene) { s.step(ada) },
		"a withdrawal": func(s *scene) { s.must(s.table().Withdraw([]string{ada}, "")) },
		"a deletion":   func(s *scene) { s.must(s.store.Erase(s.Context(), s.id)) },
	} {
		t.Run(name, func(t *testing.T) {
			inScene(t, func(s *scene) {
				s.arrange(aeroplane("", "blue=me green=open"), "", 6)
				s.do(bo, "join")
				s.do(ada, "roll")
				behind := s.table()
				s.hall = s.newHall()
				meanwhile(s)
				s.must(behind.Withdraw([]string{bo}, ""))
				m := behind.Match()
				s.want("nobody waits for Bo", behind.erased || m.Result != nil || len(m.Seats.HeldBy(bo)) == 0, true)
			})
		})
	}
}
