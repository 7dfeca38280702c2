package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

func rated(pace match.Pace, turn time.Duration, r match.Request) match.Request {
	r.Pace, r.Rated, r.TurnSeconds = pace, true, int(turn.Seconds())
	return r
}

// startRated seats Bo and Cy where seats are open, and plays until every person has moved and blue is to roll.
func (s *scene) startRated(pace match.Pace, turn time.Duration, options, players string) {
	s.Helper()
	s.create(rated(pace, turn, aeroplane(options, players)))
	for _, guest := range []string{bo, cy}[:strings.Count(players, "open")] {
		s.do(guest, "join")
	}
	for m := s.table().Match(); m.Policy().Abandoning || m.Standing.Turn != "blue"; m = s.table().Match() {
		if holder := m.InTurn().Holder; holder != "" {
			s.step(holder)
		} else {
			s.pass(botPace)
		}
	}
}

// wantStatus reads the log, so that it opens no table.
func (s *scene) wantStatus(status match.Status) {
	s.Helper()
	view, err := s.hall.ReadView(s.Context(), s.id, "")
	s.must(err)
	s.want("the status", view.Status, status)
}

func TestARatedMatchHasFairTerms(t *testing.T) {
	inScene(t, func(s *scene) {
		for want, spoil := range map[string]func(*match.Request){
			"needs pace and turn_seconds": func(r *match.Request) { r.TurnSeconds = 0 },
			"pace is now or days":         func(r *match.Request) { r.Pace = "soon" },
			"86400 to 432000":             func(r *match.Request) { r.Pace = match.PaceDays },
			"by minutes":                  func(r *match.Request) { r.Pace, r.Options = match.PaceDays, "minutes=5" },
			"only a rated match":          func(r *match.Request) { r.Pace, r.Rated = match.PaceDays, false },
			"one seat":                    func(r *match.Request) { r.Players["away"] = "me" },
			"needs a person":              func(r *match.Request) { r.Players["home"], r.Players["away"] = "bot:1", "bot:1" },
			"no help":                     func(r *match.Request) { r.Help = true },
			"position":                    func(r *match.Request) { r.Position = homeScoresWithE11 },
			"built-in pitch":              func(r *match.Request) { r.Pitch = s.create(football("", "home=me away=me")).Pitch },
			"same aids":                   func(r *match.Request) { r.Aids = map[string]string{"home": "few"} },
			"real_dice": func(r *match.Request) {
				*r = rated(r.Pace, time.Minute, aeroplane("", "blue=me green=bot:1"))
				r.RealDice = true
			},
		} {
			r := rated(match.PaceNow, time.Minute, football("", "home=me away=open"))
			spoil(&r)
			if _, err := s.hall.Create(s.Context(), ada, r); err == nil || !strings.Contains(err.Error(), want) {
				s.Errorf("got %v, want a refusal with %q", err, want)
			}
		}
		s.create(rated(match.PaceNow, time.Minute, football("", "home=me away=open")))
		s.refused(ada, "join away", "seated-already")

		s.create(rated(match.PaceNow, time.Minute, football("", "home=me away=bot:1")))
		_, err := match.Rejudge(s.events(), "")
		s.want("an import", err != nil && strings.Contains(err.Error(), "on a server"), true)
	})
}

func TestARatedMatchOffersNoWayOutButToLose(t *testing.T) {
	inScene(t, func(s *scene) {
		s.startRated(match.PaceNow, time.Hour, "", "blue=me green=bot:1")
		for _, action := range []string{"takeback", "pause", "draw", "abandon"} {
			s.refused(ada, action, "rated-match")
		}
		s.refused(ada, "hint", "no-hints")
		s.refused(ada, "unseat green", "match-started")
		view := s.table().View(ada)
		s.want("hints and take-backs", []bool{view.Help, view.CanTakeBack}, []bool{false, false})
		s.must(s.table().Withdraw([]string{ada}, match.Loses))
		s.wantResult(match.ByResignation, "green")

		s.startRated(match.PaceNow, time.Hour, "", "blue=me green=open")
		s.pass(10 * time.Minute)
		s.want("replaceable", s.view().Players["blue"].Replaceable, false)
		s.refused(bo, "handover blue", "rated-match")
		s.do(bo, "draw")
		s.want("a draw between people", s.do(ada, "accept").Facts, &match.Facts{Rated: true, Places: map[string]int{"blue": 1, "green": 1}})
	})
}

