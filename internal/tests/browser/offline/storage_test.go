package offline

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/dice"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestTwoTabsShareOneMatchOnTheDevice(t *testing.T) {
	d := browser.Installed(t)
	d.StartShortMatch("aeroplane")
	second := d.SecondTab()
	for _, tab := range []*browser.Device{second, d, second} {
		tab.ToFront()
		browser.Party{"blue": tab}.PlayUntil(browser.After(tab.Match().Seq + 5))
	}
	d.ToFront()
	browser.Party{"blue": d}.PlayToEnd()
	second.ToFront()
	second.See(".result")
	_, err := match.Rejudge(d.StoredEvents(d.MatchID()), d.Stored(d.MatchID()).Secret)
	browser.Must(t, err)
}

// refuseWrites has each commit fail as it does on a full disk.
const refuseWrites = `((add) => IDBObjectStore.prototype.add = function (...row) {
	const request = add.apply(this, row);
	if (globalThis.full) request.onsuccess = () => this.transaction.abort();
	return request;
})(IDBObjectStore.prototype.add), globalThis.full = true`

func TestAFullStoreRefusesAMoveAndKeepsTheDie(t *testing.T) {
	d := exported(t)
	d.Follow("#/new/aeroplane?with=here")
	d.Start()
	d.See(".match[data-state=offer]")
	before := d.Match()

	browser.Eval[bool](d, refuseWrites)
	d.Press("roll")
	d.Read(".toast", "would not save")
	d.See(fmt.Sprintf(".match[data-state=offer][data-seq='%d']", before.Seq))
	check.Equal(t, "stored events", d.Match().Seq, before.Seq)

	browser.Eval[bool](d, "globalThis.full = false")
	d.Press("roll")
	d.AwaitSeqAfter(before.Seq)
	check.Equal(t, "roll", d.Events(match.Rolled)[0].Roll, dice.Roll(d.Stored(before.ID).Secret, before.Dice.Seeds, 1))
}

// blockStorage is as in a browser that has never allowed any. Firefox then refuses the channel too.
const blockStorage = `delete localStorage["playfield.database"];
	IDBFactory.prototype.open = BroadcastChannel = function () { throw new DOMException("denied", "SecurityError") }`

func TestADatabaseThatFailsToOpenIsNotTakenForEmpty(t *testing.T) {
	d := exported(t)
	d.StartShortMatch("football")
	d.Press("home")
	d.BeforeLoading(`((open) => IDBFactory.prototype.open = function (...name) {
		if (!globalThis.mended) throw new DOMException("lost", "UnknownError");
		return open.apply(this, name);
	})(IDBFactory.prototype.open)`)
	d.Reload()
	d.Read(".toast", "cannot be opened just now")
	browser.Eval[bool](d, "globalThis.mended = true")
	d.Follow("#/")
	d.See(".match-list li")
}

func TestProgressThatCannotBeKeptIsTold(t *testing.T) {
	d := exported(t)
	d.Follow("#/learn/football")
	d.Press("start")
	browser.Eval[bool](d, `!!(Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") })`)
	d.TapOnDesk(d.Advice())
	d.Read(".toast", "only until the page is closed")
}

func TestWithBlockedStorageAnExportWarnsAndStillPlays(t *testing.T) {
	d := exported(t)
	d.BeforeLoading(blockStorage)
	d.Reload()
	d.Read("[role=alert]", "store nothing")
	d.Tap("[data-game=aeroplane] " + browser.Button("child"))
	d.Read(".toast", "store nothing")
	d.See(".match[data-state=offer]")
	seq := browser.Eval[int](d, `Number(document.querySelector(".match").dataset.seq)`)
	d.Press("roll")
	d.AwaitSeqAfter(seq)
}

func TestWithBlockedStorageAMatchGoesToTheServer(t *testing.T) {
	d := browser.Installed(t)
	d.BeforeLoading(blockStorage)
	d.Reload()
	d.StartShortMatch("football")
	d.KeepsMatches = false
	browser.Party{"home": d}.PlayUntil(browser.After(4))
}

func saveBackup(d *browser.Device) string {
	d.T.Helper()
	d.CatchDownloads()
	d.Press("offline")
	d.Press("save-backup")
	d.Tap(".saved-file " + browser.Button("close"))
	defer d.Press("close")
	return browser.Await[string](d, "globalThis.saved")
}

