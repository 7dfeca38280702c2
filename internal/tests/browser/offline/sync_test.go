package offline

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestAFinishedMatchIsCopiedOnceAndOutlivesTheBrowsersStorage(t *testing.T) {
	d := browser.Installed(t)
	d.GoOffline()
	id := playShortMatch(d, "aeroplane").ID
	d.Visit("/history")
	d.See("[data-partial]")

	// The first copy arrives, and its answer does not.
	d.Change(func() { d.LoseReplies = 1 })
	d.Reconnect()
	d.Reconnect()
	d.AwaitCopy(id)
	played := d.StoredEvents(id)
	played[0].Setup.Imported = true
	check.Equal(t, "the server's events", asJSON(t, browser.Get[table.Update](d.Site, id+"/events").Events), asJSON(t, played))

	d.Visit("/history")
	d.AwaitWholeHistory()
	check.Equal(t, "matches listed", d.Count("[data-match]"), 1)
	check.Equal(t, "results counted", browser.Eval[int](d, `[...document.querySelectorAll(".opponents td")].reduce((sum, td) => sum + Number(td.textContent), 0)`), 1)

	d.TakeRequests()
	browser.Resolve[bool](d, `new Promise((resolve) => { indexedDB.deleteDatabase("playfield").onsuccess = () => resolve(true) })`)
	d.Reload()
	d.AwaitWholeHistory()
	d.Tap(fmt.Sprintf("[data-match=%q] %s", id, browser.Button("review")))
	d.See(".desk")
	if requests := d.TakeRequests(); !slices.Contains(requests, "GET record") || slices.Contains(requests, "POST matches") {
		t.Errorf("the page asked for %q", requests)
	}
}

func TestAMatchDeletedOfflineLeavesTheServerToo(t *testing.T) {
	d := browser.Installed(t)
	id := playShortMatch(d, "football").ID
	d.AwaitCopy(id)
	d.GoOffline()
	d.Visit("/history")
	d.Press("delete")
	d.Press("confirm")
	d.SeeNo("[data-match]")
	d.Reconnect()
	d.Eventually(`fetch("/api/v1/matches/%s").then((answer) => answer.status == 404)`, id)
}

func TestOneTapMovesAMatchToTheServerWhereItGoesOn(t *testing.T) {
	d := browser.Installed(t)
	d.TakeRequests()
	d.StartShortMatch("aeroplane")
	before := browser.Party{"blue": d}.PlayUntil(browser.After(8))
	if requests := d.TakeRequests(); slices.ContainsFunc(requests, func(r string) bool {
		return !slices.Contains([]string{"GET service-worker.js", "GET lobby", "GET live", "POST keys", "GET profile", "GET history", "GET ratings"}, r) // These are the front page's.
	}) {
		t.Errorf("a match on the device asked the server for %q", requests)
	}

	// Without a connection it stays where it is.
	d.GoOffline()
	d.Use("more")
	d.Press("watch-link")
	d.Read(".toast", "No connection")
	d.Mend()

	d.Use("more")
	d.Press("watch-link")
	d.Read("dialog", "now on the server")
	d.Press("close")
	d.KeepsMatches = false
	check.Equal(t, "position", d.Match().Position, before.Position)
	check.Equal(t, "events left on the device", len(d.Stored(before.ID).Events), 0)

	watcher := d.Site.Open(browser.Phone, "/m/"+before.ID)
	browser.Party{"blue": d}.PlayToEnd()
	watcher.See(".result")
	d.Tap(".result " + browser.Button("dice"))
	check.Equal(t, "things proved about the dice", d.Count("[data-verdict=yes]"), 4)
}

func TestAMatchThatWentOnInTwoPlacesIsKeptTwice(t *testing.T) {
	d := browser.Installed(t)
	d.StartShortMatch("aeroplane")
	id := browser.Party{"blue": d}.PlayUntil(browser.After(6)).ID
	d.Press("home")
	saved := saveBackup(d)

	d.Visit("/m/" + id)
	d.Use("more")
	d.Press("watch-link")
	d.See("dialog [name=link]")
	d.Press("close")
	d.KeepsMatches = false
	onServer := browser.Party{"blue": d}.PlayUntil(browser.After(12))

	d.GoOffline()
	d.Visit("/")
	d.ReadBackup(saved, "Matches:\u00a01.")
	d.Tap(".match-list a")
	d.KeepsMatches = true
	onDevice := browser.Party{"blue": d}.PlayUntil(browser.After(16))

	d.Reconnect()
	browser.Await[bool](d, `!location.pathname.endsWith(%q)`, id)
	check.Equal(t, "the device's match", d.Match().Seq, onDevice.Seq)
	check.Equal(t, "the server's match", browser.Get[table.View](d.Site, id).Seq, onServer.Seq)
	d.Press("home")
	browser.Await[bool](d, `document.querySelectorAll("[data-list=mine] li").length == 2`)
}

func TestTwoPhonesWithOneSavedMatchEachGetALink(t *testing.T) {
	d := browser.Installed(t)
	d.StartShortMatch("aeroplane")
	id := browser.Party{"blue": d}.PlayUntil(browser.After(4)).ID
	d.Press("home")
	other := d.Site.OpenAt(d.Site.Connect(), browser.Phone, "/")
	other.Flaky.Store(true)
	other.See(browser.ReadyOffline)
	other.ReadBackup(saveBackup(d), "Matches:\u00a01.")
	other.Eventually("probe.stored(%q).then((row) => !row.onServer)", id)

	var links []string
	for _, phone := range []*browser.Device{other, d} {
		phone.Flaky.Store(true)
		phone.Visit("/m/" + id)
		seq := browser.Party{"blue": phone}.PlayUntil(browser.After(10)).Seq
		phone.Use("more")
		phone.Press("watch-link")
		link := browser.Await[string](phone, `document.querySelector("dialog [name=link]")?.value`)
		links = append(links, path.Base(link))
		check.Equal(t, "events behind the link", browser.Get[table.View](d.Site, path.Base(link)).Seq, seq)
	}
	if links[0] != id || links[1] == id {
		t.Errorf("the links of match %s lead to %q", id, links)
	}
}

func TestMatchesOnTheServerGoOnThereAndShareTheList(t *testing.T) {
	s := browser.NewSite(t, 1)
	d := s.OpenAt(s.Connect(), browser.Phone, "/")
	d.StartShortMatch("football")
	old := d.MatchID()

	s.Serve(browser.WithEngine(t, "a"))
	d.Flaky.Store(true)
	d.Visit("/")
	d.See(browser.ReadyOffline)
	d.StartShortMatch("aeroplane")
	d.Press("home")
	browser.Await[bool](d, `document.querySelectorAll("[data-list=mine] li").length == 2`)
	check.Equal(t, "matches marked", d.Count(".needs-connection"), 1)

	d.GoOffline()
	d.Reload()
	d.Tap(fmt.Sprintf("a[href='/m/%s'] .needs-connection", old))
	d.Read(".toast", "kept on the server")
	d.Mend()
	d.KeepsMatches = false
	browser.Party{"home": d}.PlayUntil(browser.After(6))
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.MarshalIndent(value, "", " ")
	browser.Must(t, err)
	return string(text)
}