func TestWalkingAwayLosesWithNoTableInMemory(t *testing.T) {
	inScene(t, func(s *scene) {
		s.startRated(match.PaceNow, time.Hour, "", "blue=me green=open")
		due := time.Now().Add(time.Hour + linkGrace).UTC()
		s.pass(10 * time.Minute)
		s.want("the time left after a roll", s.do(ada, "roll").Timer.Left(), 50*time.Minute)
		s.pass(time.Until(due) - time.Millisecond)
		s.want("tables in memory", s.hall.Tables(), 0)
		s.wantStatus(match.StatusPlaying)
		s.pass(time.Hour)
		s.wantStatus(match.StatusOver)
		s.wantResult(match.ByTimeout, "green")
		s.want("the end", []any{s.last().At, s.view().Players["blue"].TimedOut, s.view().Facts.Rated}, []any{due, true, true})
		left, err := s.store.Deadlines(s.Context(), time.Now())
		s.want("deadlines left", []any{len(left), err}, []any{0, nil})

		written, err := record.Parse(strings.NewReader(s.record().String()))
		s.must(err)
		read, err := match.FromRecord(written)
		s.must(err)
		s.want("the record's result", read.Result, s.view().Result)
		report, err := match.Verify(written)
		s.want("the report", []any{report.TimedOut, err}, []any{[]string{"blue"}, nil})
		written.Set(record.TagTimedOut, "green")
		_, err = match.Verify(written)
		s.want("a loss on time out of turn is faulted", err != nil, true)
	})
}

func TestDowntimeMovesADeadline(t *testing.T) {
	inScene(t, func(s *scene) {
		s.startRated(match.PaceDays, day, "", "blue=me green=open")
		for range 2 {
			s.pass(day / 3)
			s.restartAfter(10 * day)
		}
		s.pass(day / 3)
		s.wantStatus(match.StatusPlaying)
		// Each stop gives back the time since the last round.
		s.pass(2*longestWait + linkGrace)
		s.wantStatus(match.StatusOver)
	})
}

func TestTimeInWhichTheDatabaseFailsIsChargedToNobody(t *testing.T) {
	inScene(t, func(s *scene) {
		s.startRated(match.PaceNow, 20*time.Second, "", "blue=me green=open")
		s.connect(ada)
		s.pass(10 * time.Second)
		s.sql(`ALTER TABLE uptime RENAME TO away`)
		s.pass(time.Minute)
		s.sql(`ALTER TABLE away RENAME TO uptime`)
		s.pass(10 * time.Second)
		s.wantStatus(match.StatusPlaying)
		s.pass(10 * time.Second)
		s.wantStatus(match.StatusOver)
	})
}

func TestARestartInABotsTurnDoesNotFreezeARatedMatch(t *testing.T) {
	inScene(t, func(s *scene) {
		s.startRated(match.PaceNow, time.Minute, "", "blue=me green=bot:1")
		for s.view().Turn == "blue" {
			s.step(ada)
		}
		s.restartAfter(time.Second)
		s.pass(3 * time.Minute)
		s.wantStatus(match.StatusOver)
		s.wantResult(match.ByTimeout, "green")
	})
}

func TestOtherServersEndALateTurnOnceAndInTime(t *testing.T) {
	inSite(t, func(all site, a, s, _ *scene) {
		a.startRated(match.PaceNow, time.Minute, "", "blue=me green=open")
		all.at()
		all.pass(sharedWait)
		a.crash()
		all.pass(time.Minute - sharedWait)
		s.wantStatus(match.StatusPlaying)
		all.pass(linkGrace)
		s.wantStatus(match.StatusOver)
		s.want("ends", len(slices.DeleteFunc(s.events(), func(e match.Event) bool { return e.Result == nil })), 1)
	})
}

func TestALossOnTimeAmongMoreThanTwo(t *testing.T) {
	inScene(t, func(s *scene) {
		s.startRated(match.PaceNow, time.Minute, "", "blue=me yellow=open green=open")
		s.pass(time.Minute + linkGrace)
		s.wantStatus(match.StatusPlaying)
		s.pass(2 * time.Minute)
		s.wantResult(match.ByTimeout, "green")
		s.want("the facts", s.view().Facts, &match.Facts{Rated: true, Places: map[string]int{"green": 1, "yellow": 2, "blue": 3}})
		_, err := match.Verify(s.record())
		s.must(err)

		s.startRated(match.PaceNow, time.Minute, "teams=on", "blue=me yellow=open green=open red=bot:1")
		s.pass(time.Minute + linkGrace)
		s.wantResult(match.ByTimeout, "yellow", "red")
		s.want("the places in teams", s.view().Facts.Places, map[string]int{"yellow": 1, "red": 1, "blue": 2, "green": 2})
		_, err = match.Verify(s.record())
		s.must(err)
	})
}

func TestARatedMatchInWhichSomebodyNeverMovedCountsForNobody(t *testing.T) {
	for _, end := range []func(*scene){
		func(s *scene) { s.pass(time.Minute + linkGrace) },
		func(s *scene) { s.do(bo, "resign") },
	} {
		inScene(t, func(s *scene) {
			s.arrange(rated(match.PaceNow, time.Minute, aeroplane("", "blue=me green=open")), "", 1)
			s.pass(time.Hour)
			s.want("the time once all are seated", s.do(bo, "join").Timer.Left(), time.Minute)
			s.step(ada)
			s.step(ada)
			end(s)
			s.wantResult(match.ByAbandonment)
			s.want("the facts", s.view().Facts, &match.Facts{})
		})
	}
}
