package server

import (
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const searchPoll = 2 * time.Second

func strangersWelcome(c *Config) { c.OpenTables = true }

func (f *fixture) seek(c servertest.Client) club.Search {
	f.Helper()
	return servertest.Call[club.Search](f, c, "POST "+searchPath, club.SearchRequest{Game: "aeroplane"})
}

// seekFor has some clients poll in turn, and returns how long it took until the first of them was matched.
func (f *fixture) seekFor(most time.Duration, clients ...servertest.Client) (waited time.Duration, found bool) {
	f.Helper()
	for ; waited < most; waited += searchPoll {
		for _, c := range clients {
			if f.seek(c).Found {
				return waited, true
			}
			time.Sleep(searchPoll / time.Duration(len(clients)))
		}
	}
	return waited, false
}

func (f *fixture) searchTables() int {
	return len(servertest.Call[Lobby](f, f.anyone, "GET /site/lobby", nil).Open)
}

func TestTwoSeekersPlayOnTheTermsThatWereStated(t *testing.T) {
	f := serve(t, strangersWelcome)
	for i, terms := range servertest.Call[[]club.SearchTerms](f, f.anyone, "GET "+searchPath, nil) {
		seek := func(c servertest.Client, name string) club.Search {
			return servertest.Call[club.Search](f, c, "POST "+searchPath, club.SearchRequest{Game: terms.Game, Name: name})
		}
		waiting := seek(f.ada, "Ada")
		f.want("a repeat", seek(f.ada, "Ada"), club.Search{Match: waiting.Match})
		found := club.Search{Match: waiting.Match, Found: true}
		f.want("the searches", []club.Search{seek(f.bo, "Bo"), seek(f.ada, "Ada"), seek(f.bo, "Bo")}, []club.Search{found, found, found})

		m := f.ada.Get(f, found.Match)
		f.want("the game", terms.Game, []string{"football", "aeroplane"}[i])
		f.want("the match", []any{m.Status, m.Seats, m.Pitch, m.Policy.Rated, m.Policy.TurnSeconds, m.Players[m.Seats[0]].Name, m.Players[m.Seats[1]].Name},
			[]any{match.StatusPlaying, terms.Seats, terms.Pitch, true, terms.TurnSeconds, "Ada", "Bo"})
	}
}

func TestTheRangeOfRatingsWidensWithTheWait(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		f.ada.Act(f, f.ratedDuel(), match.Action{Action: match.Resign})
		// 976 and 1424 are 448 apart, which is 150 and 15 for each of 20 seconds.
		waited, found := f.seekFor(time.Minute, f.ada, f.bo)
		f.want("the wait", []any{waited, found}, []any{20 * time.Second, true})
		f.want("the tables left over", f.searchTables(), 0)
	}, strangersWelcome)
}

func TestTheNearestRatingComesBeforeTheLongestWait(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		f.ada.Act(f, f.ratedDuel(), match.Action{Action: match.Resign})
		fresh, newcomer := f.anyone.As("fresh-fresh-fresh-fresh"), f.anyone.As("newcomer-newcomer-newcomer")
		f.seekFor(4*time.Second, f.bo)
		nearest := f.seek(fresh)
		time.Sleep(searchPoll)
		f.seek(f.bo)
		f.want("the match", f.seek(newcomer), club.Search{Match: nearest.Match, Found: true})
	}, strangersWelcome)
}

func TestNobodyIsMatchedWithThemselvesOrSomebodyBlocked(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		f.bo.Send(f, servertest.Route("POST", f.ada.Create(f, inviting(f.played().ID, "green")).ID, "/block"), nil)
		laptop := f.anyone.As(laptopToken)
		f.link(f.ada, laptop)
		for _, order := range [][]servertest.Client{{f.ada, laptop, f.bo}, {f.bo, laptop}} {
			_, found := f.seekFor(30*time.Second, order...)
			f.want("found", found, false)
			f.ada.Send(f, "DELETE "+searchPath, nil)
			f.bo.Send(f, "DELETE "+searchPath, nil)
		}
	}, strangersWelcome)
}

