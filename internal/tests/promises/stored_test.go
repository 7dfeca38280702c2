package promises

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/club"
	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/club/notice"
	"github.com/playfield/playfield/internal/club/profile"
	"github.com/playfield/playfield/internal/club/rating"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/store/sqlstore"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/server"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// The players of the stored matches. The host's spare token is from a private link.
const hostToken, guestToken, spareTokenFile = "host-host-host-host-host", "guest-guest-guest-guest", "spare-token"

// From v2 on, the host has a linked device with a profile and a push subscription.
const linkedToken, pushKeyFile, storedEndpoint = "linked-linked-linked-linked", "push-key", "https://push.example.com/1"

// From v3-backup on, a folder has a backup too, with a profile that is deleted and one that the guest has blocked.
const databaseFile, backupFile, deletedToken, blockedToken = "playfield.db", "backup.db", "gone-gone-gone-gone-gone", "pest-pest-pest-pest-pest"

var storedItems = []profile.Item{
	{Name: "lessons.football/pass", Revision: 2, Body: `"solved"`},
	{Name: "profile", Revision: 1, Body: `{"name":"Żaneta","picture":"owl"}`},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serve(t *testing.T, folder string) (servertest.Client, *sqlstore.Store) {
	site, s, _ := serveClub(t, folder)
	return site, s
}

func serveClub(t *testing.T, folder string) (servertest.Client, *sqlstore.Store, *club.Club) {
	log := slog.New(slog.DiscardHandler)
	s, err := sqlstore.Open(t.Context(), filepath.Join(folder, databaseFile))
	if err != nil {
		t.Fatal(err)
	}
	c := club.Open(s, 0, log)
	site := httptest.NewServer(server.New(server.Config{Store: s, Club: c, Log: log, Limits: server.DefaultLimits(), OutsideBots: true}))
	t.Cleanup(func() {
		site.Close()
		c.Close()
		_ = s.Close()
	})
	return servertest.Client{URL: site.URL}, s, c
}

func files(t *testing.T, pattern ...string) []string {
	found := must(filepath.Glob(filepath.Join(pattern...)))
	if len(found) == 0 {
		t.Fatalf("there is no %s", filepath.Join(pattern...))
	}
	return found
}

func TestWhatWasStoredOpensWhole(t *testing.T) {
	for _, stored := range files(t, "testdata", "stored", "*") {
		t.Run(filepath.Base(stored), func(t *testing.T) {
			folder := t.TempDir()
			if err := os.CopyFS(folder, os.DirFS(stored)); err != nil {
				t.Fatal(err)
			}
			_, noBackup := os.Stat(filepath.Join(folder, backupFile))
			if noBackup == nil {
				restore(t, filepath.Join(folder, backupFile), folder)
			}
			site, store := serve(t, folder)
			if noBackup == nil {
				check.Equal(t, "the deleted profile", site.As(deletedToken).Send(t, "GET /site/profile", nil).Status, http.StatusGone)
				blocked, _, err := store.CountInvitations(t.Context(), identity.Hash(blockedToken), []string{identity.Hash(guestToken)}, 0, 0)
				check.Equal(t, "the block", blocked && err == nil, true)
			}
			host := site.As(string(must(os.ReadFile(filepath.Join(folder, spareTokenFile)))))
			var listed, over, unfinished []string
			for _, l := range servertest.Call[club.MatchPage](t, host, "GET /api/v1/inbox", nil).Matches {
				if !l.Unseen {
					listed = append(listed, l.ID)
				}
			}
			for _, path := range files(t, folder, "*.txt") {
				id := strings.TrimSuffix(filepath.Base(path), ".txt")
				checkRecord(t, string(must(os.ReadFile(path))), site.Send(t, servertest.Route("GET", id, "/record"), nil).Body)
				if view := host.Get(t, id); view.Status == match.StatusOver {
					over = append(over, id)
				} else {
					unfinished = append(unfinished, id)
					step(t, host, view)
				}
			}
			if slices.Sort(listed); !slices.Equal(listed, unfinished) {
				t.Errorf("the inbox has %v, want %v", listed, unfinished)
			}
			var history []string
			for _, past := range servertest.Call[club.History](t, host, "GET /site/history", nil).Matches {
				history = append(history, past.ID)
			}
			if slices.Sort(history); !slices.Equal(history, over) {
				t.Errorf("the history has %v, want %v", history, over)
			}
			if key, err := os.ReadFile(filepath.Join(folder, pushKeyFile)); err == nil {
				checkPeople(t, site, store, string(key))
			}
			for _, path := range files(t, folder, "*.pitch") {
				if _, err := football.ParsePitch(string(must(os.ReadFile(path)))); err != nil {
					t.Errorf("%s: %v", path, err)
				}
			}
		})
	}
}

// checkPeople is for the folders from v2 on, after a step in each unfinished match.
func checkPeople(t *testing.T, site servertest.Client, store *sqlstore.Store, pushKey string) {
	host, guest := site.As(hostToken), site.As(guestToken)
	check.Equal(t, "the linked device's items", servertest.Call[server.StoredProfile](t, host, "GET /site/profile", nil).Items, storedItems)
	check.Equal(t, "the push key", servertest.Call[string](t, site, "GET /site/notices/key", nil), pushKey)
	due := must(store.DueNotices(t.Context(), time.Now().Add(time.Hour), 99))
	if !slices.ContainsFunc(due, func(n notice.Notice) bool { return n.To.Endpoint == storedEndpoint }) {
		t.Error("the subscription gets no notice")
	}
	// The guest has resigned one rated match.
	ratings := servertest.Call[club.OwnRatings](t, host, "GET /api/v1/ratings", nil).Games["football"].History
	if len(ratings) != 1 || ratings[0].Mean <= rating.Start.Mean {
		t.Errorf("the host's ratings are %v", ratings)
	}
	opponents := servertest.Call[club.History](t, guest, "GET /site/history", nil).Opponents
	if !slices.ContainsFunc(opponents, func(o club.Opponent) bool { return o.Here && o.Player.Name == "Ada" && o.Won == 1 }) {
		t.Errorf("the guest has lost the win at the host's device: %v", opponents)
	}
}

// checkRecord lets a later version add tags and reword comments.
func checkRecord(t *testing.T, stored, served string) {
	then, now := must(record.Parse(strings.NewReader(stored))), must(record.Parse(strings.NewReader(served)))
	id := then.Get(record.TagMatch)
	if _, err := match.Verify(then); err != nil {
		t.Errorf("the record of %s: %v", id, err)
	}
	for _, tag := range then.Tags {
		if now.Get(tag.Name) != then.Get(tag.Name) {
			t.Errorf("%s has %s %q, want %q", id, tag.Name, now.Get(tag.Name), then.Get(tag.Name))
		}
	}
	if !slices.EqualFunc(now.Steps, then.Steps, func(a, b record.Step) bool { return a.Move == b.Move && a.Unplayed == b.Unplayed }) {
		t.Errorf("%s has other moves:\n%s", id, served)
	}
}

// step makes the next action, for the host or else the guest.
func step(t *testing.T, host servertest.Client, view table.View) table.View {
	player := host
	if !slices.Contains(host.Get(t, view.ID).You, view.Turn) {
		player = host.As(guestToken)
	}
	if view.RealDice && view.Needs == "roll" {
		return player.Act(t, view, match.Action{Action: "roll", Roll: 6})
	}
	return player.Step(t, view)
}
