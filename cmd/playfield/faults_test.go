package main

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const faultSeed, kills = 1, 6

type matchKind struct {
	game, options string
	seats         []string
	bots          []string
}

var botMatches = []matchKind{
	{"football", "pitch=junior,turns=12", []string{"home"}, []string{"away"}},
	{"aeroplane", "planes=1,takeoff=246,finish=over", []string{"blue"}, []string{"green", "red"}},
}

var faultMatches = []matchKind{
	{"football", "pitch=junior,turns=12", []string{"home", "away"}, nil},
	{"football", "pitch=junior,turns=12,shot-clock=3", []string{"home", "away"}, nil},
	{"aeroplane", "planes=1,takeoff=246,finish=over", []string{"blue", "green"}, nil},
	{"aeroplane", "planes=1,takeoff=246,finish=over", []string{"blue", "yellow", "green", "red"}, nil},
}

// Each player has two devices, which race for every turn. Their sockets drop,
// their actions are repeated, and the server is killed under them. The seed
// fixes each device's choices, though not the dice or who wins a race.
func TestPlayersNeverSeeDifferentBoardsThroughDropsRepeatsRacesAndKills(t *testing.T) {
	data := t.TempDir()
	running := start(t, data)
	n := newNetwork(running)
	matches := seatDevices(t, running.Client, n, faultMatches, 3)
	kill := func() {
		n.replace(0, func() string {
			running.kill()
			running = start(t, data)
			return running.URL
		})
	}
	playThrough(t, n, matches, slices.Repeat([]func(){kill}, kills)...)
	kill()
	for id, devices := range matches {
		checkMatch(t, servertest.Call[table.Update](t, running.Client, servertest.Route("GET", id, "/events"), nil), devices)
	}
}

// seatDevices makes the matches, and returns their devices by the match's id.
func seatDevices(t *testing.T, client servertest.Client, n *network, kinds []matchKind, each int) map[string][]*device {
	matches := map[string][]*device{}
	for i, kind := range slices.Repeat(kinds, each) {
		request := match.Request{Game: kind.game, Options: kind.options, Players: map[string]string{}}
		for _, seat := range kind.seats {
			request.Players[seat] = "open"
		}
		for _, seat := range kind.bots {
			request.Players[seat] = "bot:1"
		}
		view := client.Create(t, request)
		for j, seat := range kind.seats {
			view = client.Act(t, view, match.Action{Action: "join", Seat: seat})
			for k := range 2 {
				matches[view.ID] = append(matches[view.ID], &device{
					network: n, name: fmt.Sprint(seat, k), match: view.ID, seat: seat, token: view.Token,
					chance: rand.New(rand.NewPCG(faultSeed, uint64(100*i+10*j+k))),
				})
			}
		}
	}
	return matches
}

func checkMatch(t *testing.T, stored table.Update, devices []*device) {
	id := stored.Match.ID
	if result := stored.Match.Result; result == nil || result.Reason != "played" {
		t.Errorf("match %s has the result %+v", id, result)
	}
	acknowledged := map[int]int{} // By the seq of the event.
	for _, d := range devices {
		if !reflect.DeepEqual(d.log, stored.Events) || d.view.Position != stored.Match.Position {
			t.Errorf("%s in match %s has %d events and %s; the server has %d and %s",
				d.name, id, len(d.log), d.view.Position, len(stored.Events), stored.Match.Position)
		}
		for _, a := range d.acknowledged {
			acknowledged[a.Seq+1]++
			if a.Seq >= len(stored.Events) {
				t.Errorf("match %s has lost %+v", id, a)
			} else if e := stored.Events[a.Seq]; string(e.Type) != string(a.Action) || e.Move != a.Move || e.Seat != d.seat {
				t.Errorf("match %s has %+v in place of %+v", id, e, a)
			}
		}
	}
	// A device sends an action until it is answered, so no event lacks its acknowledgement.
	for _, e := range stored.Events {
		byPerson := stored.Match.Players[e.Seat].Kind == match.Person
		if byPerson && (e.Type == match.Rolled || e.Type == match.Moved) && acknowledged[e.Seq] != 1 {
			t.Errorf("event %d of match %s was acknowledged to %d actions", e.Seq, id, acknowledged[e.Seq])
		}
	}
}
