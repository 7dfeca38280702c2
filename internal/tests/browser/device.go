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

// GiveUpAfter only ends a test that has already failed; nothing is timed.
var GiveUpAfter = 40 * time.Second

//go:embed probe.js
var probeScript string

//go:embed probe-storage.js
var storageProbeScript string

type Screen struct {
	Name          string
	Width, Height int64
	Touch         bool
}

var (
	Phone   = Screen{"phone", 360, 640, true}
	Tablet  = Screen{"tablet", 820, 1180, true}
	Desktop = Screen{"desktop", 1440, 900, false}
)

func (s Screen) Turned() Screen { return Screen{s.Name + " on its side", s.Height, s.Width, s.Touch} }

// Device is a tab in a browser profile of its own. Any error in its console fails the test.
type Device struct {
	*Network
	T      *testing.T
	Site   *Site
	Tab    context.Context
	Screen Screen
	// Flaky lets the browser report requests that a broken network failed.
	Flaky atomic.Bool
	// KeepsMatches is set if the matches that the device shows are its own, and not the server's.
	KeepsMatches bool
}

func (s *Site) Open(on Screen, path string) *Device {
	s.T.Helper()
	return s.OpenTab(NeedChromium(s.T), s.Connect(), on, path, chromedp.WithNewBrowserContext())
}

// SecondTab opens the same page in the same profile.
func (d *Device) SecondTab() *Device {
	d.T.Helper()
	second := d.Site.OpenTab(d.Tab, d.Network, d.Screen, d.Path())
	second.KeepsMatches = d.KeepsMatches
	return second
}

func (s *Site) OpenTab(parent context.Context, n *Network, on Screen, path string, options ...chromedp.ContextOption) *Device {
	s.T.Helper()
	tab, closeTab := chromedp.NewContext(parent, options...)
	d := &Device{Network: n, T: s.T, Site: s, Tab: tab}
	n.Change(func() { d.Flaky.Store(n.Down) })
	Must(s.T, chromedp.Do(tab))
	watched := make(chan struct{})
	messages := chromedp.Console(tab)
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == chromedp.ConsoleError && !d.expects(message) {
				s.T.Errorf("console of the %s: %s (%s)", on.Name, message, message.URL)
			}
		}
	}()
	s.T.Cleanup(func() {
		closeTab()
		<-watched
	})
	d.BeforeLoading(fmt.Sprintf("%s\n%s\nprobe.seed(%d);", probeScript, storageProbeScript, s.devices.Add(1)))
	d.PreferMotion("reduce")
	d.Resize(on)
	d.Visit(path)
	return d
}

// BeforeLoading runs a script in each page from now on.
func (d *Device) BeforeLoading(script string) {
	d.T.Helper()
	_, err := chromedp.Call(d.Tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	Must(d.T, err)
}

// expects reports whether the browser is only logging a failed request that the page deals with.
func (d *Device) expects(message chromedp.ConsoleMessage) bool {
	lostARace := d.Site.devices.Load() > 1 && strings.Contains(message.Text, "409")
	return message.Source == "network" && (lostARace || d.Flaky.Load())
}

func Run[T any](d *Device, what string, action chromedp.Action[T]) T {
	d.T.Helper()
	ctx, cancel := context.WithTimeout(d.Tab, GiveUpAfter)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		d.keepScreenshot()
		d.T.Fatalf("on the %s, %s: %v", d.Screen.Name, what, err)
	}
	return result
}

// keepScreenshot leaves a picture in the test's ArtifactDir.
func (d *Device) keepScreenshot() {
	ctx, cancel := context.WithTimeout(d.Tab, GiveUpAfter)
	defer cancel()
	if png, err := chromedp.Run(ctx, chromedp.CaptureScreenshot()); err == nil {
		_ = os.WriteFile(filepath.Join(d.T.ArtifactDir(), d.Screen.Name+".png"), png, 0o600)
	}
}

func Eval[T any](d *Device, format string, args ...any) T {
	d.T.Helper()
	script := fmt.Sprintf(format, args...)
	return Run(d, script, chromedp.Evaluate[T](script))
}

// Await returns the first value of a script that is not false, null or empty.
func Await[T any](d *Device, format string, args ...any) T {
	d.T.Helper()
	script := fmt.Sprintf(format, args...)
	poll := chromedp.Poll[T](script, chromedp.WithPollingInterval(16*time.Millisecond), chromedp.WithPollingTimeout(0))
	return Run(d, "waiting for "+script, acrossLoads(poll))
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

func (d *Device) Resize(to Screen) {
	d.T.Helper()
	d.Screen = to
	var options []chromedp.EmulateViewportOption
	if to.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	Run(d, "resizing", chromedp.EmulateViewport(to.Width, to.Height, options...))
}

// PreferMotion is "reduce" in most tests, since a pulsing cue keeps a core busy drawing.
func (d *Device) PreferMotion(value string) {
	d.T.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: value}}
	_, err := chromedp.Call(d.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	Must(d.T, err)
}

