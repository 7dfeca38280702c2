package server

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/director"
	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const teacherToken = "teacher-teacher-teacher"

// contest is a tournament on a fixture's server.
type contest struct {
	*fixture
	teacher  servertest.Client
	id, code string
}

func (f *fixture) newContest() contest {
	teacher := f.anyone.As(teacherToken)
	view := servertest.Call[tournament.View](f, teacher, "POST "+tournamentsPath, `{"name":"Cup","game":"football","format":"knockout"}`)
	return contest{f, teacher, view.ID, view.Code}
}

func (c contest) route(method, rest string) string {
	return method + " " + tournamentsPath + "/" + c.id + rest
}

func (c contest) do(who servertest.Client, a tournament.Action) TournamentReply {
	c.Helper()
	return servertest.Call[TournamentReply](c, who, c.route("POST", "/actions"), a)
}

func (c contest) view(who servertest.Client) tournament.View {
	c.Helper()
	synctest.Wait()
	return servertest.Call[tournament.View](c, who, c.route("GET", ""), nil)
}

// startFinal starts with Ada and Bo, who come to their match.
func (c contest) startFinal() (id string) {
	c.Helper()
	c.do(c.ada, tournament.Action{Action: tournament.Join, Name: "Ada"})
	c.do(c.bo, tournament.Action{Action: tournament.Join, Name: "Bo"})
	c.do(c.teacher, tournament.Action{Action: tournament.Start})
	id = c.view(c.ada).You.Matches[0].Match
	c.ada.Get(c, id)
	c.want("the match's status", c.bo.Get(c, id).Status, match.StatusPlaying)
	return id
}

func (c contest) wantChampion(name string) {
	c.Helper()
	view := c.view(c.anyone)
	c.want("the status", view.Status, tournament.StatusOver)
	c.want("the champion", view.Entrants[view.Podium[0].Entrants[0]-1].Name, name)
}

// follow returns the views that a socket sends.
func (c contest) follow(who servertest.Client) <-chan tournament.View {
	conn, _, err := websocket.Dial(c.Context(), who.URL+tournamentsPath+"/"+c.id+"/live", &websocket.DialOptions{HTTPClient: who.HTTP}) //nolint:bodyclose
	c.must(err)
	c.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	c.must(wsjson.Write(c.Context(), conn, map[string]string{"token": who.Token}))
	views := make(chan tournament.View, 100)
	go func() {
		defer close(views)
		for {
			var message struct{ View tournament.View }
			if wsjson.Read(c.Context(), conn, &message) != nil {
				return
			}
			views <- message.View
		}
	}()
	return views
}

