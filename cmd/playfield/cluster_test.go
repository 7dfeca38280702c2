package main

import (
	"context"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"

	"github.com/coder/websocket/wsjson"

	"github.com/playfield/playfield/internal/ui/server/servertest"
)

var outageLine = regexp.MustCompile(`the database cannot be reached`)

func launchPeer(t *testing.T, url string) process {
	return launch(t, outageLine, url, "--limit", "requests=1000000")
}

// startThree starts them together, on a database without tables.
func startThree(t *testing.T, url string) []process {
	servers := []process{launchPeer(t, url), launchPeer(t, url), launchPeer(t, url)}
	for i, p := range servers {
		servers[i] = p.await(t)
	}
	return servers
}

// As with one server, but each connection and request goes to any of three, some
// matches have a bot, and the database crashes too.
func TestNothingIsLostOrStuckWhenServersDieAndTheDatabaseCrashes(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for dead servers to be noticed")
	}
	url := newDatabase(t)
	servers := startThree(t, url)
	n := newNetwork(servers...)
	matches := seatDevices(t, servers[0].Client, n, append(faultMatches, botMatches...), 3)
	revive := func(i int) {
		n.replace(i, func() string {
			servers[i] = launchPeer(t, url).await(t)
			return servers[i].URL
		})
	}
	// Play goes on at two servers, until the next is killed.
	kill := func(i int) func() {
		return func() {
			if i > 0 {
				revive(i - 1)
			}
			n.replace(i, func() string {
				servers[i].kill()
				return ""
			})
		}
	}
	crash := func() {
		postgres.Crash()
		postgres.Restart(t)
	}
	playThrough(t, n, matches, kill(0), crash, kill(1), crash, kill(2))
	revive(2)
	if n.outages.Load() == 0 {
		t.Error("no device has met an outage")
	}
	for id, devices := range matches {
		for _, p := range servers {
			checkMatch(t, servertest.Call[table.Update](t, p.Client, servertest.Route("GET", id, "/events"), nil), devices)
		}
	}
}

func TestPlayersAtTwoServersSeeEachOtherAndSitOutAnOutage(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), giveUp)
	defer cancel()
	servers := startThree(t, newDatabase(t))
	ada, bo, anybody := servers[0].As(adaToken), servers[1].As(boToken), servers[2]
	view := ada.Create(t, adaHosts)
	socket := ada.Follow(t, view.ID, "view=true")
	await := func(what string, has func(servertest.Message) bool) {
		t.Helper()
		for {
			var m servertest.Message
			if err := wsjson.Read(ctx, socket.Conn, &m); err != nil {
				t.Fatalf("waiting for %s: %v", what, err)
			}
			if has(m) {
				return
			}
		}
	}
	view = bo.Act(t, view, match.Action{Action: "join"})
	await("Bo", func(m servertest.Message) bool { return m.Match.Players["away"].Present })
	anybody.As(boToken).Send(t, servertest.Route("POST", view.ID, "/reactions"), `{"name":"hello"}`)
	await("his greeting", func(m servertest.Message) bool { return m.Match.Players["away"].Reaction != nil })

	nameless := servers[0].Follow(t, view.ID, "since=2")
	nameless.Ask(`{"action":"ping"}`)
	postgres.Crash()
	await("word of the outage", func(m servertest.Message) bool { return m.Problem.Code == "unavailable" })
	for _, route := range []string{
		"GET /readyz", "GET /site/lobby", servertest.Route("GET", view.ID, ""), "POST " + servertest.Matches,
	} {
		reply := bo.Send(t, route, adaAlone)
		if reply.Status != http.StatusServiceUnavailable || reply.Header.Get("Retry-After") == "" || !strings.Contains(reply.Body, `"unavailable"`) {
			t.Errorf("%s gives %d, %s", route, reply.Status, reply.Body)
		}
	}
	if status := bo.Send(t, "GET /healthz", nil).Status; status != http.StatusOK {
		t.Errorf("health is %d", status)
	}
	nameless.Send(map[string]string{"token": boToken})
	for m := range nameless.Drain() { // It must end, or Bo would stay an onlooker.
		if m.Problem.Code != "unavailable" {
			t.Errorf("a token in the outage gives %+v", m)
		}
	}
	postgres.Restart(t)
	await("its end", func(m servertest.Message) bool { return m.Type == "update" })
	if m := socket.Ask(match.Action{Seq: view.Seq, Action: "resign"}); m.Type != "ack" {
		t.Errorf("the same socket's action gives %+v", m)
	}
	for _, p := range servers {
		if p.kill(); strings.Contains(p.log.String(), postgres.Password) {
			t.Errorf("the password is in the log:\n%s", p.log)
		}
	}
}
