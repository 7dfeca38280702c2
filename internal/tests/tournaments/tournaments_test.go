package tournaments

import (
	"fmt"
	"math"
	"net/http"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/postgrestest"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
)

const shortRace = "planes=1,takeoff=246,finish=over"

func openFile(t testing.TB) *sqlstore.Store {
	store, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	check.NoError(t, err)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func (c *class) checkStandings() map[match.Ending]int {
	view := c.view()
	results, endings := c.download()
	check.Equal(c, "the rounds played", view.Round, view.Plan.Rounds)
	check.Equal(c, "the standings", linesOf(view.Standings), workOut(results, view.Plan.Format, view.Request.TableSize))
	return endings
}

func TestEachFormatSurvivesKillsDropOutsAndRacingResults(t *testing.T) {
	for seed, c := range []struct {
		tournament.Request
		lifeSpan int
	}{
		{tournament.Request{Format: tournament.Swiss, Game: "aeroplane", Options: shortRace, TableSize: 3, Rounds: 5, Minutes: 60}, 120},
		{tournament.Request{Format: tournament.RoundRobin, Game: "aeroplane", Options: shortRace, Minutes: 300}, 400},
		{tournament.Request{Format: tournament.Knockout, Game: "football", Options: "pitch=junior,turns=2", Minutes: 60}, 25},
	} {
		t.Run(string(c.Format), func(t *testing.T) {
			if testing.Short() && c.Format == tournament.RoundRobin {
				t.Skip("it has 496 tables")
			}
			cryptotest.SetGlobalRandom(t, uint64(seed))
			synctest.Test(t, func(t *testing.T) {
				site := newMortal(t, openFile(t), uint64(seed), c.lifeSpan)
				class := newClass(t, site, c.Request, 32)
				class.seed = uint64(seed)
				class.fates = slices.Concat([]fate{playedOut, oneComes, nobodyComes, oneDropsOut}, slices.Repeat([]fate{stalled, allResign, racingResults}, 3))
				class.playInFakeTime()
				endings := class.checkStandings()
				t.Logf("%d kills, endings %v", site.kills, endings)
				check.Equal(t, "there were 5 kills and 4 kinds of ending", site.kills >= 5 && len(endings) >= 4, true)
			})
		})
	}
}

// playInFakeTime has the teacher ring every other bell. The other rounds end by the clocks alone.
func (c *class) playInFakeTime() {
	c.do(teacher, tournament.Action{Action: tournament.Start})
	for played, giveUp := 0, time.Now().Add(24*time.Hour); ; {
		view := c.view()
		switch {
		case time.Now().After(giveUp):
			c.Fatalf("the tournament is stuck at %s in round %d", view.Status, view.Round)
		case view.Status == tournament.StatusOver:
			// The last matches are closed after the end.
			time.Sleep(time.Minute)
			return
		case view.Round == played:
			time.Sleep(30 * time.Second)
			continue
		}
		played = view.Round
		c.playRound(view)
		if played%2 == 0 {
			c.do(teacher, tournament.Action{Action: tournament.Ring, Round: played})
		}
		// All but the first few of those who have left come back.
		for _, e := range view.Entrants[4:] {
			if e.Exit != "" {
				c.do(e.ID, tournament.Action{Action: tournament.Return, Entrant: e.ID, Round: played})
			}
		}
	}
}

func TestDowntimeIsGivenBackToTheRoundButNotInALeague(t *testing.T) {
	for pace, lost := range map[match.Pace]time.Duration{match.PaceNow: time.Minute, match.PaceDays: time.Minute + time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			site := newMortal(t, openFile(t), 1, math.MaxInt32)
			c := newClass(t, site, tournament.Request{Format: tournament.RoundRobin, Game: "football", Pace: pace}, 0)
			// On cardboard, no match has a deadline for which the server would note that it is up.
			for name := range 4 {
				c.do(teacher, tournament.Action{Action: tournament.Add, Name: fmt.Sprint(name)})
			}
			c.do(teacher, tournament.Action{Action: tournament.Start})
			before := c.view().You.SecondsLeft
			time.Sleep(time.Minute)
			site.process.Close()
			time.Sleep(time.Hour)
			site.start()
			synctest.Wait()
			// A server notes that it is up every few seconds, and the rest is given back too.
			gone := time.Duration(before-c.view().You.SecondsLeft) * time.Second
			check.Equal(t, "the round's time that has gone", gone.Round(20*time.Second), lost)
		})
	}
}

