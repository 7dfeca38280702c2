package table

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/play/match"

	"github.com/playfield/playfield/internal/live/matchlog"
)

const (
	// foundAlive is how long servers take to know that the others are alive.
	foundAlive = 3500 * time.Millisecond
	// foundDead is how long they take at most to know that one is dead.
	foundDead = 7 * time.Second
)

// site is several halls on one store. SQLite notifies nobody, so the test does, and time can be fake.
type site []*scene

func inSite(t *testing.T, play func(all site, a, b, c *scene)) {
	t.Helper()
	inScene(t, func(s *scene) {
		var all site
		for range 3 {
			server := *s
			server.hall = s.newHallWith(Shared(s.store, discard))
			all = append(all, &server)
		}
		s.pass(foundAlive)
		play(all, all[0], all[1], all[2])
	})
}

// at turns every scene to the first one's match.
func (all site) at() {
	for _, s := range all {
		s.id = all[0].id
	}
}

// pass delivers notifications every quarter of a second.
func (all site) pass(d time.Duration) {
	for ; d > 0; d -= time.Second / 4 {
		time.Sleep(time.Second / 4)
		for _, s := range all {
			if s.hall.ctx.Err() == nil {
				s.hall.peers.(*shared).refreshSoon(s.hall.cache.all()...)
			}
		}
		synctest.Wait()
	}
}

// crash stops a hall without its last notes.
func (s *scene) crash() {
	s.hall.stop()
	for _, t := range s.hall.cache.all() {
		t.mu.Lock()
		t.close()
		t.mu.Unlock()
	}
}

func (all site) begin(r match.Request) {
	all[0].create(r)
	all.at()
	all[1].do(bo, "join")
}

func TestAReadSeesWhatAnotherServerAcknowledgedWithoutANotification(t *testing.T) {
	inSite(t, func(all site, a, b, _ *scene) {
		all.begin(aeroplane("", "blue=me green=open"))
		w := b.table().Watch("")
		roll := a.do(ada, "roll").Roll
		a.want("the roll there", b.view().Roll, roll)

		a.step(ada)
		woken(w)
		a.pass(time.Minute)
		update, err := w.Read(0)
		a.must(err)
		a.want("the events that a watcher has after a minute", len(update.Events), 4)
	})
}

func TestPresenceAndReactionsCrossServers(t *testing.T) {
	inSite(t, func(all site, a, b, c *scene) {
		all.begin(aeroplane("", "blue=me green=open"))
		a.connect(ada)
		leave := b.connect(bo)
		all.pass(time.Second)
		c.do(ada, "roll") // A page's request may reach any server.
		a.table().View(bo)
		a.pass(2 * longAbsence)
		c.refused(ada, "handover green", "player-present")
		c.want("who is asked", c.do(ada, "pause").Ask.Waiting, []string{"green"})
		b.do(bo, "decline")

		a.table().View(bo)
		b.must(b.table().React(bo, "wow"))
		all.pass(time.Second)
		a.want("the reaction", a.view().Players["green"].Reaction.Name, "wow")
		c.wantRefusal(c.table().React(bo, "wow"), "too-fast")

		leave()
		all.pass(pageLingers + time.Second)
		for _, s := range all {
			s.want("Bo's presence", s.view().Players["green"].Present, false)
		}
		a.refused(ada, "handover green", "too-soon")
		a.pass(longAbsence)
		a.do(ada, "handover green")
		c.connect(bo)
		a.want("the stand-in", a.view().Players["green"].StandIn, false)
	})
}

func TestAServerThatIsNewToAMatchGoesOnWithItsClockAndAbsences(t *testing.T) {
	inSite(t, func(all site, a, b, c *scene) {
		r := aeroplane("", "blue=me green=open")
		r.TurnSeconds = 600
		a.create(r)
		all.at()
		a.do(bo, "join")
		a.connect(ada)
		a.pass(time.Second)
		a.do(ada, "roll")
		a.pass(time.Minute)
		b.want("the time left, with a note from before the roll", b.view().Timer.LeftMS, int64(539_000))
		a.pass(callerLingers + longAbsence)
		c.want("the time left, with a later note", c.view().Timer.LeftMS, int64(359_000))
		c.do(ada, "handover green")
	})
}

func TestTheNotesOfServersThatAllDiedChargeNoTime(t *testing.T) {
	inSite(t, func(all site, a, _, _ *scene) {
		r := aeroplane("", "blue=me green=open")
		r.TurnSeconds = 600
		all.begin(r)
		a.connect(ada)
		all.pass(time.Second)
		for _, s := range all {
			s.crash()
		}
		a.pass(time.Hour)
		a.hall = a.newHallWith(Shared(a.store, discard))
		a.want("the time left", a.view().Timer.LeftMS, int64(600_000))
		a.refused(ada, "handover green", "player-present")
		a.pass(foundDead + pageLingers)
		a.want("Bo's presence", a.view().Players["green"].Present, false)
	})
}

