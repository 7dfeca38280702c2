package browser

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestTwoTabsShareOneMatchOnTheDevice(t *testing.T) {
	d := installed(t)
	d.startShortMatch("aeroplane")
	second := d.secondTab()
	for _, tab := range []*device{second, d, second} {
		tab.toFront()
		party{"blue": tab}.playUntil(after(tab.match().Seq + 5))
	}
	d.toFront()
	party{"blue": d}.playToEnd()
	second.toFront()
	second.see(".result")
	_, err := match.Rejudge(d.storedEvents(d.matchID()), d.stored(d.matchID()).Secret)
	must(t, err)
}

// refuseWrites has each commit fail as it does on a full disk.
const refuseWrites = `((add) => IDBObjectStore.prototype.add = function (...row) {
	const request = add.apply(this, row);
	if (globalThis.full) request.onsuccess = () => this.transaction.abort();
	return request;
})(IDBObjectStore.prototype.add), globalThis.full = true`

func TestAFullStoreRefusesAMoveAndKeepsTheDie(t *testing.T) {
	d := exported(t)
	d.follow("#/new/aeroplane?with=here")
	d.start()
	d.see(".match[data-state=offer]")
	before := d.match()

	eval[bool](d, refuseWrites)
	d.press("roll")
	d.read(".toast", "would not save")
	d.see(fmt.Sprintf(".match[data-state=offer][data-seq='%d']", before.Seq))
	check.Equal(t, "stored events", d.match().Seq, before.Seq)

	eval[bool](d, "globalThis.full = false")
	d.press("roll")
	d.awaitSeqAfter(before.Seq)
	check.Equal(t, "roll", d.events(match.Rolled)[0].Roll, dice.Roll(d.stored(before.ID).Secret, before.Dice.Seeds, 1))
}

// blockStorage is as in a browser that has never allowed any. Firefox then refuses the channel too.
const blockStorage = `delete localStorage["playfield.database"];
	IDBFactory.prototype.open = BroadcastChannel = function () { throw new DOMException("denied", "SecurityError") }`

func TestADatabaseThatFailsToOpenIsNotTakenForEmpty(t *testing.T) {
	d := exported(t)
	d.startShortMatch("football")
	d.press("home")
	d.beforeLoading(`((open) => IDBFactory.prototype.open = function (...name) {
		if (!globalThis.mended) throw new DOMException("lost", "UnknownError");
		return open.apply(this, name);
	})(IDBFactory.prototype.open)`)
	d.reload()
	d.read(".toast", "cannot be opened just now")
	eval[bool](d, "globalThis.mended = true")
	d.follow("#/")
	d.see(".match-list li")
}

func TestProgressThatCannotBeKeptIsTold(t *testing.T) {
	d := exported(t)
	d.follow("#/learn/football")
	d.press("start")
	eval[bool](d, `!!(Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") })`)
	d.tapOnDesk(d.advice())
	d.read(".toast", "only until the page is closed")
}

func TestWithBlockedStorageAnExportWarnsAndStillPlays(t *testing.T) {
	d := exported(t)
	d.beforeLoading(blockStorage)
	d.reload()
	d.read("[role=alert]", "store nothing")
	d.tap("[data-game=aeroplane] " + button("child"))
	d.read(".toast", "store nothing")
	d.see(".match[data-state=offer]")
	seq := eval[int](d, `Number(document.querySelector(".match").dataset.seq)`)
	d.press("roll")
	d.awaitSeqAfter(seq)
}

func TestWithBlockedStorageAMatchGoesToTheServer(t *testing.T) {
	d := installed(t)
	d.beforeLoading(blockStorage)
	d.reload()
	d.startShortMatch("football")
	d.keepsMatches = false
	party{"home": d}.playUntil(after(4))
}

// catchDownloads puts the text of a saved file into globalThis.saved.
func (d *device) catchDownloads() {
	d.t.Helper()
	eval[bool](d, `!(globalThis.saved = "", URL.createObjectURL = (file) => (file.text().then((text) => globalThis.saved = text), "javascript:"), HTMLAnchorElement.prototype.click = () => {})`)
}

func (d *device) saveBackup() string {
	d.t.Helper()
	d.catchDownloads()
	d.press("offline")
	d.press("save-backup")
	d.tap(".saved-file " + button("close"))
	defer d.press("close")
	return await[string](d, "globalThis.saved")
}

func (d *device) readBackup(text, outcome string) {
	d.t.Helper()
	file := filepath.Join(d.t.TempDir(), "saved.json")
	must(d.t, os.WriteFile(file, []byte(text), 0o600))
	d.press("offline")
	d.see("[name=backup]")
	run(d, "choosing a file", chromedp.SetUploadFiles("[name=backup]", []string{file}))
	d.read("dialog [role=status]", outcome)
	d.press("close")
	// Closing draws the page afresh and scrolls it, which would move the next tap's target.
	d.seeNo("dialog")
}