func TestASeekerWhoHasGoneIsPassedOverAndThenClearedAway(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		gone := f.seek(f.ada)
		time.Sleep(7 * time.Second)
		_, found := f.seekFor(time.Minute, f.bo)
		f.want("found", found, false)
		f.wantProblem(f.anyone.Send(f, servertest.Route("GET", gone.Match, ""), nil), 404, "no-such-match")
		f.want("after coming back", f.seek(f.ada).Found, true)
	}, strangersWelcome)
}

func TestABotIsOfferedAfterAWait(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		f.ada.Act(f, f.ratedDuel(), match.Action{Action: match.Resign})
		f.seekFor(14*time.Second, f.bo)
		f.want("the offer after 14 s", f.seek(f.bo).Bot, 0)
		time.Sleep(time.Second)
		f.want("the offer to 1424", f.seek(f.bo).Bot, 3)
		search := servertest.Call[club.Search](f, f.bo, "POST "+searchPath, club.SearchRequest{Game: "aeroplane", Bot: true})
		m := f.bo.Get(f, search.Match)
		f.want("the match", []any{search.Found, m.Status, m.Players["green"].Level}, []any{true, match.StatusPlaying, 3})
	}, strangersWelcome)
}

func TestStoppingASearchLeavesNobodyWaitingAndLosesNothing(t *testing.T) {
	f := serve(t, strangersWelcome)
	stop := func(c servertest.Client) { f.want("stopping", c.Send(f, "DELETE "+searchPath, nil).Status, 204) }
	handMade, waiting := f.ada.Create(f, openTable), f.seek(f.ada)
	stop(f.ada)
	f.wantProblem(f.anyone.Send(f, servertest.Route("GET", waiting.Match, ""), nil), 404, "no-such-match")
	f.want("the table that she made herself", f.ada.Get(f, handMade.ID).Status, match.StatusWaiting)

	f.seek(f.ada)
	found := f.seek(f.bo)
	stop(f.ada)
	f.want("the match that she never saw", f.bo.Get(f, found.Match).Result.Reason, match.ByAbandonment)

	f.seek(f.ada)
	m := f.ada.Get(f, f.seek(f.bo).Match)
	map[string]servertest.Client{"blue": f.ada, "green": f.bo}[m.Turn].Step(f, m)
	stop(f.ada)
	stop(f.bo)
	f.want("the match that has begun", f.bo.Get(f, m.ID).Status, match.StatusPlaying)
}

func TestSearchesAreRefusedWithACause(t *testing.T) {
	off := serve(t)
	for _, method := range []string{"GET ", "POST ", "DELETE "} {
		off.wantProblem(off.ada.Send(off, method+searchPath, `{"game":"football"}`), 403, "no-open-tables")
	}
	f := serve(t, strangersWelcome, func(c *Config) { c.Limits.OpenMatches = 1 })
	f.wantProblem(f.anyone.Send(f, "POST "+searchPath, `{"game":"football"}`), 401, "token-needed")
	f.wantProblem(f.ada.Send(f, "POST "+searchPath, `{"game":"chess"}`), 422, "unknown-game")
	f.wantProblem(f.ada.Send(f, "POST "+searchPath, fmt.Sprintf(`{"game":"football","name":"%061d"}`, 0)), 422, "bad-name")
	f.ada.Create(f, oneDevice)
	f.wantProblem(f.ada.Send(f, "POST "+searchPath, `{"game":"football"}`), 429, "too-many-matches")
}

func TestSeekersWhoAskAtOnceEachGetOneMatch(t *testing.T) {
	const seekers = 20
	inFakeTime(t, func(f *fixture) {
		var found [seekers]club.Search
		var all sync.WaitGroup
		for i := range found {
			all.Go(func() {
				c := f.anyone.As(fmt.Sprintf("seeker-%020d", i))
				for range seekers {
					if found[i] = f.seek(c); found[i].Found {
						return
					}
					time.Sleep(searchPoll)
				}
			})
		}
		all.Wait()
		synctest.Wait()
		seated := map[club.Search]int{}
		for _, search := range found {
			seated[search]++
		}
		for search, people := range seated {
			f.want("a match", []any{search.Found, people, f.anyone.Get(f, search.Match).Status}, []any{true, 2, match.StatusPlaying})
		}
		f.want("the tables left over", f.searchTables(), 0)
	}, strangersWelcome)
}