func TestTimeInWhichTheDiskIsFullIsGivenBackToTheRound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		site := newMortal(t, openFile(t), 1, math.MaxInt32)
		c := newClass(t, site, tournament.Request{Format: tournament.RoundRobin, Game: "football"}, 0)
		for name := range 4 {
			c.do(teacher, tournament.Action{Action: tournament.Add, Name: fmt.Sprint(name)})
		}
		c.do(teacher, tournament.Action{Action: tournament.Start})
		before := c.view().You.SecondsLeft
		site.process.Hall.Stall(sqlstore.ErrFull)
		time.Sleep(time.Hour)
		site.process.Hall.Stall(nil)
		time.Sleep(time.Minute)
		synctest.Wait()
		gone := time.Duration(before-c.view().You.SecondsLeft) * time.Second
		check.Equal(t, "the round's time that has gone", gone.Round(20*time.Second), time.Minute)
	})
}

func TestALeagueOfTeamsAndBotsEndsWithNobodyPresent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := openFile(t)
		site := newMortal(t, store, 1, math.MaxInt32)
		c := newClass(t, site, tournament.Request{
			Format: tournament.RoundRobin, Game: "aeroplane", Options: shortRace, Teams: true, Pace: match.PaceDays, RoundDays: 1,
		}, 2)
		for bot := range 4 {
			c.do(teacher, tournament.Action{Action: tournament.Add, Level: 1, Name: fmt.Sprint("Bot ", bot)})
		}
		c.do(teacher, tournament.Action{Action: tournament.Start})
		site.process.Close()
		site.start()
		time.Sleep(4 * 24 * time.Hour)
		running, err := store.RunningTournaments(t.Context())
		check.NoError(t, err)
		check.Equal(t, "the tournaments that are running", len(running), 0)
		var points []float64
		for _, standing := range c.view().Standings {
			points = append(points, standing.Points)
		}
		check.Equal(t, "the points, with a bye each", points, []float64{3, 2, 1})
	})
}

// balancer gives each request to the next server.
type balancer struct {
	servers []process
	next    atomic.Uint32
}

func (b *balancer) RoundTrip(r *http.Request) (*http.Response, error) {
	return b.servers[int(b.next.Add(1))%len(b.servers)].RoundTrip(r)
}

func TestWithTwoServersEachResultCountsOnce(t *testing.T) {
	cluster := postgrestest.Start(t)
	t.Cleanup(cluster.Close)
	url, site := cluster.NewDatabase(t), new(balancer)
	for range 2 {
		store, err := sqlstore.OpenPostgres(t.Context(), url)
		check.NoError(t, err)
		p := start(t, store, store)
		t.Cleanup(func() {
			p.Close()
			_ = store.Close()
		})
		site.servers = append(site.servers, p)
	}
	class := newClass(t, site, tournament.Request{Format: tournament.Swiss, Game: "aeroplane", Options: shortRace, Rounds: 4}, 16)
	class.fates = []fate{stalled, allResign, racingResults, oneComes}
	id := class.view().ID
	class.do(teacher, tournament.Action{Action: tournament.Start})
	for round := 1; round <= 4; round++ {
		class.playRound(class.view())
		class.do(teacher, tournament.Action{Action: tournament.Ring, Round: round})
		// Only a notification can tell this server of the other's events.
		site.servers[round%2].awaitAllReports(t, id)
		class.do(teacher, tournament.Action{Action: tournament.Next, Round: round})
	}
	class.checkStandings()
}