// fillDevice leaves a finished match, two unfinished ones, a lesson and a pitch.
func fillDevice(d *browser.Device) {
	d.T.Helper()
	playShortMatch(d, "aeroplane")
	for _, game := range []string{"football", "aeroplane"} {
		d.StartShortMatch(game)
		browser.Party{"home": d, "blue": d}.PlayUntil(browser.After(3))
		d.Press("home")
	}
	d.Visit("/learn/football")
	d.Press("start")
	d.TapOnDesk(d.Advice())
	d.See(".note[data-tone=right]")
	d.Visit("/pitch")
	d.Press("rows-more")
	browser.Await[bool](d, `probe.items("pitch/").length > 0`)
	d.Visit("/")
}

// checkFilled has the unfinished matches go on.
func checkFilled(d *browser.Device) {
	d.T.Helper()
	d.Read(browser.Button("learn"), " 1/")
	browser.Await[bool](d, `probe.items("pitch/").length == 1`)
	browser.Await[bool](d, `document.querySelectorAll(".match-list a").length == 2`)
	for _, link := range browser.Eval[[]string](d, `[...document.querySelectorAll(".match-list a")].map((link) => link.getAttribute("href"))`) {
		d.Visit(strings.TrimPrefix(link, "#"))
		d.See(".match")
		browser.Party{"home": d, "blue": d}.PlayUntil(browser.After(d.Match().Seq + 1))
	}
	d.Visit("/history")
	d.AwaitWholeHistory()
	d.Press("review")
	d.See(".review-status[hidden]")
}

func TestABackupCarriesAllOfADeviceToAnother(t *testing.T) {
	d := exported(t)
	fillDevice(d)
	saved := saveBackup(d)

	other := fromOneFile(t)
	other.ReadBackup(saved[:len(saved)/2], "damaged or cut short")
	other.ReadBackup(`[Game "football"]`, "opens under Review")
	other.ReadBackup(strings.Replace(saved, `"playfield_backup":2`, `"playfield_backup":3`, 1), "newer Playfield")
	other.ReadBackup(strings.Replace(saved, `"seq":2`, `"seq":7`, 1), "Matches left out: 1")
	other.ReadBackup("\uFEFF"+saved, "Matches:\u00a03. Pitches:\u00a01.")
	check.Equal(t, "the second device's backup", saveBackup(other), saved)
	checkFilled(other)

	// An older file takes nothing back.
	other.Visit("/")
	played := saveBackup(other)
	other.ReadBackup(saved, "Matches:\u00a03.")
	check.Equal(t, "the backup after reading an older one", saveBackup(other), played)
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
	browser.Must(t, os.Mkdir(folder, 0o755))
	d := browser.Installed(t)
	d.GoOffline()
	d.MakeProfile("fox", false)
	fillDevice(d)
	storage, err := json.Marshal(browser.Resolve[browserStorage](d, "probe.dumpStorage()"))
	browser.Must(t, err)
	browser.Must(t, os.WriteFile(filepath.Join(folder, "storage.json"), storage, 0o644))
	browser.Must(t, os.WriteFile(filepath.Join(folder, "backup.json"), []byte(saveBackup(d)), 0o644))
}

func TestWhatDevicesHaveStoredStillOpens(t *testing.T) {
	folders, _ := filepath.Glob(filepath.Join("testdata", "stored", "*"))
	if len(folders) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, folder := range folders {
		storage, err := os.ReadFile(filepath.Join(folder, "storage.json"))
		browser.Must(t, err)
		backup, err := os.ReadFile(filepath.Join(folder, "backup.json"))
		browser.Must(t, err)
		t.Run(filepath.Base(folder)+" database", func(t *testing.T) {
			s := browser.NewSite(t, 2)
			d := s.OpenAt(s.Connect(), browser.Phone, "/")
			d.Flaky.Store(true)
			browser.Resolve[bool](d, "probe.loadStorage(%s)", storage)
			s.Serve(browser.WithEngine(t, "a"))
			d.Reload()
			var saved struct{ Matches []table.Transfer }
			browser.Must(t, json.Unmarshal(backup, &saved))
			for _, m := range saved.Matches {
				check.Equal(t, "events of "+m.ID, len(d.Stored(m.ID).Events), len(m.Events))
			}
			checkFilled(d)
		})
		t.Run(filepath.Base(folder)+" backup", func(t *testing.T) {
			d := fromOneFile(t)
			d.ReadBackup(string(backup), "Matches:\u00a03. Pitches:\u00a01.")
			checkFilled(d)
		})
	}
}
