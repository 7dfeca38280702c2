package browser

import (
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/live/scheduler"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/store/memory"
	"github.com/playfield/playfield/internal/tools/wasm"
	"github.com/playfield/playfield/internal/ui/site"
	"github.com/playfield/playfield/web"
)

// builtEngine is of today's sources, whether or not go generate has run.
var builtEngine = sync.OnceValues(func() (fs.FS, error) {
	folder, err := os.MkdirTemp("", "playfield-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	engine := fstest.MapFS{}
	err = wasm.Build(folder)
	for _, name := range []string{wasm.Module, wasm.Runtime} {
		engine[name] = new(fstest.MapFile)
		if err == nil {
			engine[name].Data, err = os.ReadFile(filepath.Join(folder, name))
		}
	}
	engine[wasm.Runtime].Data = append([]byte(seedWorker), engine[wasm.Runtime].Data...)
	return engine, err
})

// seedWorker makes a device's ids, dice and bots repeatable.
const seedWorker = `{
	let state = Math.imul(Number(self.name), 2654435761);
	crypto.getRandomValues = (bytes) => bytes.forEach((_, i) => { bytes[i] = (state = Math.imul(state, 1664525) + 1013904223 >>> 0) >>> 24 });
}
`

func Engine(t *testing.T) fs.FS {
	t.Helper()
	NeedChromium(t)
	files, err := builtEngine()
	Must(t, err)
	return files
}

// WithEngine returns a version of the site, which is today's with a mark in its script and its messages.
func WithEngine(t *testing.T, version string) *site.Site {
	t.Helper()
	sources := fstest.MapFS{}
	Must(t, fs.WalkDir(web.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sources[name] = new(fstest.MapFile)
			sources[name].Data, err = web.Files.ReadFile(name)
		}
		return err
	}))
	sources["src/main.ts"].Data = fmt.Appendf(sources["src/main.ts"].Data, "globalThis.version = %q + messages.version;", version)
	sources["locales/en/version.json"] = &fstest.MapFile{Data: fmt.Appendf(nil, `{"version": %q}`, version)}
	pages, err := site.New(sources, site.Settings{Engine: Engine(t)})
	Must(t, err)
	return pages
}

// Serve replaces the site's pages, as a new binary would.
func (s *Site) Serve(pages http.Handler) {
	s.Config.Site = pages
	s.Restart()
}

func (s *Site) OpenAt(n *Network, on Screen, path string) *Device {
	s.T.Helper()
	n.URL = strings.Replace(n.URL, HostName, SecureHostName, 1)
	d := s.OpenTab(NeedChromium(s.T), n, on, path, chromedp.WithNewBrowserContext())
	d.KeepsMatches = true
	return d
}

const ReadyOffline = "[data-offline=ready]"

// OpenUntilReady opens the front page on a phone, and waits until the site would work offline.
func (s *Site) OpenUntilReady(n *Network) *Device {
	s.T.Helper()
	d := s.OpenAt(n, Phone, "/")
	d.See(ReadyOffline)
	return d
}

// Installed returns a phone that has opened a server's site once.
func Installed(t *testing.T) *Device {
	t.Helper()
	s := NewSite(t, 1)
	s.Serve(WithEngine(t, "a"))
	return s.OpenUntilReady(s.Connect())
}

func (d *Device) Stored(id string) table.Transfer {
	d.T.Helper()
	return Resolve[table.Transfer](d, "probe.stored(%q)", id)
}

func (d *Device) StoredEvents(id string) []match.Event {
	d.T.Helper()
	events, err := d.Stored(id).Decode("device")
	Must(d.T, err)
	return events
}

// storedView is what the log in the device's database adds up to.
func (d *Device) storedView() table.View {
	d.T.Helper()
	log := d.Stored(d.MatchID())
	events, err := log.Decode("device")
	Must(d.T, err)
	hall := table.NewHall(new(memory.Log), table.Alone(), scheduler.New(), slog.Default())
	defer hall.Close()
	Must(d.T, hall.Import(d.T.Context(), log.ID, log.Secret, events))
	view, err := hall.ReadView(d.T.Context(), log.ID, "device")
	Must(d.T, err)
	return view
}

func (d *Device) StartShortMatch(game string) {
	d.T.Helper()
	d.Tap(fmt.Sprintf("[data-game=%s] %s", game, Button("play")))
	d.Start(map[string][]string{
		"football":  {"pitch", "pitch=junior", "length", "goals=1", "who-away", "bot:1"},
		"aeroplane": {"planes", "planes=1"},
	}[game]...)
}

// Resolve returns what a script's promise gives.
func Resolve[T any](d *Device, format string, args ...any) T {
	d.T.Helper()
	script := fmt.Sprintf(format, args...)
	return Run(d, script, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Eventually repeats a script until its promise gives true.
func (d *Device) Eventually(format string, args ...any) {
	d.T.Helper()
	Resolve[bool](d, `(async () => { while (!(await (%s))) await new Promise(requestAnimationFrame); return true })()`, fmt.Sprintf(format, args...))
}

// ToFront puts a tab in sight, which hides the others of its profile.
func (d *Device) ToFront() {
	d.T.Helper()
	_, err := chromedp.Call(d.Tab, page.BringToFront, cdp.Empty{})
	Must(d.T, err)
}

func (d *Device) Reconnect() {
	d.Mend()
	Eval[bool](d, `dispatchEvent(new Event("online"))`)
}

// CatchDownloads puts the text of a saved file into globalThis.saved.
func (d *Device) CatchDownloads() {
	d.T.Helper()
	Eval[bool](d, `!(globalThis.saved = "", URL.createObjectURL = (file) => (file.text().then((text) => globalThis.saved = text), "javascript:"), HTMLAnchorElement.prototype.click = () => {})`)
}

func (d *Device) ReadBackup(text, outcome string) {
	d.T.Helper()
	file := filepath.Join(d.T.TempDir(), "saved.json")
	Must(d.T, os.WriteFile(file, []byte(text), 0o600))
	d.Press("offline")
	d.See("[name=backup]")
	Run(d, "choosing a file", chromedp.SetUploadFiles("[name=backup]", []string{file}))
	d.Read("dialog [role=status]", outcome)
	d.Press("close")
	// Closing draws the page afresh and scrolls it, which would move the next tap's target.
	d.SeeNo("dialog")
}

func (d *Device) AwaitCopy(id string) {
	d.T.Helper()
	d.Eventually(`probe.stored(%q).then((row) => row.onServer == "yes")`, id)
}
