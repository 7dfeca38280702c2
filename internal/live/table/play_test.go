package table

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/playfield/playfield/internal/play/match"

	"github.com/playfield/playfield/internal/play/dice"
)

func TestWholeMatchesAgainstBots(t *testing.T) {
	for _, r := range []match.Request{
		football("goals=2,turns=20", "home=me away=bot:1"),
		aeroplane("planes=2", "blue=me yellow=bot:1 green=bot:3"),
		aeroplane("planes=1,teams=on", "blue=bot:1 yellow=bot:2 green=bot:4 red=bot:5"),
	} {
		inScene(t, func(s *scene) {
			s.create(r)
			for synctest.Wait(); s.view().Status != match.StatusOver; synctest.Wait() {
				s.step(ada)
			}
			s.want("the ending", s.view().Result.Reason, match.ByPlay)
			before := s.json(s.view().Standing, s.view().Result, s.events(), s.record())
			s.restartAfter(0)
			s.want("the match after a restart", s.json(s.view().Standing, s.view().Result, s.events(), s.record()), before)
		})
	}
}

func TestNobodyRollsAgainInsteadOfMoving(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=me"), "", 5)
		s.refused(ada, "move 5:b-0", "roll-needed")
		s.do(ada, "roll")
		s.refused(ada, "roll", "move-needed")
		s.refused(ada, "move 6:b-0", "wrong-roll")
		s.refused(ada, "move 5:pass", "illegal-move")
		s.refused(ada, "move sideways", "bad-move")
		s.refused(ada, "dance", "bad-action")
		s.restartAfter(0)
		s.refused(ada, "roll", "move-needed")
		s.want("the position", s.do(ada, "move 5:b-0").Position, "b,b,b,0/-/b,b,b,b/-/green")
	})
}

func TestTheExtraRollIsGivenUpOnlyBeforeItIsThrown(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=me"), "", 6, 6, 1)
		s.want("the turn", s.do(ada, "roll", "move 6:b-0", "move stop").Turn, "green")
		s.do(ada, "roll", "move 6:b-0", "roll")
		s.refused(ada, "move stop", "wrong-roll")
	})
}

func TestTheTurnPassesWhenNoMoveIsPossible(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=bot:1"), "", 2, 3)
		s.do(ada, "roll")
		moves, err := s.table().Match().Moves()
		s.must(err)
		s.want("the moves", moves.Moves, []string{"2:pass"})
		s.want("the turn", s.do(ada, "move 2:pass").Turn, "green")
		synctest.Wait()
		s.want("the bot's move", s.last().Move, "3:pass")
		s.want("the turn", s.view().Turn, "blue")
	})
}

func TestADoubleTapPlaysOnce(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=open"), "", 5)
		s.do(bo, "join")
		roll := match.Action{Seq: 2, Action: "roll"}
		var taps sync.WaitGroup
		for range 8 {
			taps.Go(func() { _, _ = s.table().Act(s.Context(), ada, roll) })
		}
		taps.Wait()
		s.want("the rolls", s.view().Dice.Rolls, 1)

		move := match.Action{Seq: 3, Action: "move", Move: "5:b-0"}
		s.send(ada, move)
		s.refusedAction(ada, move, "stale-seq")
	})
}

func TestAnActionWithAnIDTakesEffectOnceEvenAfterARestart(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("", "blue=me green=open"), "", 1)
		s.do(bo, "join")
		roll := match.Action{Seq: 2, Action: "roll", ID: "first"}
		s.send(ada, roll)
		s.do(ada, "move 1:pass")
		s.restartAfter(0)
		s.want("the seq after a repeat", s.send(ada, roll).Seq, 4)
		s.refusedAction(bo, match.Action{Action: "roll", ID: strings.Repeat("x", maxActionID+1)}, "bad-action")
		s.want("the seq after another player's use of the id", s.send(bo, match.Action{Action: "roll", ID: "first"}).Seq, 5)
	})
}

func TestOnlyASeatsHolderActsForIt(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=open"))
		s.do(bo, "join")
		verbs, _ := reflect.TypeFor[match.Action]().FieldByName("Action")
		for name := range strings.SplitSeq(verbs.Tag.Get("enum"), ",") {
			s.refused("", name, "token-needed")
			if !slices.Contains([]string{"join", "bot", "unseat"}, name) {
				s.refused(stranger, name, "not-a-player")
			}
		}
		for _, text := range []string{"roll", "move 1:pass", "resign blue", "draw blue"} {
			s.refused(bo, text, "not-your-seat")
		}
	})
}

func TestSeedsCountUntilTheFirstRoll(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=open red=open"))
		s.send(bo, match.Action{Action: "join", Seed: "from-bo"})
		s.do(cy, "join")
		s.refused(ada, "seed a,b", "bad-seed")
		s.do(ada, "seed from-ada")
		s.refused(bo, "seed second", "bad-seed")
		holders := map[string]string{"blue": ada, "green": bo, "red": cy}
		for range 20 {
			s.step(holders[s.view().Turn])
		}
		s.refused(cy, "seed late", "seed-too-late")

		s.do(bo, "resign")
		revealed := s.do(cy, "resign").Dice
		s.want("the seeds", revealed.Seeds, []string{"from-bo", "from-ada"})
		rolls := slices.DeleteFunc(s.events(), func(e match.Event) bool { return e.Type != match.Rolled })
		s.want("the number of rolls", len(rolls), 10)
		for i, e := range rolls {
			s.want("a roll", e.Roll, dice.Roll(revealed.Secret, revealed.Seeds, i+1))
		}

		s.create(football("", "home=me away=me"))
		s.refused(ada, "seed abc", "bad-seed")
	})
}

func TestABotHoldsTheFirstRollForSeeds(t *testing.T) {
	inScene(t, func(s *scene) {
		r := aeroplane("", "blue=bot:1 green=me")
		r.AwaitSeeds = true
		s.create(r)
		s.pass(match.SeedWait / 2)
		s.do(ada, "seed abc")
		synctest.Wait()
		s.want("started once all have seeded", s.view().Started, true)

		s.create(r)
		s.pass(match.SeedWait)
		s.want("started after the wait", s.view().Started, true)
	})
}

func TestTheSecretAppearsNowhereBeforeTheEnd(t *testing.T) {
	inScene(t, func(s *scene) {
		hash := s.create(aeroplane("planes=1", "blue=me green=me")).Dice.Hash
		var shown strings.Builder
		for s.view().Status != match.StatusOver {
			choices, _ := s.table().Match().Choices("")
			listed, _ := s.hall.ReadView(s.Context(), s.id, ada)
			shown.WriteString(s.json(s.table().View(ada), s.last(), s.record(), choices, listed))
			s.step(ada)
		}
		secret := s.view().Dice.Secret
		s.want("the secret's hash", dice.Hash(secret), hash)
		s.want("shown early", strings.Contains(shown.String()+s.json(s.events()), secret), false)
		s.want("in the finished record", strings.Contains(s.record().String(), secret), true)
		for _, text := range []string{"takeback", "roll", "seed abc", "resign", "pause", "unseat green"} {
			s.refused(ada, text, "match-over")
		}
	})
}