func TestOneServerActsForALatePlayerAndAnotherWhenItHasGone(t *testing.T) {
	const turn = 10 * time.Second
	for name, c := range map[string]struct {
		end  func(*scene)
		wait time.Duration
	}{"a crash": {(*scene).crash, foundDead}, "a stop": {func(s *scene) { s.hall.Close() }, time.Second}} {
		t.Run(name, func(t *testing.T) {
			inSite(t, func(all site, a, _, _ *scene) {
				r := football("", "home=me away=open")
				r.TurnSeconds = int(turn.Seconds())
				all.begin(r)
				for _, s := range all {
					s.connect(ada)
				}
				all.pass(2*(turn+linkGrace) - time.Second)
				a.want("the events", a.view().Seq, 3)
				a.want("the races lost", a.store.Stats().Conflicts, 0)

				var leaders, others site
				for _, s := range all {
					if !s.table().replica.playsBots() {
						others = append(others, s)
					} else {
						leaders = append(leaders, s)
					}
				}
				a.want("the leaders", len(leaders), 1)
				c.end(leaders[0])
				all.pass(c.wait + time.Second)
				a.want("the events", others[0].view().Seq, 4)
				a.want("why the last was made", others[1].last().Auto, match.AutoTimer)
				a.want("the races lost", a.store.Stats().Conflicts, 0)
			})
		})
	}
}

func TestBotsPlayOnUnwatchedWhenTheirServerDies(t *testing.T) {
	inSite(t, func(_ site, a, _, _ *scene) {
		r := football("turns=4", "home=bot:1 away=bot:1")
		r.TurnSeconds = 60 // So that the bots take their time.
		a.create(r)
		a.pass(time.Second)
		a.crash()
		a.pass(time.Minute)
		history, err := a.store.History(a.Context(), ada, 9)
		a.must(err)
		a.want("the finished matches", len(history), 1)
	})
}

func TestNobodyLosesTimeOrASeatWhileTheDatabaseIsAway(t *testing.T) {
	inSite(t, func(all site, a, b, _ *scene) {
		r := aeroplane("", "blue=me green=open")
		r.TurnSeconds = 60
		all.begin(r)
		table := a.table()
		w := table.Watch(ada)
		b.connect(bo)() // As a page that polls.
		all.pass(time.Second)

		a.sql(`CREATE TRIGGER broken BEFORE UPDATE ON servers BEGIN SELECT raise(ABORT, 'broken'); END`)
		woken(w)
		a.pass(10 * time.Minute)
		a.want("the watcher woken", woken(w), true)
		_, readErr := w.Read(0)
		_, openErr := a.hall.Open(a.Context(), a.id)
		_, actErr := table.Act(a.Context(), ada, match.Action{Seq: 2, Action: "roll"})
		for _, err := range []error{readErr, openErr, actErr} {
			a.want("unavailable", errors.Is(err, matchlog.ErrUnavailable), true)
		}

		a.sql(mendWrites)
		all.pass(2 * time.Second)
		a.want("the watcher woken", woken(w), true)
		for _, s := range all {
			view := s.view()
			s.want("the events, and Bo's presence", []any{view.Seq, view.Players["green"].Present}, []any{2, true})
			s.want("under 4 s charged", view.Timer.LeftMS > 56_000, true)
		}
	})
}

func TestAServerThatWasTakenForDeadPostsItsNotesAgain(t *testing.T) {
	inSite(t, func(all site, _, b, c *scene) {
		all.begin(aeroplane("", "blue=me green=open"))
		b.connect(bo)
		all.pass(time.Second)
		b.sql(`DELETE FROM notes; DELETE FROM servers`)
		all.pass(2 * time.Second)
		c.want("Bo's presence", c.view().Players["green"].Present, true)
	})
}

func TestAMatchGoesOnFromWhatADatabaseThatWentBackHas(t *testing.T) {
	inSite(t, func(all site, a, _, _ *scene) {
		all.begin(aeroplane("", "blue=me green=open"))
		roll := a.do(ada, "roll").Roll
		a.sql(`DELETE FROM events WHERE seq = 3; UPDATE matches SET seq = 2`)
		_, err := a.hall.Open(a.Context(), a.id)
		a.want("the error", err, matchlog.ErrRewound)
		a.want("the roll", a.do(ada, "roll").Roll, roll)
	})
}
