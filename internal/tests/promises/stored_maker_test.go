package promises

import (
	"encoding/json"
	"flag"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/backup"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

var newFolder = flag.String("store", "", "add a folder of this `name` to testdata/stored")

func TestStoreTodaysFormats(t *testing.T) {
	if *newFolder == "" {
		t.Skip("it runs only with -store NAME")
	}
	folder := filepath.Join("testdata", "stored", *newFolder)
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	save := func(name, content string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	site, s := serve(t, folder)
	host, guest := site.As(hostToken), site.As(guestToken)
	pitch := string(must(os.ReadFile("../../games/testdata/park.pitch")))
	save("park.pitch", pitch)
	save(spareTokenFile, must(identity.SpareToken(t.Context(), s, identity.Hash(hostToken))))

	do := func(player servertest.Client, view table.View, actions ...match.Action) table.View {
		for _, a := range actions {
			view = player.Act(t, view, a)
		}
		return view
	}
	play := func(view table.View, actions int) table.View {
		for ; actions > 0 && view.Status != match.StatusOver; actions-- {
			view = step(t, host, view)
		}
		return view
	}
	join, accept := match.Action{Action: "join", Name: "小明 🚀"}, match.Action{Action: "accept"}

	const rated = `{"game":"football","pace":"days","rated":true,"turn_seconds":86400,"players":{"home":"me","away":"open"}}`

	// Between two devices, with seeds and a pause, to its end.
	online := do(guest, host.Create(t, `{"game":"aeroplane","options":"planes=1,takeoff=246",
		"players":{"blue":"me","green":"open"},"names":{"blue":"Żaneta \"Ż\""}}`), join, match.Action{Action: "seed", Seed: "Seed_1"})
	online = do(guest, do(host, play(online, 6), match.Action{Action: "pause"}), accept)
	online = play(do(host, online, match.Action{Action: "resume"}), 2000)
	// On one device, with rolls withdrawn and a seat that has resigned.
	shared := play(host.Create(t, `{"game":"aeroplane","options":"takeoff=246","players":{"blue":"me","red":"me"}}`), 30)
	shared = do(host, shared, match.Action{Action: "takeback"}, match.Action{Action: "takeback"}, match.Action{Action: "resign", Seat: "red"})

	// The host has a second device, which has a profile, notices and a match of its own.
	linked := site.As(linkedToken)
	post := func(path string, body any) {
		if reply := linked.Send(t, "POST "+path, body); reply.Status != http.StatusNoContent {
			t.Fatalf("%s: %s", path, reply.Body)
		}
	}
	onLinked := linked.Create(t, `{"game":"football","players":{"home":"me","away":"me"}}`)
	post("/site/profile/links", map[string]string{"token": hostToken})
	post("/site/profile", storedItems)
	// No sender runs here. Any P-256 key will do for a browser's.
	key := servertest.Call[string](t, site, "GET /site/notices/key", nil)
	post("/site/notices/on", notice.Subscription{Endpoint: storedEndpoint, P256DH: key, Auth: "AAAAAAAAAAAAAAAAAAAAAA==", Profile: "host", Language: "pl"})
	save(pushKeyFile, key)
	invitation := match.Request{
		Game: "football", Pace: match.PaceDays, Players: map[string]string{"home": "me", "away": "open"},
		Invite: map[string]match.PastSeat{"away": {Match: online.ID, Seat: "green"}},
	}

	bot := site.As("kicker-kicker-kicker-kicker")
	bot.Send(t, "POST /api/v1/bots", server.BotAnnouncement{Name: "Kicker"})

	const friendly = `{"game":"football","pace":"days","players":{"home":"me","away":"open"}}`
	pest := site.As(blockedToken)
	met := do(guest, pest.Create(t, friendly), join)
	met = do(pest, guest.Step(t, pest.Step(t, met)), match.Action{Action: "resign"})
	unwanted := invitation
	unwanted.Invite = map[string]match.PastSeat{"away": {Match: met.ID, Seat: "away"}}
	guest.Send(t, servertest.Route("POST", pest.Create(t, unwanted).ID, "/block"), nil)

	// A profile is deleted while it moves for the host, to whom the seat passes.
	gone := site.As(deletedToken)
	passed := guest.Create(t, friendly)
	gone.Send(t, "POST /site/matches/"+passed.ID+"/seats", map[string]string{"seat": "away", "token": hostToken})
	gone.Step(t, guest.Step(t, guest.Get(t, passed.ID)))
	gone.Send(t, "DELETE /site/profile", nil)

	var fromDevice struct{ Matches []table.Transfer }
	check.NoError(t, json.Unmarshal(must(os.ReadFile("../browser/offline/testdata/stored/v1/backup.json")), &fromDevice))
	post("/site/matches", fromDevice.Matches[1])

	for _, view := range []table.View{
		passed, host.Get(t, fromDevice.Matches[1].ID),
		// With a proposal that is withdrawn.
		do(host, play(do(guest, host.Create(t, friendly), join), 2), match.Action{Action: "draw"}, match.Action{Action: "decline"}),
		// Against an outside bot, which forfeits.
		do(bot, play(host.Create(t, `{"game":"football","players":{"home":"me","away":"bot:Kicker"}}`), 1), match.Action{Action: "resign", Forfeit: "hung"}),
		online, shared, play(onLinked, 2),
		// An accepted invitation. A pending one would expire, as any match does without a move.
		play(do(guest, host.Create(t, invitation), join), 2),
		// On one device, with a seat of the guest's profile.
		do(host, play(host.Create(t, match.Request{
			Game: "football", Players: map[string]string{"home": "me", "away": "me"}, Names: map[string]string{"home": "Ada", "away": "Bo"},
			Profiles: map[string]string{"home": hostToken, "away": guestToken},
		}), 2), match.Action{Action: "resign", Seat: "home"}),
		play(host.Create(t, `{"game":"aeroplane","options":"teams=on","real_dice":true,
			"players":{"blue":"me","yellow":"me","green":"me","red":"me"}}`), 9),
		play(do(guest, host.Create(t, match.Request{
			Game: "football", Options: "minutes=20", Pitch: pitch, Help: true, Players: map[string]string{"home": "me", "away": "open"},
		}), join), 4),
		do(host, host.Create(t, `{"game":"football","options":"pitch=junior,goals=3","players":{"home":"me","away":"bot:5"},
			"position":"e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home","score":{"home":2,"away":1}}`), match.Action{Action: "move", Move: ":e11"}),
		// Rated, to a result and with a deadline that has long passed; and over days, with a hint.
		do(guest, play(do(guest, host.Create(t, rated), join), 4), match.Action{Action: "resign"}),
		play(do(guest, host.Create(t, rated), join), 4),
		do(host, play(do(guest, host.Create(t, `{"game":"football","pace":"days","help":true,"players":{"home":"me","away":"open"}}`), join), 2), match.Action{Action: "hint"}),
		// In the second kick-off of a round, with a goal to beat.
		play(do(host, host.Create(t, `{"game":"football","options":"contest","players":{"home":"me","away":"me"},"aids":{"home":"aim","away":"few"},
			"position":"e2,b3,c3,e12,g3/c14,b8,c8,g8,h8/e12/home"}`), match.Action{Action: "move", Move: ":e15"}), 2),
	} {
		save(view.ID+".txt", host.Send(t, servertest.Route("GET", view.ID, "/record"), nil).Body)
	}
	host.Send(t, "GET /api/v1/ratings", nil) // That counts the results.
	snapshot := must(sqlstore.OpenSnapshot(t.Context(), filepath.Join(folder, databaseFile)))
	defer snapshot.Close()
	_, _, err := backup.Write(t.Context(), snapshot, filepath.Join(folder, backupFile))
	check.NoError(t, err)
}
