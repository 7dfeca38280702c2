package table

import (
	"testing"
	"time"

	"github.com/playfield/playfield/internal/game"

	"github.com/playfield/playfield/internal/play/dice"

	"github.com/playfield/playfield/internal/play/match"

	"github.com/playfield/playfield/internal/play/record"
)

func withRealDice(r match.Request) match.Request {
	r.RealDice = true
	return r
}

func entered(roll int) match.Action { return match.Action{Action: "roll", Roll: roll} }

func TestARealDieIsRefusedWhereNobodyCouldThrowOrSeeIt(t *testing.T) {
	timed := aeroplane("", "blue=me green=me")
	timed.TurnSeconds = 30
	inScene(t, func(s *scene) {
		for _, c := range []struct {
			request match.Request
			code    string
		}{
			{football("", "home=me away=me"), "bad-options"},
			{aeroplane("", "blue=me green=open"), "one-device"},
			{aeroplane("", "blue=bot:1 green=bot:1"), "bad-players"},
			{timed, "bad-options"},
		} {
			_, err := s.hall.Create(s.Context(), ada, withRealDice(c.request))
			s.wantRefusal(err, c.code)
		}
		s.want("can leave", s.create(withRealDice(aeroplane("", "blue=me green=bot:1"))).CanLeave, false)
		s.refused(ada, "unseat green", "one-device")
		s.refused(ada, "leave", "one-device")
		s.refused(ada, "seed abc", "bad-seed")
		s.refusedAction(stranger, entered(6), "not-a-player")
		for _, roll := range []int{-1, 0, 7} {
			s.refusedAction(ada, entered(roll), "bad-roll")
		}

		s.create(aeroplane("", "blue=me green=me"))
		s.refusedAction(ada, entered(6), "bad-roll")
	})
}

func TestAnEnteredNumberIsCorrectedUntilTheMove(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(withRealDice(aeroplane("planes=2", "blue=me green=me")), "3,10/-/b,b/-/blue")
		s.send(ada, entered(4))
		s.refusedAction(ada, match.Action{Seq: 1, Action: "roll", Roll: 5}, "stale-seq")
		s.send(ada, entered(1))
		s.restartAfter(time.Hour)
		s.want("the record", s.recordedSteps(), "(1)")
		s.refused(ada, "move 4:3-7", "wrong-roll")
		s.do(ada, "move 1:3-4")
		view := s.send(ada, entered(2))
		s.want("turn and roll", []any{view.Turn, view.Roll}, []any{"green", 2})
		s.want("the record", s.recordedSteps(), "1. 1:3-4 {blue} (2)")
	})
}

func TestABotWaitsForItsThrowAndATakeBackAsksForItAgain(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(withRealDice(aeroplane("planes=2", "blue=me green=bot:1")), "3,10/-/b,b/-/blue")
		s.send(ada, entered(1))
		s.do(ada, "move 1:3-4")
		s.pass(time.Hour)
		s.want("the last event", s.last().Type, match.Moved)
		s.refused(ada, "move 2:pass", "not-your-seat")
		s.send(ada, entered(2))
		s.pass(time.Second)
		s.want("the record", s.recordedSteps(), "1. 1:3-4 {blue} 2. 2:pass {green}")

		s.do(ada, "takeback")
		s.pass(time.Second)
		s.want("turn and need", []any{s.view().Turn, s.view().Needs}, []any{"green", game.NeedsRoll})
		s.send(ada, entered(6))
		s.pass(time.Second)
		s.want("the record", s.recordedSteps(), "1. 1:3-4 {blue} 2. 6:b-0 {green}")
		view := s.do(ada, "takeback", "takeback")
		s.want("turn and roll", []any{view.Turn, view.Roll}, []any{"blue", 1})
		s.refused(ada, "takeback", "nothing-to-take-back")
	})
}

func TestARealDieIsMarkedInTheRecordAndKeptForTheRematch(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(withRealDice(aeroplane("planes=1", "blue=me green=me")))
		s.send(ada, entered(2))
		s.do(ada, "move 2:pass")
		s.want("a withdrawn pass's need", s.do(ada, "takeback").Needs, game.NeedsRoll)
		for s.view().Result == nil {
			s.send(ada, entered(3))
			s.send(ada, entered(1+draw(dice.Faces)))
			s.step(ada)
		}
		report, written := s.verified(), s.record()
		s.want("real, proved and unplayed", []any{report.Dice.Real, report.Dice.Proved, report.Dice.Unplayed}, []any{true, false, 0})
		s.want("the tags", []string{written.Get(record.TagDice), written.Get(record.TagDiceHash)}, []string{"real", ""})

		s.id = s.do(ada, "rematch").Rematch
		s.want("mode, proof and secret", []any{s.view().RealDice, s.view().Dice, s.table().journal.header.Secret}, []any{true, (*match.Dice)(nil), ""})
	})
}

func TestAWrongNumberThatEndsTheMatchIsTakenBack(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(withRealDice(aeroplane("planes=1", "blue=me green=bot:1")), "50/-/53/-/green")
		s.send(ada, entered(3))
		s.pass(time.Second)
		s.wantResult(match.ByPlay, "green")
		s.restartAfter(time.Hour)
		view := s.do(ada, "takeback")
		s.want("status, turn and need", []any{view.Status, view.Turn, view.Needs}, []any{match.StatusPlaying, "green", game.NeedsRoll})
		s.send(ada, entered(1))
		s.pass(time.Second)
		s.send(ada, entered(6))
		s.do(ada, "move 6:50-56")
		s.wantResult(match.ByPlay, "blue")
		s.want("the record", s.recordedSteps(), "1. 1:53-54 {green} 2. 6:50-56 {blue}")
		s.do(ada, "rematch")
		s.refused(ada, "takeback", "match-over")

		s.arrange(withRealDice(aeroplane("planes=1", "blue=me green=me")), "3/-/3/-/blue")
		s.send(ada, entered(1))
		s.do(ada, "move 1:3-4", "resign")
		s.refused(ada, "takeback", "match-over")
	})
}
