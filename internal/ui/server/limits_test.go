package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/play/match"
)

func TestABodyMayBeAsLongAsItsLimit(t *testing.T) {
	f := serve(t)
	longest := oneDevice + strings.Repeat(" ", maxBody-len(oneDevice))
	f.ada.Create(t, longest)
	f.wantProblem(f.ada.Send(t, create, longest+" "), 413, "too-big")
}

func TestNewMatchesAndRematchesAreLimitedUntilRetryAfter(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		over := f.ada.Act(f, f.ada.Create(f, oneDevice), match.Action{Action: "resign"})
		refused := f.bo.Send(f, create, oneDevice)
		f.wantProblem(refused, 429, "too-fast")
		f.want("Retry-After", refused.Header.Get("Retry-After"), "600")
		f.wantProblem(f.ada.Send(f, actions(over), `{"seq":2,"action":"rematch"}`), 429, "too-fast")
		time.Sleep(600 * time.Second)
		f.ada.Act(f, over, match.Action{Action: "rematch"})
	}, func(c *Config) { c.Limits.NewMatches = 1 })
}

func TestARematchCountsAgainstTheOpenMatchesOfWhoAsksOrAccepts(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		over := f.ada.Act(f, f.twoPlayers(), match.Action{Action: "resign"})
		f.bo.Create(f, oneDevice)
		f.wantProblem(f.bo.Send(f, actions(over), `{"seq":3,"action":"rematch"}`), 429, "too-many-matches")
		f.ada.Act(f, over, match.Action{Action: "rematch"})
		f.wantProblem(f.bo.Send(f, actions(over), `{"seq":4,"action":"accept"}`), 429, "too-many-matches")
	}, func(c *Config) { c.Limits.OpenMatches = 1 })
}

func TestWrongGuessesAreLimitedAndRightOnesAreFree(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		match := f.ada.Create(f, openTable)
		right := "GET /api/v1/codes/" + match.Code
		for range 5 {
			f.want("the status", f.bo.Send(f, right, nil).Status, 200)
		}
		f.wantProblem(f.bo.Send(f, "GET /api/v1/codes/1", nil), 404, "no-such-code")
		f.wantProblem(f.bo.Send(f, "GET /api/v1/matches/wrong", nil), 404, "no-such-match")
		f.wantProblem(f.bo.Send(f, "GET /api/v1/matches/wrong", nil), 429, "too-many-guesses")
		f.wantProblem(f.bo.Send(f, right, nil), 429, "too-many-guesses")
		f.bo.Act(f, match, join)
	}, func(c *Config) { c.Limits.Guesses = 2 })
}

func TestAPlayersUnfinishedMatchesAreLimited(t *testing.T) {
	f := serve(t, func(c *Config) { c.Limits.OpenMatches = 1 })
	view := f.ada.Create(t, oneDevice)
	f.wantProblem(f.ada.Send(t, create, oneDevice), 429, "too-many-matches")
	f.bo.Create(t, oneDevice)
	f.ada.Act(t, view, match.Action{Action: "resign"})
	f.ada.Create(t, oneDevice)
}

func TestBusyBotsTakeNoNewSeats(t *testing.T) {
	f := serve(t, func(c *Config) { c.Limits.Bots = 0 })
	f.wantProblem(f.ada.Send(t, create, strings.Replace(openTable, "open", "bot:1", 1)), 429, "bots-busy")
	view := f.ada.Create(t, openTable)
	f.wantProblem(f.ada.Send(t, actions(view), `{"seq":1,"action":"bot"}`), 429, "bots-busy")
	f.want("on a socket", f.ada.Follow(t, view.ID, "").Ask(`{"seq":1,"action":"bot"}`).Problem.Code, "bots-busy")

	ada := identity.Hash(adaToken)
	view, err := f.config.Hall.Create(t.Context(), ada, match.Request{
		Game: "aeroplane", Options: "first=blue", Players: map[string]string{"blue": "me", "green": "bot:1"},
	})
	f.must(err)
	f.ada.Act(t, view, match.Action{Action: "resign"})
	f.wantProblem(f.ada.Send(t, actions(view), `{"seq":2,"action":"rematch"}`), 429, "bots-busy")
}

