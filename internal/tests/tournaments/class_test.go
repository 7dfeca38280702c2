package tournaments

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// teacher stands in place of an entrant's id.
const teacher = 0

// class is a teacher and the pupils of one tournament. Each pupil's number is their entrant's id.
type class struct {
	testing.TB
	site servertest.Client
	path string
	seed uint64
	// fates are what may happen at a table.
	fates []fate
}

func newClass(t testing.TB, site http.RoundTripper, request tournament.Request, pupils int) *class {
	c := &class{TB: t, site: servertest.Client{URL: "http://localhost", HTTP: &http.Client{Transport: site}}}
	made, _ := ask[tournament.View](c, teacher, "POST /api/v1/tournaments", request)
	c.path = "/api/v1/tournaments/" + made.ID
	for pupil := 1; pupil <= pupils; pupil++ {
		c.do(pupil, tournament.Action{Action: tournament.Join, Name: fmt.Sprint(pupil)})
	}
	return c
}

func (c *class) device(who int) servertest.Client { return c.site.As(fmt.Sprintf("token-%020d", who)) }

// send repeats a request that finds no server, as the page does.
func (c *class) send(who int, route string, body any) servertest.Reply {
	for {
		reply, err := c.device(who).Try(c.Context(), route, body)
		if err != nil || reply.Status == http.StatusInternalServerError {
			c.Errorf("%s: %s %v", route, reply.Body, err)
		}
		if reply.Status != http.StatusServiceUnavailable {
			return reply
		}
	}
}

// ask is false after a refusal, which is how a race is lost.
func ask[T any](c *class, who int, route string, body any) (T, bool) {
	value, err := servertest.Decode[T](c.send(who, route, body))
	return value, err == nil
}

func (c *class) view() tournament.View {
	view, found := ask[tournament.View](c, teacher, "GET "+c.path, nil)
	if !found {
		c.Fatal("the tournament cannot be read")
	}
	return view
}

func (c *class) do(who int, a tournament.Action) {
	a.ID = fmt.Sprint(a.Action, a.Name, a.Round, a.Table, a.Entrant, a.Places)
	c.send(who, "POST "+c.path+"/actions", a)
}

// sitting is one table as its pupils play it.
type sitting struct {
	*class
	tournament.TableView
	chance *rand.Rand
}

type fate func(s sitting)

// playRound gives each table of the running round a fate of its own, all at once.
func (c *class) playRound(view tournament.View) {
	var tables sync.WaitGroup
	round := view.Rounds[slices.IndexFunc(view.Rounds, func(r tournament.Round) bool { return r.Number == view.Round })]
	for _, table := range round.Tables {
		if table.Match != "" && table.Source == "" {
			s := sitting{c, table, rand.New(rand.NewPCG(c.seed, uint64(table.Round<<16|table.Number)))}
			tables.Go(func() { c.fates[s.chance.IntN(len(c.fates))](s) })
		}
	}
	tables.Wait()
}

func (s sitting) pupil(side int) int { return s.Sides[side].Entrants[0] }

func (s sitting) look(who int) table.View {
	view, _ := ask[table.View](s.class, who, servertest.Route("GET", s.Match, ""), nil)
	return view
}

func (s sitting) act(who int, a match.Action) (table.View, bool) {
	a.ID = fmt.Sprint(a.Seq)
	return ask[table.View](s.class, who, servertest.Route("POST", s.Match, "/actions"), a)
}

// play has all come, and makes up to some actions.
func (s sitting) play(actions int) (view table.View) {
	for side := range s.Sides {
		view = s.look(s.pupil(side))
	}
	for ; actions > 0 && view.Status == match.StatusPlaying; actions-- {
		who := s.pupil(slices.IndexFunc(s.Sides, func(side tournament.SideView) bool { return slices.Contains(side.Seats, view.Turn) }))
		done := false
		if legal, _ := s.device(who).Legal(s.Context(), view); len(legal) > 0 {
			view, done = s.act(who, legal[s.chance.IntN(len(legal))])
		}
		if !done {
			view = s.look(who)
		}
	}
	return view
}

func (s sitting) enter() {
	places := make([]int, len(s.Sides))
	for side := range places {
		places[side] = 1 + s.chance.IntN(len(places))
	}
	s.do(teacher, tournament.Action{Action: tournament.Enter, Round: s.Round, Table: s.Number, Places: places})
}

func playedOut(s sitting) { s.play(400) }

// stalled is left to the timer or the bell.
func stalled(s sitting) { s.play(s.chance.IntN(7)) }

func oneComes(s sitting) { s.look(s.pupil(0)) }

func nobodyComes(sitting) {}

func oneDropsOut(s sitting) {
	s.play(2)
	s.do(s.pupil(0), tournament.Action{Action: tournament.Leave, Entrant: s.pupil(0)})
}

// allResign has them do so at once.
func allResign(s sitting) {
	s.play(0)
	var pupils sync.WaitGroup
	for side := range s.Sides {
		pupils.Go(func() {
			s.act(s.pupil(side), match.Action{Seq: s.look(s.pupil(side)).Seq, Action: match.Resign})
		})
	}
	pupils.Wait()
}

// racingResults has the teacher enter a result while the match gets one.
func racingResults(s sitting) {
	view := s.play(0)
	var both sync.WaitGroup
	both.Go(s.enter)
	both.Go(func() { s.act(s.pupil(0), match.Action{Seq: view.Seq, Action: match.Resign}) })
	both.Wait()
}
