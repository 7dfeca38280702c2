package browser

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/tests/check"
)

func (d *device) awaitCopy(id string) {
	d.t.Helper()
	d.eventually(`probe.stored(%q).then((row) => row.onServer == "yes")`, id)
}

func TestAFinishedMatchIsCopiedOnceAndOutlivesTheBrowsersStorage(t *testing.T) {
	d := installed(t)
	d.goOffline()
	id := d.playShortMatch("aeroplane").ID
	d.visit("/history")
	d.see("[data-partial]")

	// The first copy arrives, and its answer does not.
	d.change(func() { d.loseReplies = 1 })
	d.reconnect()
	d.reconnect()
	d.awaitCopy(id)
	played := d.storedEvents(id)
	played[0].Setup.Imported = true
	check.Equal(t, "the server's events", asJSON(t, get[table.Update](d.site, id+"/events").Events), asJSON(t, played))

	d.visit("/history")
	d.see("[data-match]")
	check.Equal(t, "matches listed", d.count("[data-match]"), 1)
	check.Equal(t, "results counted", eval[int](d, `[...document.querySelectorAll(".opponents td")].reduce((sum, td) => sum + Number(td.textContent), 0)`), 1)

	d.takeRequests()
	resolve[bool](d, `new Promise((resolve) => { indexedDB.deleteDatabase("playfield").onsuccess = () => resolve(true) })`)
	d.reload()
	d.tap(fmt.Sprintf("[data-match=%q] %s", id, button("review")))
	d.see(".desk")
	if requests := d.takeRequests(); !slices.Contains(requests, "GET record") || slices.Contains(requests, "POST matches") {
		t.Errorf("the page asked for %q", requests)
	}
}

func TestAMatchDeletedOfflineLeavesTheServerToo(t *testing.T) {
	d := installed(t)
	id := d.playShortMatch("football").ID
	d.awaitCopy(id)
	d.goOffline()
	d.visit("/history")
	d.press("delete")
	d.press("confirm")
	d.seeNo("[data-match]")
	d.reconnect()
	d.eventually(`fetch("/api/v1/matches/%s").then((answer) => answer.status == 404)`, id)
}

func TestOneTapMovesAMatchToTheServerWhereItGoesOn(t *testing.T) {
	d := installed(t)
	d.takeRequests()
	d.startShortMatch("aeroplane")
	before := party{"blue": d}.playUntil(after(8))
	if requests := d.takeRequests(); slices.ContainsFunc(requests, func(r string) bool {
		return !slices.Contains([]string{"GET service-worker.js", "GET lobby", "GET live", "POST keys", "GET profile"}, r) // These are the front page's.
	}) {
		t.Errorf("a match on the device asked the server for %q", requests)
	}

	// Without a connection it stays where it is.
	d.goOffline()
	d.use("more")
	d.press("watch-link")
	d.read(".toast", "No connection")
	d.mend()

	d.use("more")
	d.press("watch-link")
	d.read("dialog", "now on the server")
	d.press("close")
	d.keepsMatches = false
	check.Equal(t, "position", d.match().Position, before.Position)
	check.Equal(t, "events left on the device", len(d.stored(before.ID).Events), 0)

	watcher := d.site.open(phone, "/m/"+before.ID)
	party{"blue": d}.playToEnd()
	watcher.see(".result")
	d.tap(".result " + button("dice"))
	check.Equal(t, "things proved about the dice", d.count("[data-verdict=yes]"), 4)
}

func TestAMatchThatWentOnInTwoPlacesIsKeptTwice(t *testing.T) {
	d := installed(t)
	d.startShortMatch("aeroplane")
	id := party{"blue": d}.playUntil(after(6)).ID
	d.press("home")
	saved := d.saveBackup()

	d.visit("/m/" + id)
	d.use("more")
	d.press("watch-link")
	d.see("dialog [name=link]")
	d.press("close")
	d.keepsMatches = false
	onServer := party{"blue": d}.playUntil(after(12))

	d.goOffline()
	d.visit("/")
	d.readBackup(saved, "Matches:\u00a01.")
	d.tap(".match-list a")
	d.keepsMatches = true
	onDevice := party{"blue": d}.playUntil(after(16))

	d.reconnect()
	await[bool](d, `!location.pathname.endsWith(%q)`, id)
	check.Equal(t, "the device's match", d.match().Seq, onDevice.Seq)
	check.Equal(t, "the server's match", get[table.View](d.site, id).Seq, onServer.Seq)
	d.press("home")
	await[bool](d, `document.querySelectorAll("[data-list=mine] li").length == 2`)
}

func TestTwoPhonesWithOneSavedMatchEachGetALink(t *testing.T) {
	d := installed(t)
	d.startShortMatch("aeroplane")
	id := party{"blue": d}.playUntil(after(4)).ID
	d.press("home")
	other := d.site.openAt(d.site.connect(), phone, "/")
	other.flaky.Store(true)
	other.see(readyOffline)
	other.readBackup(d.saveBackup(), "Matches:\u00a01.")
	other.eventually("probe.stored(%q).then((row) => !row.onServer)", id)

	var links []string
	for _, phone := range []*device{other, d} {
		phone.flaky.Store(true)
		phone.visit("/m/" + id)
		seq := party{"blue": phone}.playUntil(after(10)).Seq
		phone.use("more")
		phone.press("watch-link")
		link := await[string](phone, `document.querySelector("dialog [name=link]")?.value`)
		links = append(links, path.Base(link))
		check.Equal(t, "events behind the link", get[table.View](d.site, path.Base(link)).Seq, seq)
	}
	if links[0] != id || links[1] == id {
		t.Errorf("the links of match %s lead to %q", id, links)
	}
}

func TestMatchesOnTheServerGoOnThereAndShareTheList(t *testing.T) {
	s := newSite(t, 1)
	d := s.openAt(s.connect(), phone, "/")
	d.startShortMatch("football")
	old := d.matchID()

	s.serve(withEngine(t, "a"))
	d.flaky.Store(true)
	d.visit("/")
	d.see(readyOffline)
	d.startShortMatch("aeroplane")
	d.press("home")
	await[bool](d, `document.querySelectorAll("[data-list=mine] li").length == 2`)
	check.Equal(t, "matches marked", d.count(".needs-connection"), 1)

	d.goOffline()
	d.reload()
	d.tap(fmt.Sprintf("a[href='/m/%s'] .needs-connection", old))
	d.read(".toast", "kept on the server")
	d.mend()
	d.keepsMatches = false
	party{"home": d}.playUntil(after(6))
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.MarshalIndent(value, "", " ")
	must(t, err)
	return string(text)
}
