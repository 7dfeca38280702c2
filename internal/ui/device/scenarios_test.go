package device

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// scene is one match on a back end.
type scene struct {
	backend
	id     string
	random *rand.Rand
	// refusals has the code of each action that was refused.
	refusals []string
}

func begin(b backend, request string) *scene {
	s := &scene{backend: b, id: get[table.View](b, "POST "+servertest.Matches, request).ID, random: rand.New(rand.NewPCG(1, 2))}
	b.follow(s.id)
	return s
}

// log gives the bots time to play.
func (s *scene) log() table.Update {
	time.Sleep(time.Second)
	synctest.Wait()
	return get[table.Update](s.backend, servertest.Route("GET", s.id, "/events"), nil)
}

func (s *scene) act(a match.Action) { s.actOn(s.log().Match, a) }

func (s *scene) actOn(view table.View, a match.Action) {
	a.Seq = view.Seq
	if _, code := s.call(servertest.Route("POST", s.id, "/actions"), a); code != "" {
		s.refusals = append(s.refusals, code)
	}
}

// play makes so many steps for whichever person is to act, or fewer if the match ends.
func (s *scene) play(steps int) {
	for range steps {
		switch view := s.log().Match; {
		case view.Result != nil:
			return
		case view.RealDice && view.Needs == game.NeedsRoll:
			s.actOn(view, match.Action{Action: match.Roll, Roll: 1 + s.random.IntN(6)})
		case !slices.Contains(view.You, view.Turn), view.Players[view.Turn].Resigned:
		case view.Needs == game.NeedsRoll:
			s.actOn(view, match.Action{Action: match.Roll})
		default:
			s.actOn(view, match.Action{Action: match.Move, Move: s.goodMove(view)})
		}
	}
}

func (s *scene) goodMove(view table.View) string {
	g, err := games.Find(view.Game)
	check.NoError(s, err)
	state, err := g.Resume(view.Rules, view.Standing)
	check.NoError(s, err)
	move, err := state.Suggest(s.Context(), game.Bot{Level: 2, Seed: s.random.Uint64()}, view.Roll)
	check.NoError(s, err)
	return move
}

const toTheEnd = 1000

var scenarios = []struct {
	name, request string
	script        func(s *scene)
	ending        match.Ending
	refusals      []string
}{
	{
		"football against a bot, with a hint, a take-back and a rematch",
		`{"game":"football","options":"pitch=junior,goals=1","players":{"home":"me","away":"bot:1"},"names":{"home":"bot:5"},"aids":{"home":"aim","away":"all"}}`,
		func(s *scene) {
			s.play(2)
			s.act(match.Action{Action: match.Hint})
			s.act(match.Action{Action: match.Move, Move: "a1-a2"})
			s.act(match.Action{Action: match.TakeBack})
			s.play(toTheEnd)
			s.act(match.Action{Action: match.Rematch})
		},
		match.ByPlay, []string{"illegal-move"},
	},
	{
		"football by the clock, with a pause",
		`{"game":"football","options":"minutes=1,goals=none","players":{"home":"me","away":"bot:2"}}`,
		func(s *scene) {
			s.play(5)
			s.act(match.Action{Action: match.Pause})
			time.Sleep(time.Hour)
			s.act(match.Action{Action: match.TakeBack})
			s.act(match.Action{Action: match.Resume})
			time.Sleep(333 * time.Microsecond)
			s.play(toTheEnd)
		},
		match.ByTime, []string{"match-paused"},
	},
	{
		"two people on an own pitch agree on a draw",
		`{"game":"football","pitch":"R-R-R\n|X|X|\no-Y-o\n|X|X|\no-o-o\n|X|X|\no-o-o\n|X|X|\nV-W-V\n|X|X|\no-o-o\n|X|X|\no-o-o\n|X|X|\no-Y-o\n|X|X|\nR-R-R","players":{"home":"me","away":"me"}}`,
		func(s *scene) {
			s.play(2)
			s.act(match.Action{Action: match.Draw})
		},
		match.ByAgreement, nil,
	},
	{
		"a race of four in teams, with a seed and a repeated action",
		`{"game":"aeroplane","options":"planes=1,teams=on","await_seeds":true,"players":{"blue":"me","yellow":"bot:1","green":"bot:3","red":"bot:4"}}`,
		func(s *scene) {
			s.act(match.Action{Action: match.Seed, Seed: "mine", ID: "once"})
			s.act(match.Action{Action: match.Seed, Seed: "mine", ID: "once"})
			s.act(match.Action{Action: match.Seed, Seed: "again"})
			s.play(toTheEnd)
		},
		match.ByPlay, []string{"seed-too-late"},
	},
	{
		"a real die, and a wrong number taken back",
		`{"game":"aeroplane","options":"planes=1","real_dice":true,"players":{"blue":"me","green":"bot:2"}}`,
		func(s *scene) {
			s.play(6)
			s.act(match.Action{Action: match.TakeBack})
			s.act(match.Action{Action: match.TakeBack})
			s.play(toTheEnd)
		},
		match.ByPlay, nil,
	},
	{
		"one of three resigns, and the timer plays for another",
		`{"game":"aeroplane","position":"30,b/20,b/9,b/-/blue","options":"planes=2","turn_seconds":5,"players":{"blue":"me","yellow":"me","green":"me"}}`,
		func(s *scene) {
			s.act(match.Action{Action: match.Resign, Seat: "green"})
			time.Sleep(20 * time.Second)
			s.play(4)
			s.act(match.Action{Action: match.Resign, Seat: "blue"})
		},
		match.ByResignation, nil,
	},
	{
		"an abandoned match",
		`{"game":"aeroplane","players":{"blue":"me","green":"bot:1"}}`,
		func(s *scene) {
			s.play(3)
			s.act(match.Action{Action: match.Abandon})
			s.act(match.Action{Action: match.Pause})
		},
		match.ByAbandonment, []string{"match-over"},
	},
}

