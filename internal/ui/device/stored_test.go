package device

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

var newLogs = flag.String("store", "", "add a file of this `name` to testdata/stored")

// storedLog is a match as a saved file holds it, and where it stood.
type storedLog struct {
	Log      table.Transfer
	Position string
	Status   match.Status
}

func storedLogs(tb testing.TB) (all []storedLog) {
	paths, _ := filepath.Glob("testdata/stored/*.json")
	check.Equal(tb, "there are fixtures", len(paths) > 0, true)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		check.NoError(tb, err)
		var logs []storedLog
		check.NoError(tb, json.Unmarshal(text, &logs))
		all = append(all, logs...)
	}
	return all
}

func TestStoreTodaysLogs(t *testing.T) {
	if *newLogs == "" {
		t.Skip("it runs only with -store NAME")
	}
	inFakeTime(t, "device", func(t *testing.T) {
		device, page := newDevice(t)
		var logs []string
		for request, last := range map[string]match.Verb{
			`{"game":"football","options":"contest,pitch=junior,minutes=5","players":{"home":"me","away":"me"},"aids":{"home":"aim"},"names":{"home":"Żaneta"},
				"pictures":{"home":"fox"},"profiles":{"home":"` + token + `","away":""}}`: match.Draw,
			`{"game":"aeroplane","options":"planes=2,rebound=fly","position":"30,b/-/9,b/-/blue","players":{"blue":"me","green":"bot:1"}}`: match.Pause,
			`{"game":"aeroplane","options":"planes=1","real_dice":true,"players":{"blue":"me","green":"bot:1"}}`:                           match.Resign,
		} {
			s := begin(device, request)
			s.act(match.Action{Action: match.Seed, Seed: "mine", ID: "once"})
			s.play(3)
			for _, verb := range []match.Verb{match.Hint, match.TakeBack, match.Pause, match.Resume, last} {
				s.act(match.Action{Action: verb})
			}
			view := s.log().Match
			logs = append(logs, encode(storedLog{page.logs[s.id].Transfer, view.Position, view.Status}))
		}
		check.NoError(t, os.MkdirAll("testdata/stored", 0o755))
		check.NoError(t, os.WriteFile("testdata/stored/"+*newLogs+".json", []byte("["+strings.Join(logs, ",")+"]\n"), 0o644))
	})
}

func TestStoredLogsOpenOnADeviceAndOnAServer(t *testing.T) {
	inFakeTime(t, "logs", func(t *testing.T) {
		device, page := newDevice(t)
		server := newServer(t)
		for _, stored := range storedLogs(t) {
			for route, b := range map[string]backend{"POST /device/matches": device, importRoute: server} {
				_, code := b.call(route, stored.Log)
				check.Equal(t, route, code, "")
				now := get[table.Update](b, servertest.Route("GET", stored.Log.ID, "/events"), nil)
				check.Equal(t, route, []any{len(now.Events), now.Match.Position, now.Match.Status}, []any{len(stored.Log.Events), stored.Position, stored.Status})
			}
			check.Equal(t, "the log", page.logs[stored.Log.ID].Transfer, stored.Log)
		}
	})
}
