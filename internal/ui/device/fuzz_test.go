package device

import (
	"log/slog"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	records "github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/tests/garble"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// failures are the codes with which a back end blames itself.
var failures = []string{"internal", "unavailable", "engine-failed"}

// A server stores all of a log or nothing. What it stores is listed, and has a record that verifies.
func FuzzLogsForAServer(f *testing.F) {
	logs := storedLogs(f)
	garble.Fuzz(f, func(t *testing.T, garbled func(string) string) {
		inFakeTime(t, "server", func(t *testing.T) {
			server, stored := newServer(t), 0
			for _, log := range logs {
				text := garbled(encode(log.Log))
				_, code := server.call(importRoute, text)
				if slices.Contains(failures, code) {
					t.Errorf("%s gives %s", text, code)
				}
				if code != "" {
					continue
				}
				stored++
				written, code := server.call(servertest.Route("GET", decode[table.Transfer](t, text).ID, "/record"), nil)
				parsed, err := records.Parse(strings.NewReader(written))
				if err == nil {
					_, err = match.Verify(parsed)
				}
				if err != nil {
					t.Errorf("%s gives %s%s: %v", text, code, written, err)
				}
			}
			listed := func(route string) int { return len(get[struct{ Matches []any }](server, route, nil).Matches) }
			if all := listed("GET /api/v1/inbox") + listed("GET /site/history"); all > stored {
				t.Errorf("%d matches are listed, and %d were accepted", all, stored)
			}
		})
	})
}

// A device refuses a log from a saved file and stores nothing, or else can show it.
func FuzzLogsForADevice(f *testing.F) {
	logs := storedLogs(f)
	garble.Fuzz(f, func(t *testing.T, garbled func(string) string) {
		inFakeTime(t, "device", func(t *testing.T) {
			for _, log := range logs {
				device, page := newDevice(t)
				text := garbled(encode(log.Log))
				if _, code := device.call("POST /device/matches", text); code != "" {
					if slices.Contains(failures, code) || len(page.logs) > 0 {
						t.Errorf("%s gives %s, and stores %d logs", text, code, len(page.logs))
					}
					continue
				}
				id := decode[table.Transfer](t, text).ID
				show := func(route string, body any) string {
					answer, code := device.call(route, body)
					if slices.Contains(failures, code) {
						t.Fatalf("%s fails after %s", route, text)
					}
					return answer
				}
				if decode[table.View](t, show("GET /device/matches/"+id, nil)).Result != nil {
					show("POST /device/history/owner", []matchlog.Finished{{Match: id, Outcome: show("GET /device/matches/"+id+"/outcome", nil)}})
				}
				show(servertest.Route("GET", id, "/events"), nil)
				show(servertest.Route("GET", id, "/record"), nil)
				// These may fail, though not by a panic: a position that today's rules refuse still opens.
				device.call(servertest.Route("GET", id, "/choices"), nil)
				(&scene{backend: device, id: id}).act(match.Action{Action: match.Resign})
			}
		})
	})
}

// A server answers these with the same code, and a link to a position can hold anything.
func FuzzQuestions(f *testing.F) {
	engine := New(nil, slog.New(slog.DiscardHandler))
	defer engine.Close()
	ask := func(t testing.TB, route, body string) string {
		answer, refusal := engine.Serve(t.Context(), "POST /site/"+route, []byte(body), nil)
		if refusal != nil && (refusal.Detail == "" || slices.Contains(failures, refusal.Code)) {
			t.Errorf("%s %s gives %+v", route, body, refusal)
		}
		return encode(answer)
	}
	var questions [][2]string
	for _, each := range [][2]string{
		{`{"game":"aeroplane","options":"planes=2,rebound=fly","position":"27,3/-/5,b/-/blue"}`, `"roll":2},"move":"2:3-5","seat":"blue"}`},
		{
			`{"game":"football","options":"contest,pitch=junior","position":"e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home","score":{"home":0}}`,
			`"roll":0},"move":":e11","begun":"","seat":"away","aim":"score"}`,
		},
	} {
		spot, opened := strings.CutSuffix(ask(f, "study/open", each[0]), "}}\n")
		check.Equal(f, spot+" is a spot", opened && strings.HasPrefix(spot, `{"spot"`), true)
		questions = append(questions, [2]string{"study/open", each[0]})
		for _, name := range []string{"choices", "preview", "play", "danger", "examine"} {
			questions = append(questions, [2]string{"study/" + name, spot + "," + each[1]})
		}
	}
	for _, g := range games.All() {
		route, id := "puzzles/"+g.Info().Name+"/", g.Puzzles().List()[0].ID
		move, err := g.Puzzles().Reveal(f.Context(), id, nil)
		check.NoError(f, err)
		questions = append(questions, [2]string{route + id + "/try", `{"line":["` + move + `"]}`},
			[2]string{route + "rating", `{"tries":[{"id":"` + id + `","at":"2030-01-31T00:00:00Z","solved":true}],"done":["` + id + `"]}`})
	}
	garble.Fuzz(f, func(t *testing.T, garbled func(string) string) {
		for _, question := range questions {
			ask(t, question[0], garbled(question[1]))
		}
	})
}