func TestAServerAndADeviceGiveTheSameMatch(t *testing.T) {
	for _, scenario := range scenarios {
		play := func(b backend) (id, outcome string) {
			s := begin(b, scenario.request)
			scenario.script(s)
			log := s.log()
			if check.Equal(s, "refusals", s.refusals, scenario.refusals); log.Match.Result == nil || log.Match.Result.Reason != scenario.ending {
				s.Errorf("the result is %v, want the ending %s", log.Match.Result, scenario.ending)
			}
			log.Match.Expires = time.Time{} // A device deletes nothing by itself.
			record, _ := s.call(servertest.Route("GET", s.id, "/record"), nil)
			return s.id, lines(log.Events) + encode(log.Match) + record
		}
		var onServer string
		inFakeTime(t, scenario.name+" on a server", func(t *testing.T) { _, onServer = play(newServer(t)) })
		inFakeTime(t, scenario.name+" on a device", func(t *testing.T) {
			device, page := newDevice(t)
			id, onDevice := play(device)
			check.Equal(t, "the events, the view and the record", onDevice, onServer)
			checkCopy(t, page.logs[id].Transfer)
		})
	}
}

// checkCopy has a server judge a device's log, twice.
func checkCopy(t *testing.T, log table.Transfer) {
	server := newServer(t)
	for range 2 {
		_, code := server.call("POST /site/matches", log)
		check.Equal(t, "refusal of the copy", code, "")
	}
	played, err := log.Decode("")
	check.NoError(t, err)
	played[0].Setup.Imported = true
	played = slices.DeleteFunc(played, func(e match.Event) bool { return e.Type == match.Rematched })
	check.Equal(t, "the copy", lines(get[table.Update](server, servertest.Route("GET", log.ID, "/events"), nil).Events), lines(played))
	check.Equal(t, "matches in the history", len(get[struct{ Matches []any }](server, "GET /site/history", nil).Matches), 1)
}

func lines(events []match.Event) (text string) {
	for _, e := range events {
		text += encode(e)
	}
	return text
}

func TestAServerAndADeviceGiveTheSameAnswers(t *testing.T) {
	const record = "[Game \"aeroplane\"]\n[Options \"first=blue\"]\n\n1. 6:b-0\n2. 3:0-3"
	inFakeTime(t, "study", func(t *testing.T) {
		server := newServer(t)
		device, _ := newDevice(t)
		same := func(route string, body any, wantCode string) {
			t.Helper()
			got, gotCode := device.call(route, body)
			want, code := server.call(route, body)
			check.Equal(t, route, []string{got, gotCode, code}, []string{want, wantCode, wantCode})
		}
		same("POST /site/study/open", `{"game":"aeroplane","position":"27/-/1/-/blue"}`, "")
		spot := get[map[string]map[string]any](server, "POST /site/study/open", `{"game":"aeroplane","position":"27,3/-/5,b/-/blue","options":"planes=2"}`)["spot"]
		spot["roll"] = 2
		for _, name := range []string{"choices", "preview", "play", "hint", "judge", "danger"} {
			same("POST /site/study/"+name, map[string]any{"spot": spot, "move": "2:3-5", "seat": "blue"}, "")
		}
		same("POST /site/study/play", map[string]any{"spot": spot, "move": "2:9-11"}, "bad-study")
		same("POST /site/study/examine", map[string]any{"spot": spot, "move": "2:3-5", "aim": "score"}, "bad-study")
		spot = get[map[string]map[string]any](server, "POST /site/study/open", `{"game":"football","position":"f2,c5,e6,f8,g6/f14,d12,e11,g11,h12/f8/home"}`)["spot"]
		same("POST /site/study/examine", map[string]any{"spot": spot, "move": ":f10", "aim": "keep-ball"}, "")
		for _, g := range games.All() {
			route := "/site/puzzles/" + g.Info().Name
			same("GET "+route+"?day=2030-01-31", nil, "")
			same(fmt.Sprintf("POST %s/%s/reveal", route, g.Puzzles().List()[0].ID), `{"line":[]}`, "")
			same("POST "+route+"/none/try", `{"line":[]}`, "bad-study")
		}
		same("POST /site/pitch", `{"drawing":"R-W-"}`, "")
		same("POST /site/records", record, "")
		same("POST /site/records", "1. e4", "")
		same("POST /site/review", record, "")
		same("GET /api/v1/matches/2222222222/events", nil, "no-such-match")
		same("GET /site/nothing", nil, "no-such-route")
	})
}

func TestADevicesClockRunsOnlyWhileItsMatchIsFollowed(t *testing.T) {
	inFakeTime(t, "clock", func(t *testing.T) {
		device, _ := newDevice(t)
		s := &scene{backend: device, random: rand.New(rand.NewPCG(1, 2))}
		s.id = get[table.View](device, "POST "+servertest.Matches, `{"game":"football","options":"minutes=5","players":{"home":"me","away":"me"}}`).ID
		stop := device.follow(s.id)
		s.play(2)
		time.Sleep(10 * time.Second)
		stop()
		time.Sleep(6 * time.Minute)
		check.Equal(t, "time left", s.log().Match.Clock.Left(), 4*time.Minute+50*time.Second)
	})
}