func TestATournamentGoesFromItsCodeToItsPodium(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		c := f.newContest()
		f.want("the code's target", servertest.Call[CodeTarget](f, f.anyone, "GET /api/v1/codes/"+c.code+"/target", nil), CodeTarget{Tournament: c.id})
		f.wantProblem(f.anyone.Send(f, "GET /api/v1/codes/"+c.code, nil), http.StatusNotFound, "no-such-code")
		f.wantProblem(f.ada.Send(f, c.route("POST", "/actions"), `{"action":"start"}`), http.StatusForbidden, "not-organiser")
		f.wantProblem(f.anyone.Send(f, c.route("POST", "/actions"), `{"action":"start"}`), http.StatusUnauthorized, "token-needed")
		f.wantProblem(f.ada.Send(f, "GET "+tournamentsPath+"/nothing", nil), http.StatusNotFound, "no-such-tournament")
		id := c.startFinal()
		f.want("the inbox's tournament", servertest.Call[club.MatchPage](f, f.ada, "GET "+inboxPath, nil).Matches[0].Tournament.ID, c.id)
		f.wantProblem(f.ada.Send(f, c.route("DELETE", ""), nil), http.StatusUnprocessableEntity, "tournament-not-over")

		views := c.follow(f.ada)
		f.want("where the socket sends Ada", (<-views).You.Matches[0].Match, id)
		f.bo.Act(f, f.bo.Get(f, id), match.Action{Action: match.Resign})
		f.want("the socket's next status", (<-views).Status, tournament.StatusOver)
		c.wantChampion("Ada")
		f.wantProblem(f.anyone.Send(f, "GET /api/v1/codes/"+c.code+"/target", nil), http.StatusNotFound, "no-such-code")
		results := f.anyone.Send(f, c.route("GET", "/results.csv?language=pl"), nil)
		f.want("the results' type", results.Header.Get("Content-Type"), "text/csv; charset=utf-8")
		f.want("they are in Polish", strings.Contains(results.Body, "Punkty") && strings.Contains(results.Body, "Ada"), true)
		f.wantProblem(f.anyone.Send(f, c.route("GET", "/records?language=xx"), nil), http.StatusBadRequest, "bad-request")
		listed := servertest.Call[[]director.Listing](f, c.teacher, "GET "+tournamentsPath, nil)
		f.want("the list", listed, []director.Listing{{
			ID: c.id, Name: "Cup", Game: "football", Pace: match.PaceNow, Status: tournament.StatusOver, Round: 1, Entrants: 2, Updated: listed[0].Updated, Organiser: true,
		}})
	})
}

func TestAClassJoinsAtOnceFromOneAddress(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		const pupils = 60
		c := f.newContest()
		views := c.follow(f.anyone)
		<-views
		var joining sync.WaitGroup
		for i := range 2 * pupils {
			// Each sends the same action twice.
			joining.Go(func() {
				pupil := f.anyone.As(fmt.Sprintf("pupil-%020d", i/2))
				reply, err := pupil.Try(f.Context(), c.route("POST", "/actions"), tournament.Action{Action: tournament.Join, Name: fmt.Sprint(i / 2), ID: "join"})
				if err != nil || reply.Status != http.StatusOK {
					f.Errorf("a join got %s, %v", reply.Body, err)
				}
			})
		}
		joining.Wait()
		f.want("the entrants in the socket's next view", len((<-views).Entrants), pupils)
		fresh := c.do(f.anyone, tournament.Action{Action: tournament.Join, Name: "New"})
		f.want("the new token's entrants", c.view(f.anyone.As(fresh.Token)).You.Entrants, []int{pupils + 1})
	})
}

func TestInALargeTournamentOnlyOthersNewsWaits(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		c := f.newContest()
		c.do(f.ada, tournament.Action{Action: tournament.Join, Name: "Ada"})
		for i := range 499 {
			_, err := f.config.Tournaments.Act(f.Context(), c.id, []string{fmt.Sprint(i)}, tournament.Action{Action: tournament.Join, Name: fmt.Sprint(i)})
			f.must(err)
		}
		ada, teacher := c.follow(f.ada), c.follow(c.teacher)
		_, _ = <-ada, <-teacher
		delay := func(a tournament.Action, views <-chan tournament.View) time.Duration {
			began, seq := time.Now(), c.do(c.teacher, a).Seq
			for (<-views).Seq < seq {
				continue
			}
			return time.Since(began)
		}
		f.want("another's news waits", delay(tournament.Action{Action: tournament.Remove, Entrant: 2}, ada) > 10*viewGap, true)
		f.want("the wait for her own", delay(tournament.Action{Action: tournament.Start}, ada), viewGap)
		f.want("the organiser's wait", delay(tournament.Action{Action: tournament.Remove, Entrant: 3}, teacher) <= viewGap, true)
	})
}

