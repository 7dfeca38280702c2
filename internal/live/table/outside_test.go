package table

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

// outsideTurn is the time that docs/bots/arena.md states.
const outsideTurn = time.Minute

// againstProgram makes Bo an outside bot, in the seat away.
func againstProgram(r match.Request) match.Request {
	r.OutsideBots = map[string]match.OutsideBot{"away": {Player: bo, Name: "Kicker"}}
	return r
}

func TestNobodyWaitsForAnOutsideBotsConsent(t *testing.T) {
	inScene(t, func(s *scene) {
		r := againstProgram(football("", "home=me away=open"))
		r.Pace = match.PaceNow
		view := s.create(r)
		s.want("the match", s.json(view.Status, view.Online, view.Code, view.Policy.Hints, view.Players["away"].Sitter),
			`["playing",false,"",true,{"kind":"person","name":"Kicker","outside":true}]`)
		s.step(ada)
		s.step(bo)
		s.want("after a take-back", s.do(ada, "takeback").Turn, "home")
		s.want("after a pause", s.do(ada, "pause").Status, match.StatusPaused)
		s.goAway(bo)
		s.do(ada, "resume", "draw")
		s.wantResult(match.ByAgreement, []string{}...)
		s.id = s.do(ada, "rematch").Rematch
		view = s.table().View(bo)
		s.want("the rematch", s.json(view.Status, view.You, view.Players["away"].Outside), `["playing",["away"],true]`)

		r.Position, r.Score = homeScoresWithE11, map[string]int{"away": 1}
		s.create(r)
		s.refused(ada, "draw", "bot-declines")
	})
}

func TestAnOutsideBotThatHasGoneLosesOnTime(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(againstProgram(football("", "home=me away=open")))
		s.pass(time.Hour) // The person has all the time.
		s.step(ada)
		s.do(ada, "pause")
		s.pass(time.Hour)
		s.do(ada, "resume")
		s.pass(outsideTurn / 2)
		s.restartAfter(time.Hour)
		s.pass(outsideTurn/2 - 5*time.Second)
		s.wantStatus(match.StatusPlaying)
		s.want("the timer's whole seconds", s.view().Timer.LeftMS/1000, int64(5))
		s.pass(10 * time.Second)
		s.wantStatus(match.StatusOver)
		s.wantResult(match.ByTimeout, "home")
	})
}

func TestAnOutsideBotsFirstRollWaitsForTheSeeds(t *testing.T) {
	inScene(t, func(s *scene) {
		r := aeroplane("", "blue=open green=me")
		r.AwaitSeeds, r.OutsideBots = true, map[string]match.OutsideBot{"blue": {Player: bo, Name: "Flyer"}}
		s.create(r)
		s.refused(bo, "roll", "too-fast")
		s.do(ada, "seed abc")
		s.do(bo, "roll")

		s.create(r)
		s.pass(match.SeedWait)
		s.do(bo, "roll")
	})
}

func TestOnlyAnOutsideBotForfeits(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(againstProgram(football("", "home=me away=open")))
		s.refusedAction(ada, match.Action{Action: match.Resign, Forfeit: match.ForfeitHung}, "bad-action")
		s.refusedAction(bo, match.Action{Action: match.Resign, Forfeit: "visit my page"}, "bad-action")
		s.send(bo, match.Action{Action: match.Resign, Forfeit: match.ForfeitIllegal})
		s.restartAfter(0)
		s.wantResult(match.ByResignation, "home")
		written := s.record()
		s.want("the forfeit", s.json(s.view().Players["away"].Forfeit, written.Get(record.TagForfeit), written.Get(record.SeatTag("away"))),
			`["illegal","illegal","Kicker (bot)"]`)
	})
}
