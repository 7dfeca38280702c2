package tour

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/tests/browser"
)

//go:embed probe-fit.js
var fitProbeScript string

// misfits lists the text that cannot be read whole, in the topmost dialog or else on the page.
func misfits(d *browser.Device) []string {
	d.T.Helper()
	if browser.Eval[bool](d, "!probe.misfits") {
		browser.Run(d, "loading the probe", chromedp.Evaluate[bool](fitProbeScript+"true"))
	}
	// The page hears of a new size only as it draws a frame.
	browser.Eval[bool](d, "!!(window.found = null, requestAnimationFrame(() => setTimeout(() => window.found = {all: probe.misfits()})))")
	return browser.Await[struct{ All []string }](d, "window.found").All
}

// checkText looks for misfits on each screen. It begins with the one in use, which saves a change of size.
func checkText(d *browser.Device, stop string, screens []browser.Screen) {
	d.T.Helper()
	first := max(0, slices.Index(screens, d.Screen))
	for _, on := range slices.Concat(screens[first:], screens[:first]) {
		if on != d.Screen {
			d.Resize(on)
		}
		for _, misfit := range misfits(d) {
			d.T.Errorf("%s, %d px wide: %s", stop, on.Width, misfit)
		}
	}
}

func TestEachKindOfMisfitIsFound(t *testing.T) {
	d := browser.NewSite(t, 1).Open(narrow, "/new/football")
	d.See(browser.Button("start"))
	const text = "Roll the die and fly a plane"
	for _, c := range []struct{ style, want string }{
		{"", ""},
		{"width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)", ""},
		{"width: 60px; white-space: nowrap", "sticks out of p"},
		{"width: 150px; height: 20px", "sticks out of p"},
		{"position: fixed; top: 0; left: 200px; white-space: nowrap", "sticks out of the screen"},
		{"position: fixed; bottom: -15px", "sticks out of the screen"},
		{"width: 60px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis", "is cut by p"},
		{"width: 150px; height: 20px; overflow: hidden", "is cut by p"},
		{"width: 150px; height: 20px; overflow: auto", "is cut by p"},
		{"width: 150px; overflow: hidden; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1", "is cut by p"},
		{"width: 60px", "is squeezed into a column"},
		{"width: 30px; overflow-wrap: anywhere", "is broken within"},
		{"width: 60px; white-space: nowrap; overflow: auto", `p "" scrolls sideways`},
		{"width: 400px", `html "" scrolls sideways`},
	} {
		browser.Eval[bool](d, `!document.body.replaceChildren(Object.assign(document.createElement("p"), {textContent: %q}))`, text)
		browser.Eval[string](d, `document.querySelector("p").style.cssText = %q`, c.style)
		if found := strings.Join(misfits(d), "; "); !strings.Contains(found, c.want) || c.want == "" && found != "" {
			t.Errorf("with %q, found %q, want %q", c.style, found, c.want)
		}
	}

	browser.Eval[bool](d, `!document.body.replaceChildren(Object.assign(document.createElement("input"), {placeholder: %q, size: 5}))`, text)
	if found := strings.Join(misfits(d), "; "); !strings.Contains(found, "is cut by its field") {
		t.Errorf("in a short field, found %q", found)
	}
}