// Animate makes the page move and sound as it does for people. Other tests draw no frame between two positions.
func (d *Device) Animate() {
	d.T.Helper()
	d.PreferMotion("no-preference")
	d.Press("sound")
	d.Press("settings")
	d.Choose("speed", "fast")
	d.Press("close")
}

func (d *Device) Visit(path string) {
	d.T.Helper()
	Run(d, "opening "+path, chromedp.Navigate(d.URL+path))
}

// Follow goes to a page as a link does, without loading the site again.
func (d *Device) Follow(path string) {
	d.T.Helper()
	Eval[bool](d, `!document.body.appendChild(Object.assign(document.createElement("a"), {href: %q})).click()`, path)
}

func (d *Device) Reload() {
	d.T.Helper()
	Run(d, "reloading", chromedp.Reload())
}

func (d *Device) GoOffline() {
	d.Flaky.Store(true)
	d.cut()
}

func (d *Device) Path() string {
	return Eval[string](d, `location.hash.startsWith("#/") ? location.hash.slice(1) : location.pathname`)
}

func (d *Device) See(selector string) {
	d.T.Helper()
	Await[bool](d, "!!document.querySelector(%q)", selector)
}

func (d *Device) SeeNo(selector string) {
	d.T.Helper()
	Await[bool](d, "!document.querySelector(%q)", selector)
}

func (d *Device) Read(selector, text string) {
	d.T.Helper()
	Await[bool](d, "[...document.querySelectorAll(%q)].some((e) => e.textContent.includes(%q))", selector, text)
}

func (d *Device) Count(selector string) int {
	d.T.Helper()
	return Eval[int](d, "document.querySelectorAll(%q).length", selector)
}

type Point struct{ X, Y float64 }

func (d *Device) Aim(selector string) Point {
	d.T.Helper()
	return Await[Point](d, "probe.aim(%q)", selector)
}

func (d *Device) Tap(selector string) {
	d.T.Helper()
	d.TapAt(d.Aim(selector), 1)
}

func (d *Device) TapAt(at Point, times int) {
	d.T.Helper()
	Eval[float64](d, "probe.pondered += 500")
	if times > 1 {
		Eval[bool](d, "!(probe.held = [])")
		defer Eval[bool](d, "!probe.release()")
	}
	for range times {
		if d.Screen.Touch {
			Run(d, "tapping", chromedp.TapXY(at.X, at.Y))
		} else {
			Run(d, "clicking", chromedp.MouseClickXY(at.X, at.Y))
		}
	}
}

func Button(action string) string { return fmt.Sprintf("[data-action=%q]", action) }

func (d *Device) Press(action string) {
	d.T.Helper()
	d.Tap(Button(action))
}

// Use presses one of a match's tools, which small screens keep in a drawer.
func (d *Device) Use(action string) {
	d.T.Helper()
	if d.Screen != Desktop {
		d.Press("menu")
	}
	d.Tap(".tools " + Button(action))
}

func (d *Device) Write(name, text string) {
	d.T.Helper()
	d.Tap(fmt.Sprintf("input[name=%q]", name))
	Run(d, "typing", chromedp.KeyEvent(text))
}

// Choose answers a question, be it chips or a drop-down list. Headless Chromium
// draws no list to tap on, so that is set from script.
func (d *Device) Choose(name, value string) {
	d.T.Helper()
	field := fmt.Sprintf("[name=%q]", name)
	d.See(field)
	if fold := Eval[string](d, `document.querySelector(%q).closest("details:not([open])")?.dataset.fold ?? ""`, field); fold != "" {
		d.Tap(fmt.Sprintf("[data-fold=%q] summary", fold))
	}
	if unit, amount, _ := strings.Cut(value, "="); name == "length" {
		d.Tap(fmt.Sprintf(`%s[value^="%s="]`, field, unit))
		d.Write("length-amount", amount)
		return
	}
	if d.Count("select"+field) == 0 {
		d.Tap(fmt.Sprintf("%s[value=%q]", field, value))
		return
	}
	d.See(fmt.Sprintf("%s option[value=%q]", field, value))
	Eval[bool](d, `Object.assign(document.querySelector(%q), {value: %q}).dispatchEvent(new Event("change"))`, field, value)
}

// Start answers the new-match page with pairs of name and value, and starts the match.
func (d *Device) Start(answers ...string) {
	d.T.Helper()
	for i := 0; i < len(answers); i += 2 {
		d.Choose(answers[i], answers[i+1])
	}
	d.Press("start")
	d.See(".match")
}

func (d *Device) MatchID() string { return path.Base(d.Path()) }

// Match is the back end's word on the match that the device shows.
func (d *Device) Match() table.View {
	d.T.Helper()
	if d.KeepsMatches {
		return d.storedView()
	}
	return Get[table.View](d.Site, d.MatchID())
}

func (d *Device) CheckFits() {
	d.T.Helper()
	if parts := Eval[[]string](d, `probe.overflowing(".board, .player, .action-bar")`); len(parts) > 0 {
		d.T.Errorf("on the %s, these do not fit: %q", d.Screen.Name, parts)
	}
}
