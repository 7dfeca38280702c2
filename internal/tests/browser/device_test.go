package browser

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/live/table"
)

// giveUpAfter only ends a test that has already failed; nothing is timed.
var giveUpAfter = 40 * time.Second

//go:embed probe.js
var probeScript string

//go:embed probe-storage.js
var storageProbeScript string

type screen struct {
	name          string
	width, height int64
	touch         bool
}

var (
	phone   = screen{"phone", 360, 640, true}
	tablet  = screen{"tablet", 820, 1180, true}
	desktop = screen{"desktop", 1440, 900, false}
)

func (s screen) turned() screen { return screen{s.name + " on its side", s.height, s.width, s.touch} }

// device is a tab in a browser profile of its own. Any error in its console fails the test.
type device struct {
	*network
	t      *testing.T
	site   *testSite
	tab    context.Context
	screen screen
	// flaky lets the browser report requests that a broken network failed.
	flaky atomic.Bool
	// keepsMatches is set if the matches that the device shows are its own, and not the server's.
	keepsMatches bool
}

func (s *testSite) open(on screen, path string) *device {
	s.t.Helper()
	return s.openTab(needChromium(s.t), s.connect(), on, path, chromedp.WithNewBrowserContext())
}

// secondTab opens the same page in the same profile.
func (d *device) secondTab() *device {
	d.t.Helper()
	second := d.site.openTab(d.tab, d.network, d.screen, d.path())
	second.keepsMatches = d.keepsMatches
	return second
}

func (s *testSite) openTab(parent context.Context, n *network, on screen, path string, options ...chromedp.ContextOption) *device {
	s.t.Helper()
	tab, closeTab := chromedp.NewContext(parent, options...)
	d := &device{network: n, t: s.t, site: s, tab: tab}
	must(s.t, chromedp.Do(tab))
	watched := make(chan struct{})
	messages := chromedp.Console(tab)
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == chromedp.ConsoleError && !d.expects(message) {
				s.t.Errorf("console of the %s: %s (%s)", on.name, message, message.URL)
			}
		}
	}()
	s.t.Cleanup(func() {
		closeTab()
		<-watched
	})
	d.beforeLoading(fmt.Sprintf("%s\n%s\nprobe.seed(%d);", probeScript, storageProbeScript, s.devices.Add(1)))
	d.preferMotion("reduce")
	d.resize(on)
	d.visit(path)
	return d
}

// beforeLoading runs a script in each page from now on.
func (d *device) beforeLoading(script string) {
	d.t.Helper()
	_, err := chromedp.Call(d.tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(d.t, err)
}

// expects reports whether the browser is only logging a failed request that the page deals with.
func (d *device) expects(message chromedp.ConsoleMessage) bool {
	lostARace := d.site.devices.Load() > 1 && strings.Contains(message.Text, "409")
	return message.Source == "network" && (lostARace || d.flaky.Load())
}

func run[T any](d *device, what string, action chromedp.Action[T]) T {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.tab, giveUpAfter)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		d.keepScreenshot()
		d.t.Fatalf("on the %s, %s: %v", d.screen.name, what, err)
	}
	return result
}

// keepScreenshot leaves a picture in the test's ArtifactDir.
func (d *device) keepScreenshot() {
	ctx, cancel := context.WithTimeout(d.tab, giveUpAfter)
	defer cancel()
	if png, err := chromedp.Run(ctx, chromedp.CaptureScreenshot()); err == nil {
		_ = os.WriteFile(filepath.Join(d.t.ArtifactDir(), d.screen.name+".png"), png, 0o600)
	}
}

func eval[T any](d *device, format string, args ...any) T {
	d.t.Helper()
	script := fmt.Sprintf(format, args...)
	return run(d, script, chromedp.Evaluate[T](script))
}

// await returns the first value of a script that is not false, null or empty.
func await[T any](d *device, format string, args ...any) T {
	d.t.Helper()
	script := fmt.Sprintf(format, args...)
	poll := chromedp.Poll[T](script, chromedp.WithPollingInterval(16*time.Millisecond), chromedp.WithPollingTimeout(0))
	return run(d, "waiting for "+script, acrossLoads(poll))
}

// acrossLoads goes on waiting in the next document if the page loads itself again.
func acrossLoads[T any](poll chromedp.Action[T]) chromedp.Action[T] {
	return func(ctx context.Context, target *chromedp.Target) (T, error) {
		for {
			value, err := poll(ctx, target)
			if err == nil || !documentGone.MatchString(err.Error()) {
				return value, err
			}
		}
	}
}

var documentGone = regexp.MustCompile("Execution context was destroyed|Cannot find context|target navigated")

func (d *device) resize(to screen) {
	d.t.Helper()
	d.screen = to
	var options []chromedp.EmulateViewportOption
	if to.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	run(d, "resizing", chromedp.EmulateViewport(to.width, to.height, options...))
}

