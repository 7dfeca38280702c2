package browser

import (
	"fmt"
	"net/http/httptest"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// Organiser runs a tournament through the API, for the pages that only show one.
type Organiser struct {
	Path string

	site     *Site
	api      servertest.Client
	route    string
	entrants []servertest.Client
}

func (s *Site) Organise(request tournament.Request) *Organiser {
	s.T.Helper()
	server := httptest.NewServer(s)
	s.T.Cleanup(server.Close)
	api := servertest.Client{URL: server.URL}.As("organiser-organiser-organiser")
	id := servertest.Call[tournament.View](s.T, api, "POST /api/v1/tournaments", request).ID
	return &Organiser{Path: "/t/" + id, site: s, api: api, route: " /api/v1/tournaments/" + id}
}

func (o *Organiser) View() tournament.View {
	o.site.T.Helper()
	return servertest.Call[tournament.View](o.site.T, o.api, "GET"+o.route, nil)
}

func (o *Organiser) Do(a tournament.Action) { o.doAs(o.api, a) }

func (o *Organiser) doAs(who servertest.Client, a tournament.Action) {
	o.site.T.Helper()
	servertest.Call[struct{}](o.site.T, who, "POST"+o.route+"/actions", a)
}

// Admit has people join, each from a device of their own.
func (o *Organiser) Admit(names ...string) {
	o.site.T.Helper()
	for _, name := range names {
		n := len(o.entrants)
		o.entrants = append(o.entrants, o.api.As(fmt.Sprintf("entrant-%020d", n)))
		o.doAs(o.entrants[n], tournament.Action{Action: tournament.Join, Name: name, Picture: match.Pictures[n%len(match.Pictures)]})
	}
}

// OpenTables waits for a round, and returns its tables that have no result.
func (o *Organiser) OpenTables() []tournament.TableView {
	o.site.T.Helper()
	view := o.await(func(status tournament.Status) bool { return status == tournament.StatusPlaying })
	round := view.Rounds[slices.IndexFunc(view.Rounds, func(r tournament.Round) bool { return r.Number == view.Round })]
	return slices.DeleteFunc(round.Tables, func(t tournament.TableView) bool { return t.Source != "" })
}

// Play brings a table's people to their match, and has them take some steps.
func (o *Organiser) Play(table tournament.TableView, steps int) {
	t := o.site.T
	t.Helper()
	seated := map[string]servertest.Client{}
	for _, side := range table.Sides {
		for _, id := range side.Entrants {
			for _, seat := range o.entrants[id-1].Get(t, table.Match).You {
				seated[seat] = o.entrants[id-1]
			}
		}
	}
	for range steps {
		view := o.api.Get(t, table.Match)
		seated[view.Turn].Step(t, view)
	}
}

// EndRound enters the results that are missing: who joined first wins. It returns whether the tournament is over.
func (o *Organiser) EndRound() (over bool) {
	o.site.T.Helper()
	for _, table := range o.OpenTables() {
		var sides, places, scores []int
		for _, side := range table.Sides {
			sides = append(sides, side.Side)
		}
		for _, side := range sides {
			behind := slices.Index(slices.Sorted(slices.Values(sides)), side)
			places, scores = append(places, behind+1), append(scores, len(sides)-1-behind)
		}
		o.Do(tournament.Action{Action: "result", Round: table.Round, Table: table.Number, Places: places, Scores: scores})
	}
	return o.await(func(status tournament.Status) bool { return status != tournament.StatusPlaying }).Status == tournament.StatusOver
}

// Finish goes from a round to the podium.
func (o *Organiser) Finish() {
	o.site.T.Helper()
	for !o.EndRound() {
		o.Do(tournament.Action{Action: "next"})
	}
}

func (o *Organiser) await(wanted func(tournament.Status) bool) tournament.View {
	o.site.T.Helper()
	for poll, giveUp := time.Tick(10*time.Millisecond), time.Now().Add(GiveUpAfter); ; <-poll {
		view := o.View()
		if wanted(view.Status) {
			return view
		}
		if time.Now().After(giveUp) {
			o.site.T.Fatalf("the tournament stays at %s", view.Status)
		}
	}
}

// The screens that a wall must fit.
var (
	Projector    = Screen{"projector", 1920, 1080, false}
	OldProjector = Screen{"old projector", 1024, 768, false}
)