func TestSocketsAreLimitedUntilOneCloses(t *testing.T) {
	for _, limit := range []func(*Config){
		func(c *Config) { c.Limits.Sockets = 1 },
		func(c *Config) { c.Limits.AllSockets = 1 },
	} {
		inFakeTime(t, func(f *fixture) {
			match := f.twoPlayers()
			first := f.anyone.Follow(f, match.ID, "")
			f.wantProblem(f.refusalToDial(f.anyone, match.ID, ""), 429, "too-many-sockets")
			f.wantProblem(f.refusalToDial(f.anyone, "unknown", ""), 429, "too-many-sockets")
			f.must(first.CloseNow())
			synctest.Wait()
			f.anyone.Follow(f, match.ID, "").Next()
		}, limit)
	}
}

func TestMessagesCountAsRequests(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		socket := f.anyone.Follow(f, f.ada.Create(f, oneDevice).ID, "")
		f.want("the answer", socket.Ask(`{"action":"ping"}`).Type, match.EventType("pong"))
		refused := socket.Ask(`{"action":"ping","id":"7"}`)
		f.want("id and code", []string{refused.ID, refused.Problem.Code}, []string{"7", "too-fast"})
	}, func(c *Config) { c.Limits.Requests = 3 })
}

func TestASocketWhoseTokenCameTooFastIsClosed(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		socket := f.ada.Follow(f, f.ada.Create(f, oneDevice).ID, "view=true")
		f.want("the answer", socket.Next().Problem.Code, "too-fast")
		f.want("closed", closedAfterDraining(socket), true)
	}, func(c *Config) { c.Limits.Requests = 2 })
}

func TestRefusalsDoNotLengthenTheWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := &quota{count: 1, period: time.Minute}
		var flood sync.WaitGroup
		for range 8 {
			flood.Go(func() {
				for range 2000 {
					_ = q.take("address")
				}
			})
		}
		flood.Wait()
		time.Sleep(time.Minute)
		if refused := q.take("address"); refused != nil {
			t.Errorf("still refused, for %d s more", refused.RetryAfter)
		}
	})
}

func TestAQuotaForgetsOnlyAddressesThatAreFullAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := &quota{count: 1, period: time.Minute}
		for i := range 100 {
			_ = q.take(fmt.Sprint(i))
			time.Sleep(40 * time.Second)
			if q.take(fmt.Sprint(i)) == nil {
				t.Fatalf("address %d was forgotten too soon", i)
			}
		}
		if kept := len(q.buckets) + len(q.older); kept > 6 {
			t.Errorf("%d addresses are remembered", kept)
		}
	})
}

func TestTwoLargeBodiesOfOneAddressAreInHandAtATimeAndEightOfAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var inHand atomic.Int32
		finish := make(chan struct{})
		handler := new(server).queueLargeBodies(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
			inHand.Add(1)
			<-finish
		}))
		send := func(address string, length int64, want int32) {
			request := httptest.NewRequest(http.MethodPost, recordsPath, nil)
			request.RemoteAddr, request.ContentLength = address, length
			go handler.ServeHTTP(nil, request)
			if synctest.Wait(); inHand.Load() != want {
				t.Errorf("after %d bytes from %s, %d are in hand", length, address, inHand.Load())
			}
		}
		send("192.0.2.1:1", maxBody+1, 1)
		send("192.0.2.1:2", -1, 2)
		send("192.0.2.1:3", maxBody+1, 2)
		send("192.0.2.1:4", maxBody, 3)
		send("192.0.2.2:1", maxBody+1, 4)
		for i, want := range []int32{5, 6, 7, 8, 9, 9, 9} { // One of them is the small one.
			send(fmt.Sprintf("192.0.2.%d:1", 3+i), maxBody+1, want)
		}
		close(finish)
		send("192.0.2.1:5", maxBody+1, 13)
	})
}