// preferMotion is "reduce" in most tests, since a pulsing cue keeps a core busy drawing.
func (d *device) preferMotion(value string) {
	d.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: value}}
	_, err := chromedp.Call(d.tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	must(d.t, err)
}

// animate makes the page move and sound as it does for people. Other tests draw no frame between two positions.
func (d *device) animate() {
	d.t.Helper()
	d.preferMotion("no-preference")
	d.press("sound")
	d.press("settings")
	d.choose("speed", "fast")
	d.press("close")
}

func (d *device) visit(path string) {
	d.t.Helper()
	run(d, "opening "+path, chromedp.Navigate(d.url+path))
}

// follow goes to a page as a link does, without loading the site again.
func (d *device) follow(path string) {
	d.t.Helper()
	eval[bool](d, `!document.body.appendChild(Object.assign(document.createElement("a"), {href: %q})).click()`, path)
}

func (d *device) reload() {
	d.t.Helper()
	run(d, "reloading", chromedp.Reload())
}

func (d *device) goOffline() {
	d.flaky.Store(true)
	d.cut()
}

func (d *device) path() string {
	return eval[string](d, `location.hash.startsWith("#/") ? location.hash.slice(1) : location.pathname`)
}

func (d *device) see(selector string) {
	d.t.Helper()
	await[bool](d, "!!document.querySelector(%q)", selector)
}

func (d *device) seeNo(selector string) {
	d.t.Helper()
	await[bool](d, "!document.querySelector(%q)", selector)
}

func (d *device) read(selector, text string) {
	d.t.Helper()
	await[bool](d, "[...document.querySelectorAll(%q)].some((e) => e.textContent.includes(%q))", selector, text)
}

func (d *device) count(selector string) int {
	d.t.Helper()
	return eval[int](d, "document.querySelectorAll(%q).length", selector)
}

type point struct{ X, Y float64 }

func (d *device) aim(selector string) point {
	d.t.Helper()
	return await[point](d, "probe.aim(%q)", selector)
}

func (d *device) tap(selector string) {
	d.t.Helper()
	d.tapAt(d.aim(selector), 1)
}

func (d *device) tapAt(at point, times int) {
	d.t.Helper()
	eval[float64](d, "probe.pondered += 500")
	if times > 1 {
		eval[bool](d, "!(probe.held = [])")
		defer eval[bool](d, "!probe.release()")
	}
	for range times {
		if d.screen.touch {
			run(d, "tapping", chromedp.TapXY(at.X, at.Y))
		} else {
			run(d, "clicking", chromedp.MouseClickXY(at.X, at.Y))
		}
	}
}

func button(action string) string { return fmt.Sprintf("[data-action=%q]", action) }

func (d *device) press(action string) {
	d.t.Helper()
	d.tap(button(action))
}

// use presses one of a match's tools, which small screens keep in a drawer.
func (d *device) use(action string) {
	d.t.Helper()
	if d.screen != desktop {
		d.press("menu")
	}
	d.tap(".tools " + button(action))
}

func (d *device) write(name, text string) {
	d.t.Helper()
	d.tap(fmt.Sprintf("input[name=%q]", name))
	run(d, "typing", chromedp.KeyEvent(text))
}

// choose answers a question, be it chips or a drop-down list. Headless Chromium
// draws no list to tap on, so that is set from script.
func (d *device) choose(name, value string) {
	d.t.Helper()
	field := fmt.Sprintf("[name=%q]", name)
	d.see(field)
	if fold := eval[string](d, `document.querySelector(%q).closest("details:not([open])")?.dataset.fold ?? ""`, field); fold != "" {
		d.tap(fmt.Sprintf("[data-fold=%q] summary", fold))
	}
	if unit, amount, _ := strings.Cut(value, "="); name == "length" {
		d.tap(fmt.Sprintf(`%s[value^="%s="]`, field, unit))
		d.write("length-amount", amount)
		return
	}
	if d.count("select"+field) == 0 {
		d.tap(fmt.Sprintf("%s[value=%q]", field, value))
		return
	}
	d.see(fmt.Sprintf("%s option[value=%q]", field, value))
	eval[bool](d, `Object.assign(document.querySelector(%q), {value: %q}).dispatchEvent(new Event("change"))`, field, value)
}

// start answers the new-match page with pairs of name and value, and starts the match.
func (d *device) start(answers ...string) {
	d.t.Helper()
	for i := 0; i < len(answers); i += 2 {
		d.choose(answers[i], answers[i+1])
	}
	d.press("start")
	d.see(".match")
}

func (d *device) matchID() string { return path.Base(d.path()) }

// match is the back end's word on the match that the device shows.
func (d *device) match() table.View {
	d.t.Helper()
	if d.keepsMatches {
		return d.storedView()
	}
	return get[table.View](d.site, d.matchID())
}

func (d *device) checkFits() {
	d.t.Helper()
	if parts := eval[[]string](d, `probe.overflowing(".board, .player, .action-bar")`); len(parts) > 0 {
		d.t.Errorf("on the %s, these do not fit: %q", d.screen.name, parts)
	}
}
