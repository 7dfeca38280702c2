package main

import (
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const (
	adaToken, boToken = "ada-ada-ada-ada-ada-ada", "bo-bo-bo-bo-bo-bo-bo-bo"

	adaAlone = `{"game":"aeroplane","players":{"blue":"me","green":"me"},"names":{"blue":"Ada 飞\u001b"}}`
	adaHosts = `{"game":"football","players":{"home":"me","away":"open"}}`
)

func TestTheServerServesTheSite(t *testing.T) {
	server := start(t, t.TempDir(), "serve", "--limit", "open-matches=1")
	if page := server.Send(t, "GET /", nil); page.Status != http.StatusOK || !strings.Contains(page.Body, "<script") {
		t.Errorf("the front page is %d: %.200s", page.Status, page.Body)
	}
	ada := server.As(adaToken)
	ada.Follow(t, ada.Create(t, adaAlone).ID, "").Next()
	if second := ada.Send(t, "POST "+servertest.Matches, adaAlone); second.Status != http.StatusTooManyRequests {
		t.Errorf("past the limit: %d", second.Status)
	}
}

func TestASecondLaunchPointsToTheFirst(t *testing.T) {
	data := t.TempDir()
	first := start(t, data, "--public-url", "https://play.example.org")
	if out := run(t, 0, data); !strings.HasSuffix(out, "already running on this data, at "+first.URL+"\n") {
		t.Errorf("the second launch says %q", out)
	}
	first.Create(t, adaAlone)
	run(t, 1, t.TempDir(), "--listen", strings.TrimPrefix(first.URL, "http://"))
}

func TestAKillLosesNoAcknowledgedActionAndCannotReRoll(t *testing.T) {
	data := t.TempDir()
	server := start(t, data)
	view := server.As(adaToken).Create(t, adaAlone)
	for _, acknowledged := range []string{"roll", "move"} {
		before := view
		view = server.As(adaToken).Step(t, view)
		server.kill()
		server = start(t, data)
		ada, actions := server.As(adaToken), servertest.Route("POST", view.ID, "/actions")
		if found := ada.Get(t, view.ID); !reflect.DeepEqual(found, view) {
			t.Fatalf("after a %s and a kill, the match is\n%+v, want\n%+v", acknowledged, found, view)
		}
		if reply := ada.Send(t, actions, match.Action{Seq: before.Seq, Action: "roll"}); reply.Status != http.StatusConflict {
			t.Fatalf("rolling at the old seq: %d, %s", reply.Status, reply.Body)
		}
		if view.Needs == "move" && ada.Send(t, actions, match.Action{Seq: view.Seq, Action: "roll"}).Status != http.StatusUnprocessableEntity {
			t.Fatal("the die was thrown again")
		}
	}
}

func TestARestartLosesNoRoomAndARefreshNeverSaysSessionExpired(t *testing.T) {
	data := t.TempDir()
	server := start(t, data)
	waiting := server.As(adaToken).Create(t, adaHosts)
	begun := server.Act(t, server.As(adaToken).Create(t, adaHosts), match.Action{Action: "join"})
	server.kill()

	server = start(t, data)
	if seats := server.As(begun.Token).Get(t, begun.ID).You; !slices.Equal(seats, []string{"away"}) {
		t.Errorf("the guest's seats are %v", seats)
	}
	found := servertest.Call[table.View](t, server.Client, "GET /api/v1/codes/"+waiting.Code, nil)
	server.As(adaToken).Step(t, server.As(boToken).Act(t, found, match.Action{Action: "join"}))
}