// fillDevice leaves a finished match, two unfinished ones, a lesson and a pitch.
func (d *device) fillDevice() {
	d.t.Helper()
	d.playShortMatch("aeroplane")
	for _, game := range []string{"football", "aeroplane"} {
		d.startShortMatch(game)
		party{"home": d, "blue": d}.playUntil(after(3))
		d.press("home")
	}
	d.visit("/learn/football")
	d.press("start")
	d.tapOnDesk(d.advice())
	d.see(".note[data-tone=right]")
	d.visit("/pitch")
	d.press("rows-more")
	await[bool](d, `probe.items("pitch/").length > 0`)
	d.visit("/")
}

// checkFilled has the unfinished matches go on.
func (d *device) checkFilled() {
	d.t.Helper()
	d.read(button("learn"), " 1/")
	await[bool](d, `probe.items("pitch/").length == 1`)
	await[bool](d, `document.querySelectorAll(".match-list a").length == 2`)
	for _, link := range eval[[]string](d, `[...document.querySelectorAll(".match-list a")].map((link) => link.getAttribute("href"))`) {
		d.visit(strings.TrimPrefix(link, "#"))
		d.see(".match")
		party{"home": d, "blue": d}.playUntil(after(d.match().Seq + 1))
	}
	d.visit("/history")
	// The rows move up when a slow server's answer takes the note away.
	d.see(".history-parts:not(:has([data-partial])) " + button("review"))
	d.press("review")
	d.see(".review-status[hidden]")
}

func TestABackupCarriesAllOfADeviceToAnother(t *testing.T) {
	d := exported(t)
	d.fillDevice()
	saved := d.saveBackup()

	other := fromOneFile(t)
	other.readBackup(saved[:len(saved)/2], "damaged or cut short")
	other.readBackup(`[Game "football"]`, "opens under Review")
	other.readBackup(strings.Replace(saved, `"playfield_backup":2`, `"playfield_backup":3`, 1), "newer Playfield")
	other.readBackup(strings.Replace(saved, `"seq":2`, `"seq":7`, 1), "Matches left out: 1")
	other.readBackup("\uFEFF"+saved, "Matches:\u00a03. Pitches:\u00a01.")
	check.Equal(t, "the second device's backup", other.saveBackup(), saved)
	other.checkFilled()

	// An older file takes nothing back.
	other.visit("/")
	played := other.saveBackup()
	other.readBackup(saved, "Matches:\u00a03.")
	check.Equal(t, "the backup after reading an older one", other.saveBackup(), played)
}

var store = flag.String("store", "", "write what a device stores today to a new `folder` of testdata/stored")

// browserStorage is all that a site keeps in a browser.
type browserStorage struct {
	Version      int               `json:"version"`
	Matches      []json.RawMessage `json:"matches"`
	EventKeys    []json.RawMessage `json:"event_keys"`
	Events       []json.RawMessage `json:"events"`
	LocalStorage map[string]string `json:"local_storage"`
}

func TestStoreTodaysFormats(t *testing.T) {
	if *store == "" {
		t.Skip("this makes a fixture, and needs -store")
	}
	folder := filepath.Join("testdata", "stored", *store)
	must(t, os.Mkdir(folder, 0o755))
	d := installed(t)
	d.goOffline()
	d.makeProfile("fox", false)
	d.fillDevice()
	storage, err := json.Marshal(resolve[browserStorage](d, "probe.dumpStorage()"))
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "storage.json"), storage, 0o644))
	must(t, os.WriteFile(filepath.Join(folder, "backup.json"), []byte(d.saveBackup()), 0o644))
}

func TestWhatDevicesHaveStoredStillOpens(t *testing.T) {
	folders, _ := filepath.Glob(filepath.Join("testdata", "stored", "*"))
	if len(folders) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, folder := range folders {
		storage, err := os.ReadFile(filepath.Join(folder, "storage.json"))
		must(t, err)
		backup, err := os.ReadFile(filepath.Join(folder, "backup.json"))
		must(t, err)
		t.Run(filepath.Base(folder)+" database", func(t *testing.T) {
			s := newSite(t, 2)
			d := s.openAt(s.connect(), phone, "/")
			d.flaky.Store(true)
			resolve[bool](d, "probe.loadStorage(%s)", storage)
			s.serve(withEngine(t, "a"))
			d.reload()
			var saved struct{ Matches []table.Transfer }
			must(t, json.Unmarshal(backup, &saved))
			for _, m := range saved.Matches {
				check.Equal(t, "events of "+m.ID, len(d.stored(m.ID).Events), len(m.Events))
			}
			d.checkFilled()
		})
		t.Run(filepath.Base(folder)+" backup", func(t *testing.T) {
			d := fromOneFile(t)
			d.readBackup(string(backup), "Matches:\u00a03. Pitches:\u00a01.")
			d.checkFilled()
		})
	}
}