func TestAMatchIsKeptAsLongAsItsTournament(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		c := f.newContest()
		id := c.startFinal()
		status := func(route string) int { return f.anyone.Send(f, route, nil).Status }
		for _, who := range []servertest.Client{f.bo, f.ada} {
			who.Send(f, "DELETE /site/matches/"+id, nil)
		}
		c.wantChampion("Ada")
		time.Sleep(8 * 24 * time.Hour)
		for _, who := range []servertest.Client{f.bo, f.ada, c.teacher} {
			f.want("the match", status(servertest.Route("GET", id, "")), http.StatusOK)
			f.want("the removal", who.Send(f, c.route("DELETE", ""), nil).Status, http.StatusNoContent)
		}
		time.Sleep(time.Minute)
		f.want("the match and the tournament", []int{status(servertest.Route("GET", id, "")), status(c.route("GET", ""))}, []int{404, 404})
	})
}

func TestADeletedProfileLeavesItsTournaments(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		running, unstarted := f.newContest(), f.newContest()
		running.startFinal()
		for _, who := range []servertest.Client{running.teacher, f.ada} {
			f.want("the status before", running.view(f.bo).Status, tournament.StatusPlaying)
			f.want("the deletion", who.Send(f, "DELETE /site/profile", nil).Status, http.StatusNoContent)
		}
		running.wantChampion("Bo")
		f.wantProblem(f.bo.Send(f, unstarted.route("GET", ""), nil), http.StatusNotFound, "no-such-tournament")
	})
}

func TestATournamentOnCardboardEndsWithItsOrganisersProfile(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		c := f.newContest()
		c.do(f.ada, tournament.Action{Action: tournament.Join, Name: "Ada"})
		c.do(c.teacher, tournament.Action{Action: tournament.Add, Name: "No tablet"})
		c.do(c.teacher, tournament.Action{Action: tournament.Start})
		f.want("the deletion", c.teacher.Send(f, "DELETE /site/profile", nil).Status, http.StatusNoContent)
		f.want("the status", c.view(f.ada).Status, tournament.StatusOver)
	})
}

func TestTheOrganisersActionsReachTheMatch(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		c := f.newContest()
		id := c.startFinal()
		order := func(a tournament.Action) {
			c.do(c.teacher, a)
			synctest.Wait()
		}
		order(tournament.Action{Action: tournament.Pause})
		time.Sleep(time.Hour)
		f.want("the match in a pause", f.ada.Get(f, id).Status, match.StatusPaused)

		spare, seats := f.anyone.As(strings.Repeat("spare", 5)), f.bo.Get(f, id).You
		order(tournament.Action{Action: tournament.Confirm, Claim: c.do(spare, tournament.Action{Action: tournament.AskClaim, Entrant: 2}).You.Claims[0].ID})
		order(tournament.Action{Action: tournament.Resume})
		f.want("the seats of the two devices", [][]string{spare.Get(f, id).You, f.bo.Get(f, id).You}, [][]string{seats, {}})
		f.want("the match after it", f.ada.Get(f, id).Status, match.StatusPlaying)

		places := []int{0, 1}
		if c.view(f.anyone).Rounds[0].Tables[0].Sides[0].Side == 2 {
			places = []int{1, 0}
		}
		order(tournament.Action{Action: tournament.Enter, Round: 1, Table: 1, Places: places})
		f.want("the match's result", f.ada.Get(f, id).Result, &match.Result{Winners: seats, Reason: match.ByEntry})
		c.wantChampion("Bo")
	})
}

func TestAMatchThatAnOperatorDeletesIsPlayedAnew(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		c := f.newContest()
		id := c.startFinal()
		f.must(f.config.Store.Erase(f.Context(), id))
		time.Sleep(150 * time.Second)
		f.want("the match", f.ada.Get(f, id).Status, match.StatusWaiting)
	})
}

func TestATournamentsMatchAwaitsItsPlayersSeeds(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		log := servertest.Call[struct{ Events []match.Event }](f, f.ada, "GET /api/v1/matches/"+f.newContest().startFinal()+"/events", nil)
		f.want("await_seeds", log.Events[0].Setup.AwaitSeeds, true)
	})
}
