package table

import (
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
)

const day, linkGrace = 24 * time.Hour, 2 * time.Second

func paced(pace match.Pace, r match.Request) match.Request {
	r.Pace = pace
	return r
}

func TestOverDaysASeatIsKeptForAWeekOfItsTurn(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(paced(match.PaceDays, football("", "home=me away=open")))
		s.do(bo, "join")
		s.step(ada)
		late, other, seat := bo, ada, s.view().Turn
		if seat == "home" {
			late, other = ada, bo
		}
		s.goAway(late)
		s.restartAfter(7*day - time.Hour)
		s.connect(other)
		s.pass(time.Hour - pageLingers - time.Second)
		s.refused(other, "handover "+seat, "too-soon")
		s.pass(time.Second)
		s.want("a stand-in", s.do(other, "handover "+seat).Players[seat].StandIn, true)
	})
}

func TestOverDaysOnlyTheHostGivesAFreeSeatToABot(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(paced(match.PaceDays, aeroplane("", "blue=me green=open red=open")))
		s.do(bo, "join")
		s.pass(day)
		s.refused(bo, "bot", "not-the-host")
	})
}

func TestPlayingNowASlowTurnEarnsNoLongerWait(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(paced(match.PaceNow, aeroplane("", "blue=me green=open")), "", 1)
		s.do(bo, "join")
		s.pass(slowTurn)
		s.do(ada, "roll")
		s.goAway(ada)
		s.pass(longAbsence)
		s.want("replaceable", s.view().Players["blue"].Replaceable, true)
	})
}

func TestARematchKeepsThePolicy(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(rated(match.PaceDays, day, football("", "home=me away=bot:1")))
		s.id = s.do(ada, "resign", "rematch").Rematch
		p := s.view().Policy
		s.want("the policy", []any{p.Pace, p.Rated, p.TurnSeconds, p.Late}, []any{match.PaceDays, true, 86400, match.SeatLoses})
		s.want("the stored format", s.table().journal.header.Format, 2)
	})
}

func TestAMoveThatIsSlowToArriveHasAGraceThatNothingStretches(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(timed(aeroplane("", "blue=me green=open")), "", 1, 1)
		s.connect(ada)
		s.do(bo, "join")
		s.pass(30*time.Second + linkGrace - time.Millisecond)
		s.want("the timer", s.view().Timer.LeftMS, int64(0))
		s.step(ada)
		s.step(ada)
		s.want("who moved", s.last().Auto, match.Auto(""))

		s.pass(30 * time.Second)
		s.do(bo, "roll", "draw", "decline")
		s.pass(linkGrace)
		s.want("who moved after the grace", s.last().Auto, match.AutoTimer)
	})
}

func TestAGoalInTheGraceAfterFullTimeCountsAndEndsTheMatch(t *testing.T) {
	for _, c := range []struct {
		late    time.Duration
		winners []string
	}{{linkGrace - time.Millisecond, []string{"home"}}, {linkGrace, nil}} {
		inScene(t, func(s *scene) {
			r := football("minutes=1", "home=me away=open")
			r.TurnSeconds = 300
			s.arrange(r, homeScoresWithE11)
			s.connect(ada)
			s.do(bo, "join")
			s.pass(time.Minute)
			s.do(bo, "draw") // An event of the opponent's does not cut the grace short.
			s.pass(c.late)
			_, err := s.try(ada, action("move :e11"))
			s.want("refused", err != nil, c.winners == nil)
			s.wantResult(match.ByTime, c.winners...)
		})
	}
}

func TestTheFactsKeepHintsAndTakeBacksAcrossARestart(t *testing.T) {
	inScene(t, func(s *scene) {
		r := football("goals=1", "home=me away=me")
		r.Position, r.Help = homeScoresWithE11, true
		s.create(r)
		s.want("the seq after the same hint twice", s.do(ada, "hint away", "hint away").Seq, 2)
		s.do(ada, "move :e8", "takeback")
		s.restartAfter(time.Hour)
		s.want("the facts", s.do(ada, "move :e11").Facts, &match.Facts{
			Arranged: true, Hinted: []string{"away"}, TookBack: []string{"home"}, Places: map[string]int{"home": 1, "away": 2},
		})
		events := s.events()
		for i := range events {
			events[i].Player = ada
		}
		again, err := match.Rejudge(events, "")
		s.must(err)
		s.want("a device's log, judged again", again[1].Type, match.Hinted)

		s.create(football("", "home=me away=me"))
		s.refused(ada, "hint", "no-hints")
	})
}

func TestAResultThatABotPlayedForSomebodyIsMarked(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("goals=1", "home=open away=me"), homeScoresWithE11)
		s.do(bo, "join")
		s.connect(ada)
		s.goAway(bo)
		s.pass(longAbsence)
		s.do(ada, "handover home")
		s.pass(botPace)
		s.want("who was played for", s.view().Facts.BotPlayed, []string{"home"})
	})
}

func TestOneLateTurnAmongManyLeavesTheResultAPlayersOwn(t *testing.T) {
	for own, want := range map[int][]string{2: {"blue"}, 3: nil} {
		inScene(t, func(s *scene) {
			s.arrange(timed(aeroplane("planes=1", "blue=me green=me")), "1/-/1/-/blue", 1, 1)
			s.connect(ada)
			s.pass(30*time.Second + botPace)
			for range 4 * own {
				s.step(ada)
			}
			blue := slices.DeleteFunc(s.events(), func(e match.Event) bool { return e.Type != match.Moved || e.Seat != "blue" })
			s.want("blue's moves", len(blue), 1+own)
			s.want("who was played for", s.do(ada, "resign blue").Facts.BotPlayed, want)
		})
	}
}

func TestTheFactsGiveEachSeatItsPlace(t *testing.T) {
	const four = "blue=me yellow=me green=me red=me"
	inScene(t, func(s *scene) {
		s.arrange(aeroplane("planes=1", four), "40/10/30/20/green")
		s.want("after resignations", s.do(ada, "resign blue", "resign red", "resign yellow").Facts,
			&match.Facts{Places: map[string]int{"green": 1, "yellow": 2, "red": 3, "blue": 4}})

		s.arrange(aeroplane("planes=1", four), "55/10/30/20/blue", 1)
		s.want("after play", s.do(ada, "roll", "move 1:55-56").Facts.Places, map[string]int{"blue": 1, "green": 2, "red": 3, "yellow": 4})

		s.arrange(aeroplane("planes=1,teams=on", four), "40/10/30/20/blue")
		s.want("a draw in teams", s.do(ada, "draw").Facts, &match.Facts{
			Places: map[string]int{"blue": 1, "yellow": 1, "green": 1, "red": 1}, Teams: [][]string{{"blue", "green"}, {"yellow", "red"}},
		})
	})
}
