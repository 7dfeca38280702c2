package promises

import (
	"archive/zip"
	"context"
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club/director"
	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

const tournamentsPath = "/api/v1/tournaments"

var newTournaments = flag.String("store-tournaments", "", "add a folder of this `name` to testdata/tournaments")

func act(t *testing.T, player servertest.Client, id string, actions ...tournament.Action) (view tournament.View) {
	for _, a := range actions {
		view = servertest.Call[tournament.View](t, player, "POST "+tournamentsPath+"/"+id+"/actions", a)
	}
	return view
}

func enter(t *testing.T, host servertest.Client, id string, table tournament.TableView) {
	act(t, host, id, tournament.Action{Action: tournament.Enter, Round: table.Round, Table: table.Number, Places: []int{2, 1, 0}[:len(table.Sides)]})
}

// await returns once a tournament is as wanted.
func await(t *testing.T, d *director.Director, id string, wanted func(*director.Snapshot) bool) {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	reached := false
	err := d.Follow(ctx, id, func(s *director.Snapshot) (time.Duration, error) {
		if reached = wanted(s); reached {
			stop()
		}
		return 0, nil
	})
	if !reached {
		t.Fatal(err)
	}
}

func allReported(s *director.Snapshot) bool { return len(s.Orders()) == 0 }

func TestStoreTodaysTournaments(t *testing.T) {
	if *newTournaments == "" {
		t.Skip("it runs only with -store-tournaments NAME")
	}
	folder := filepath.Join("testdata", "tournaments", *newTournaments)
	check.NoError(t, os.MkdirAll(folder, 0o755))
	site, _, c := serveClub(t, folder)
	host, guest := site.As(hostToken), site.As(guestToken)
	// One entrant is on cardboard, and one never comes. The host and the guest make a move if they can.
	begin := func(request string) tournament.View {
		id := servertest.Call[tournament.View](t, host, "POST "+tournamentsPath, request).ID
		act(t, guest, id, tournament.Action{Action: tournament.Join, Name: "小明 🚀", Picture: "owl"})
		act(t, site.As(linkedToken), id, tournament.Action{Action: tournament.Join, Name: "Absent"})
		view := act(t, host, id,
			tournament.Action{Action: tournament.Join, Name: `Żaneta "Ż"`}, tournament.Action{Action: tournament.Add, Name: "Cardboard"},
			tournament.Action{Action: tournament.Add, Level: 1}, tournament.Action{Action: tournament.Add, Level: 2}, tournament.Action{Action: tournament.Start})
		for _, table := range view.Rounds[0].Tables {
			if table.Cardboard {
				enter(t, host, id, table)
			}
			if table.Match == "" {
				continue
			}
			host.Get(t, table.Match)
			if m := guest.Get(t, table.Match); m.Status == match.StatusPlaying && m.Players[m.Turn].Kind == match.Person {
				step(t, host, m)
			}
		}
		return view
	}
	over := begin(`{"name":"Klasa 3b","game":"aeroplane","format":"swiss","table_size":3,"rounds":2}`).ID
	act(t, host, over, tournament.Action{Action: tournament.Ring})
	await(t, c.Tournaments, over, allReported)
	for _, table := range act(t, host, over, tournament.Action{Action: tournament.Next}).Rounds[0].Tables {
		enter(t, host, over, table)
	}
	await(t, c.Tournaments, over, allReported)
	// A pause keeps it as it is, however much later it is opened.
	paused := begin(`{"game":"football","format":"knockout"}`).ID
	act(t, host, paused, tournament.Action{Action: tournament.Pause})

	for _, id := range []string{over, paused} {
		view := site.Send(t, "GET "+tournamentsPath+"/"+id, nil).Body
		check.NoError(t, os.WriteFile(filepath.Join(folder, id+".json"), []byte(view), 0o644))
	}
	records := site.Send(t, "GET "+tournamentsPath+"/"+over+"/records", nil).Body
	files := must(zip.NewReader(strings.NewReader(records), int64(len(records))))
	for _, name := range must(fs.Glob(files, "*.txt")) {
		check.NoError(t, os.WriteFile(filepath.Join(folder, name), must(fs.ReadFile(files, name)), 0o644))
	}
}

func TestStoredTournamentsOpenAndGoOn(t *testing.T) {
	for _, stored := range files(t, "testdata", "tournaments", "*") {
		t.Run(filepath.Base(stored), func(t *testing.T) {
			folder := t.TempDir()
			check.NoError(t, os.CopyFS(folder, os.DirFS(stored)))
			site, _, c := serveClub(t, folder)
			host, views := site.As(hostToken), files(t, folder, "*.json")
			check.Equal(t, "the organiser's list", len(servertest.Call[[]director.Listing](t, host, "GET "+tournamentsPath, nil)), len(views))
			for _, path := range files(t, folder, "*.txt") {
				id := strings.TrimSuffix(path[strings.LastIndex(path, "-")+1:], ".txt")
				checkRecord(t, string(must(os.ReadFile(path))), site.Send(t, servertest.Route("GET", id, "/record"), nil).Body)
			}
			for _, path := range views {
				var then tournament.View
				check.NoError(t, json.Unmarshal(must(os.ReadFile(path)), &then))
				now := servertest.Call[tournament.View](t, site, "GET "+tournamentsPath+"/"+then.ID, nil)
				kept := func(v tournament.View) string {
					return servertest.Encode([]any{v.Code, v.Status, v.Entrants, v.Standings})
				}
				check.Equal(t, then.ID, kept(now), kept(then))
				if then.Paused {
					act(t, host, then.ID, tournament.Action{Action: tournament.Resume}, tournament.Action{Action: tournament.Ring})
					await(t, c.Tournaments, then.ID, allReported)
				}
			}
		})
	}
}
