package table

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/scheduler"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/memory"
)

const (
	breakWrites = `CREATE TRIGGER broken BEFORE INSERT ON events BEGIN SELECT raise(ABORT, 'broken'); END`
	mendWrites  = `DROP TRIGGER broken`
)

func (s *scene) wantGone() {
	s.Helper()
	_, err := s.hall.Open(s.Context(), s.id)
	s.wantRefusal(err, "no-such-match")
}

func TestAFailedCommitChangesNothingAndTheRollStaysTheSame(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=me"), "", 5, 1, 1)
		w, before := s.table().Watch(""), s.json(s.view(), s.events())
		roll := match.Action{Action: "roll", ID: "r"}
		s.sql(breakWrites)
		for range 2 {
			if _, err := s.try(ada, roll); err == nil {
				s.Fatal("a roll that is not stored was acknowledged")
			}
		}
		s.want("the match", s.json(s.view(), s.events()), before)
		s.want("a watcher woken", woken(w), false)
		s.sql(mendWrites)
		s.want("the roll", s.send(ada, roll).Roll, 5)
	})
}

func TestABotGoesOnWhenTheStoreIsMended(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("", "home=bot:1 away=me"), "")
		s.sql(breakWrites)
		w := s.table().Watch("")
		s.pass(3 * matchlog.RetryAfter)
		s.want("news", woken(w), false)
		s.sql(mendWrites)
		s.pass(matchlog.RetryAfter)
		s.want("news", woken(w), true)
	})
}

func TestAMatchOutlivesACorrectionOfTheRules(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=me"), "", 5)
		s.do(ada, "roll", "move 5:b-0")
		s.sql(`UPDATE events SET body = json_set(body, '$.move', '5:b-9', '$.position', 'b,b,b,9/-/b,b,b,b/-/green') WHERE seq = 3`)
		s.restartAfter(0)
		s.want("the position", s.do(ada, "roll").Position, "b,b,b,9/-/b,b,b,b/-/green")
		s.step(ada)

		s.sql(`UPDATE events SET body = json_set(body, '$.position', 'impossible') WHERE seq = 5`)
		s.restartAfter(0)
		s.want("the moves in the record", len(s.record().Steps), 2)
		s.do(ada, "abandon")
	})
}

func TestAMatchThatCannotBeReadIsAnErrorAndHidesNoOther(t *testing.T) {
	for _, damage := range []string{
		`UPDATE matches SET format = 99`,
		`UPDATE events SET body = '{'`,
		`UPDATE events SET body = json_remove(body, '$.setup')`,
		`UPDATE events SET body = json_remove(body, '$.sitter')`,
		`UPDATE events SET body = json_remove(body, '$.seat')`,
		`DELETE FROM events WHERE seq = 2`,
	} {
		inScene(t, func(s *scene) {
			damaged := s.create(aeroplane("", "blue=me green=open")).ID
			s.do(bo, "join")
			s.do(ada, "roll")
			s.sql(damage)
			s.restartAfter(0)
			if _, err := s.hall.Open(s.Context(), damaged); err == nil {
				s.Errorf("the match opens after %s", damage)
			}
			sound := s.create(aeroplane("", "blue=me green=me")).ID
			_, err := s.hall.ReadView(s.Context(), damaged, ada)
			s.want("whether its view is refused", err != nil, true)
			_, err = s.hall.ReadView(s.Context(), sound, ada)
			s.must(err)
		})
	}
}

func TestIdleTablesLeaveMemoryAndWatchedOnesStay(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=me"))
		roll := s.do(ada, "roll").Roll
		leave := s.connect(stranger)
		s.pass(2 * idleAfter)
		s.want("the tables in memory", s.hall.Tables(), 1)
		leave()
		s.pass(time.Minute)
		s.want("the tables in memory", s.hall.Tables(), 0)
		s.want("the roll", s.view().Roll, roll)
	})
}

func TestAFinishedTableLeavesMemorySooner(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=me"))
		s.create(aeroplane("", "blue=me green=me"))
		s.do(ada, "resign")
		s.pass(callerLingers - time.Second)
		s.want("the tables while its player may still be there", s.hall.Tables(), 2)
		s.pass(idleAfterEnd)
		s.want("the tables afterwards", s.hall.Tables(), 1)
	})
}

func TestReadingAViewWakesNoTable(t *testing.T) {
	inScene(t, func(s *scene) {
		id := s.create(aeroplane("", "blue=me green=open")).ID
		s.pass(2 * idleAfter)
		view, err := s.hall.ReadView(s.Context(), id, "")
		s.want("the match", []any{err, view.ID, view.Players["blue"].Present}, []any{nil, id, false})
		s.want("the tables in memory", s.hall.Tables(), 0)
		_, err = s.hall.ReadView(s.Context(), "nowhere", "")
		s.wantRefusal(err, "no-such-match")
	})
}

func TestAMatchIsPlayedToItsEndOnTheMemoryLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &scene{T: t, hall: NewHall(new(memory.Log), Alone(), scheduler.New(), discard)}
		defer s.hall.Close()
		s.create(aeroplane("planes=1", "blue=bot:1 green=bot:1"))
		synctest.Wait()
		s.want("the status", s.view().Status, match.StatusOver)
		s.want("whether the dice are proved", s.verified().Dice.Proved, true)
	})
}

func TestTheOperatorsDeleteReachesARunningHall(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=me"))
		s.must(s.store.Erase(s.Context(), s.id))
		s.pass(time.Minute)
		s.wantGone()
	})
}

func TestTwoHallsOnOneStoreKeepOneLog(t *testing.T) {
	inScene(t, func(here *scene) {
		here.arrange(aeroplane("", "blue=me green=open"), "", 5, 1)
		here.do(bo, "join")
		there := *here
		there.hall = here.newHall()
		there.table()

		roll := match.Action{Seq: 2, Action: "roll", ID: "r"}
		here.send(ada, roll)
		here.want("the seq after a repeat there", there.send(ada, roll).Seq, 3)

		here.do(ada, "move 5:b-0")
		_, err := there.try(ada, match.Action{Seq: 3, Action: "resign"})
		here.wantRefusal(err, "stale-seq")

		there.do(bo, "roll", "move 1:pass")
		here.send(ada, match.Action{Seq: 6, Action: "roll"})
		here.pass(time.Minute)
		here.want("the log there", there.json(there.events()), here.json(here.events()))
	})
}

func TestBotsOfTwoHallsPlayOneMatch(t *testing.T) {
	inScene(t, func(here *scene) {
		here.arrange(aeroplane("planes=1", "blue=bot:1 green=bot:1"), "")
		there := *here
		there.hall = here.newHall()
		here.table()
		there.table()
		synctest.Wait()
		here.want("the status", here.view().Status, match.StatusOver)
		here.want("the log there", there.json(there.events()), here.json(here.events()))
	})
}
