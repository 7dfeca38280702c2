package table

import (
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

const tournamentTurn, tournamentWait = time.Minute, 2 * time.Minute

// pair makes a tournament's match for entrants such as "blue=ada green=bot", and returns orders that change nothing.
func (s *scene) pair(r match.Request, entrants string) match.Orders {
	s.Helper()
	orders := match.Orders{Entrants: map[string]match.Entrant{}}
	for pair := range strings.FieldsSeq(entrants) {
		seat, who, _ := strings.Cut(pair, "=")
		if orders.Entrants[seat] = (match.Entrant{Sitter: match.Sitter{Kind: match.Person, Name: who}, Player: who}); who == "bot" {
			orders.Entrants[seat] = match.Entrant{Sitter: match.Sitter{Kind: match.Bot, Level: 1}}
		}
	}
	cup := match.Tournament{ID: "cup", Round: 1, Table: 2}
	if r.Pace != match.PaceDays {
		r.TurnSeconds, cup.WaitSeconds = int(tournamentTurn.Seconds()), int(tournamentWait.Seconds())
	}
	s.id = NewID()
	change, err := NewMatchFor(s.id, cup, r, orders.Entrants)
	s.must(err)
	s.must(s.store.Append(change))
	s.obey(orders)
	return orders
}

func (s *scene) obey(orders match.Orders) {
	s.Helper()
	_, err := s.table().Obey(s.Context(), orders)
	s.must(err)
}

// wantPlaces also checks that the record gives the same result, and that other places would be refused.
func (s *scene) wantPlaces(reason match.Ending, places string, winners ...string) {
	s.Helper()
	s.wantResult(reason, append([]string{}, winners...)...)
	r, err := record.Parse(strings.NewReader(s.record().String()))
	s.must(err)
	s.want("the places", r.Get(record.TagPlaces), places)
	_, err = match.Verify(r)
	s.must(err)
	read, err := match.FromRecord(r)
	s.must(err)
	s.want("the record's result", read.Result, s.view().Result)
	r.Set(record.TagPlaces, strings.Replace(places, "=1", "=3", 1))
	_, err = match.Verify(r)
	s.want("other places are refused", err != nil, true)
}

func TestATournamentsMatchStartsWhenAllHaveCome(t *testing.T) {
	inScene(t, func(s *scene) {
		s.pair(aeroplane("", ""), "blue=ada green=bo")
		s.goAway(ada)
		s.restartAfter(time.Hour)
		s.want("who is waited for", s.view().Hold.Waiting, []string{"green"})
		s.want("an onlooker is the host", s.view().Host, false)
		s.refused(ada, "roll", "match-waiting")
		s.goAway(bo)
		s.do(ada, "roll")
		for _, text := range []string{"takeback", "pause", "resume", "draw", "abandon", "leave", "handover green", "rematch"} {
			s.refused(ada, text, "tournament-match")
		}
		s.refused(ada, "hint", "no-hints")
	})
}

func TestWhoDoesNotComeLoses(t *testing.T) {
	for come, want := range map[string]struct {
		places  string
		winners []string
	}{"": {"home=1,away=1", nil}, bo: {"home=2,away=1", []string{"away"}}} {
		inScene(t, func(s *scene) {
			s.pair(football("", ""), "home=ada away=bo")
			s.goAway(come)
			s.restartAfter(time.Hour)
			s.pass(tournamentWait - pageLingers - 10*time.Second)
			s.wantStatus(match.StatusWaiting)
			s.pass(20 * time.Second)
			s.wantStatus(match.StatusOver)
			s.wantPlaces(match.ByAbsence, want.places, want.winners...)
		})
	}
}

func TestLateTurnsUseUpAReserveAndThenLose(t *testing.T) {
	inScene(t, func(s *scene) {
		s.pair(football("first=home", ""), "home=ada away=bo")
		leave := s.connect(ada, bo)
		s.pass(tournamentTurn + 90*time.Second)
		s.step(ada)
		s.want("the other's time", s.view().Timer.Left(), tournamentTurn+tournamentWait)
		s.step(bo)
		s.want("the time after a late turn", s.view().Timer.Left(), tournamentTurn+30*time.Second)
		leave()
		s.pass(tournamentTurn + 30*time.Second + linkGrace)
		s.wantStatus(match.StatusOver)
		s.wantPlaces(match.ByTimeout, "home=2,away=1", "away")
	})
}

func TestAPauseStopsTheWaitAndTheTimer(t *testing.T) {
	inScene(t, func(s *scene) {
		orders := s.pair(aeroplane("", ""), "blue=ada green=bo")
		for _, after := range []match.Status{match.StatusWaiting, match.StatusPlaying} {
			s.pass(time.Minute)
			orders.Paused = true
			s.obey(orders)
			s.pass(time.Hour)
			s.wantStatus(match.StatusPaused)
			orders.Paused = false
			s.obey(orders)
			s.pass(tournamentWait - time.Second)
			s.wantStatus(after)
			s.connect(ada, bo)()
		}
		s.do(ada, "roll")
	})
}

func TestTheBellGoesByPlanesAtTheFinishAndThenBySteps(t *testing.T) {
	for _, c := range []struct{ options, position, entrants, places, winners string }{
		{"", "b,b,40,41/b,b,b,56/b,b,b,8/b,b,3,4/blue", "blue=ada yellow=bo green=cy red=bot", "blue=2,yellow=1,green=3,red=3", "yellow"},
		{"", "b,b,b,10/b,b,4,5/b,b,b,b/-/blue", "blue=ada yellow=bo green=cy", "blue=1,yellow=1,green=2", ""},
		{"teams=on", "b,b,40,41/b,b,b,56/b,b,b,8/b,b,3,4/blue", "blue=ada yellow=bo green=cy red=bot", "blue=2,yellow=1,green=2,red=1", "yellow red"},
	} {
		inScene(t, func(s *scene) {
			r := aeroplane(c.options, "")
			r.Position = c.position
			orders := s.pair(r, c.entrants)
			s.connect(ada, bo, cy)()
			orders.Bell = true
			s.obey(orders)
			s.wantPlaces(match.ByBell, c.places, strings.Fields(c.winners)...)
		})
	}
}

func TestTheOthersPlayOnWithoutThoseWhoAreAbsent(t *testing.T) {
	inScene(t, func(s *scene) {
		orders := s.pair(aeroplane("", ""), "blue=ada yellow=bo green=bot red=bot")
		s.goAway(bo)
		s.pass(tournamentWait)
		s.wantStatus(match.StatusPlaying)
		leaver := orders.Entrants["yellow"]
		leaver.Left = true
		orders.Entrants["yellow"] = leaver
		s.obey(orders)
		s.wantStatus(match.StatusPlaying)
		s.pass(time.Hour)
		places := s.view().Facts.Places
		s.want("the places of the absent", []int{places["blue"], places["yellow"]}, []int{3, 3})
		s.wantPlaces(match.ByPlay, s.record().Get(record.TagPlaces), s.view().Result.Winners...)
	})
}

func TestASeatMovesToAnotherPlayerAndAResultIsEntered(t *testing.T) {
	inScene(t, func(s *scene) {
		orders := s.pair(football("first=home", ""), "home=ada away=bo")
		s.connect(ada, bo)()
		s.step(ada)
		s.pass(2 * time.Minute)
		orders.Entrants["away"] = match.Entrant{Sitter: match.Sitter{Kind: match.Person, Name: "Bo"}, Player: cy}
		s.obey(orders)
		s.refused(bo, "resign", "not-a-player")
		s.pass(2 * time.Minute)
		s.step(cy)
		orders.Closed, orders.Places = true, map[string]int{"home": 2, "away": 1}
		s.obey(orders)
		s.wantPlaces(match.ByEntry, "home=2,away=1", "away")
	})
}

// pairOverDays has blue far ahead, and in turn. All have come.
func (s *scene) pairOverDays(options, position, entrants string) match.Orders {
	r := aeroplane(options, "")
	r.Position, r.Pace = position, match.PaceDays
	orders := s.pair(r, entrants)
	s.connect(ada, bo, cy)()
	return orders
}

func (s *scene) ring(orders match.Orders) {
	orders.Bell = true
	s.obey(orders)
}

func TestOverDaysWhoHasHeldUpTheMatchLosesAtTheBell(t *testing.T) {
	for _, c := range []struct {
		options, position, entrants string
		ending                      match.Ending
		places, winners             string
	}{
		{"", "b,b,40,41/-/b,b,b,8/-/blue", "blue=ada green=bo", match.ByTimeout, "blue=2,green=1", "green"},
		{"", "b,b,40,41/b,b,b,9/b,b,b,8/-/blue", "blue=ada yellow=bo green=cy", match.ByBell, "blue=3,yellow=1,green=2", "yellow"},
		{"teams=on", "b,b,40,41/b,b,b,9/56,56,56,56/b,b,b,b/blue", "blue=ada yellow=bo green=cy red=bot", match.ByTimeout, "blue=2,yellow=1,green=2,red=1", "yellow red"},
	} {
		inScene(t, func(s *scene) {
			orders := s.pairOverDays(c.options, c.position, c.entrants)
			s.restartAfter(24 * time.Hour)
			s.ring(orders)
			s.wantPlaces(c.ending, c.places, strings.Fields(c.winners)...)
		})
	}
}

func TestOverDaysAllTurnsCountAndPausesDoNot(t *testing.T) {
	for opponents, ending := range map[time.Duration]match.Ending{59 * time.Minute: match.ByTimeout, 61 * time.Minute: match.ByBell} {
		inScene(t, func(s *scene) {
			r := football("first=home", "")
			r.Pace = match.PaceDays
			orders := s.pair(r, "home=ada away=bo")
			s.connect(ada, bo)()
			s.pass(3 * time.Hour)
			s.step(ada)
			paused := orders
			paused.Paused = true
			s.obey(paused)
			s.pass(24 * time.Hour)
			s.obey(orders)
			s.pass(opponents)
			s.ring(orders)
			if ending == match.ByTimeout {
				s.wantPlaces(ending, "home=2,away=1", "away")
			} else {
				s.wantResult(ending, []string{}...)
			}
		})
	}
}

func TestOverDaysWhoNeverHadATurnNeedNotHaveCome(t *testing.T) {
	inScene(t, func(s *scene) {
		r := football("first=home", "")
		r.Pace = match.PaceDays
		orders := s.pair(r, "home=ada away=bo")
		s.goAway(ada)
		s.pass(24 * time.Hour)
		s.ring(orders)
		s.wantPlaces(match.ByTimeout, "home=2,away=1", "away")
	})
}
