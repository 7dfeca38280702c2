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
		if engine[name] = new(fstest.MapFile); err == nil {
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

func engine(t *testing.T) fs.FS {
	t.Helper()
	needChromium(t)
	files, err := builtEngine()
	must(t, err)
	return files
}

// withEngine returns a version of the site, which is today's with a mark in its script and its messages.
func withEngine(t *testing.T, version string) *site.Site {
	t.Helper()
	sources := fstest.MapFS{}
	must(t, fs.WalkDir(web.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sources[name] = new(fstest.MapFile)
			sources[name].Data, err = web.Files.ReadFile(name)
		}
		return err
	}))
	sources["src/main.ts"].Data = fmt.Appendf(sources["src/main.ts"].Data, "globalThis.version = %q + messages.version;", version)
	sources["locales/en/version.json"] = &fstest.MapFile{Data: fmt.Appendf(nil, `{"version": %q}`, version)}
	pages, err := site.New(sources, site.Settings{Engine: engine(t)})
	must(t, err)
	return pages
}

// serve replaces the site's pages, as a new binary would.
func (s *testSite) serve(pages http.Handler) {
	s.config.Site = pages
	s.restart()
}

func (s *testSite) openAt(n *network, on screen, path string) *device {
	s.t.Helper()
	n.url = strings.Replace(n.url, hostName, secureHostName, 1)
	d := s.openTab(needChromium(s.t), n, on, path, chromedp.WithNewBrowserContext())
	d.keepsMatches = true
	return d
}

const readyOffline = "[data-offline=ready]"

// openUntilReady opens the front page on a phone, and waits until the site would work offline.
func (s *testSite) openUntilReady(n *network) *device {
	s.t.Helper()
	d := s.openAt(n, phone, "/")
	d.see(readyOffline)
	return d
}

// installed returns a phone that has opened a server's site once.
func installed(t *testing.T) *device {
	t.Helper()
	s := newSite(t, 1)
	s.serve(withEngine(t, "a"))
	return s.openUntilReady(s.connect())
}

// exported returns a phone that has opened an export on a host that knows only files.
func exported(t *testing.T) *device {
	t.Helper()
	files, err := site.Static(web.Files, engine(t))
	must(t, err)
	folder := fstest.MapFS{}
	for _, file := range files {
		folder["class 2b/games/"+file.Name] = &fstest.MapFile{Data: file.Content}
	}
	s := newSite(t, 1)
	s.handler = http.FileServerFS(folder)
	n := s.connect()
	n.url += "/class%202b/games/#"
	return s.openUntilReady(n)
}

func fromOneFile(t *testing.T) *device {
	t.Helper()
	page, err := site.SingleFile(web.Files, engine(t))
	must(t, err)
	path := filepath.Join(t.TempDir(), "gry dla Żanety.html")
	must(t, os.WriteFile(path, page, 0o600))
	return newSite(t, 1).openUntilReady(&network{url: "file://" + filepath.ToSlash(path) + "#"})
}

func (d *device) stored(id string) table.Transfer {
	d.t.Helper()
	return resolve[table.Transfer](d, "probe.stored(%q)", id)
}

func (d *device) storedEvents(id string) []match.Event {
	d.t.Helper()
	events, err := d.stored(id).Decode("device")
	must(d.t, err)
	return events
}

// storedView is what the log in the device's database adds up to.
func (d *device) storedView() table.View {
	d.t.Helper()
	log := d.stored(d.matchID())
	events, err := log.Decode("device")
	must(d.t, err)
	hall := table.NewHall(new(memory.Log), table.Alone(), scheduler.New(), slog.Default())
	defer hall.Close()
	must(d.t, hall.Import(d.t.Context(), log.ID, log.Secret, events))
	view, err := hall.ReadView(d.t.Context(), log.ID, "device")
	must(d.t, err)
	return view
}

// playShortMatch plays a game against a bot to its end, with a reload on the way, and comes back to the front page.
func (d *device) playShortMatch(game string) table.View {
	d.t.Helper()
	d.startShortMatch(game)
	players := party{"home": d, "blue": d}
	players.playUntil(after(6))
	d.reload()
	d.see(".match")
	view := players.playToEnd()
	if view.Result.Reason != match.ByPlay {
		d.t.Errorf("%s ended as %v", game, view.Result)
	}
	if game == "aeroplane" {
		d.tap(".result " + button("dice"))
		if proved := d.count("[data-verdict=yes]"); proved != 4 {
			d.t.Errorf("the page proves %d of 4 things about the dice", proved)
		}
		d.press("close")
	}
	d.press("home")
	return view
}

func (d *device) startShortMatch(game string) {
	d.t.Helper()
	d.tap(fmt.Sprintf("[data-game=%s] %s", game, button("play")))
	d.start(map[string][]string{
		"football":  {"pitch", "pitch=junior", "length", "goals=1", "who-away", "bot:1"},
		"aeroplane": {"planes", "planes=1"},
	}[game]...)
}

// resolve returns what a script's promise gives.
func resolve[T any](d *device, format string, args ...any) T {
	d.t.Helper()
	script := fmt.Sprintf(format, args...)
	return run(d, script, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// eventually repeats a script until its promise gives true.
func (d *device) eventually(format string, args ...any) {
	d.t.Helper()
	resolve[bool](d, `(async () => { while (!(await (%s))) await new Promise(requestAnimationFrame); return true })()`, fmt.Sprintf(format, args...))
}

// toFront puts a tab in sight, which hides the others of its profile.
func (d *device) toFront() {
	d.t.Helper()
	_, err := chromedp.Call(d.tab, page.BringToFront, cdp.Empty{})
	must(d.t, err)
}

func (d *device) reconnect() {
	d.mend()
	eval[bool](d, `dispatchEvent(new Event("online"))`)
}
