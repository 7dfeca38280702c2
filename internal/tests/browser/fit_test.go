package browser

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

//go:embed probe-fit.js
var fitProbeScript string

// misfits lists the text that cannot be read whole, in the topmost dialog or else on the page.
func (d *device) misfits() []string {
	d.t.Helper()
	if eval[bool](d, "!probe.misfits") {
		run(d, "loading the probe", chromedp.Evaluate[bool](fitProbeScript+"true"))
	}
	// The page hears of a new size only as it draws a frame.
	eval[bool](d, "!!(window.found = null, requestAnimationFrame(() => setTimeout(() => window.found = {all: probe.misfits()})))")
	return await[struct{ All []string }](d, "window.found").All
}

// checkText looks for misfits on each screen. It begins with the one in use, which saves a change of size.
func (d *device) checkText(stop string, screens []screen) {
	d.t.Helper()
	first := max(0, slices.Index(screens, d.screen))
	for _, on := range slices.Concat(screens[first:], screens[:first]) {
		if on != d.screen {
			d.resize(on)
		}
		for _, misfit := range d.misfits() {
			d.t.Errorf("%s, %d px wide: %s", stop, on.width, misfit)
		}
	}
}

func TestEachKindOfMisfitIsFound(t *testing.T) {
	d := newSite(t, 1).open(narrow, "/new/football")
	d.see(button("start"))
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
		eval[bool](d, `!document.body.replaceChildren(Object.assign(document.createElement("p"), {textContent: %q}))`, text)
		eval[string](d, `document.querySelector("p").style.cssText = %q`, c.style)
		if found := strings.Join(d.misfits(), "; "); !strings.Contains(found, c.want) || c.want == "" && found != "" {
			t.Errorf("with %q, found %q, want %q", c.style, found, c.want)
		}
	}

	eval[bool](d, `!document.body.replaceChildren(Object.assign(document.createElement("input"), {placeholder: %q, size: 5}))`, text)
	if found := strings.Join(d.misfits(), "; "); !strings.Contains(found, "is cut by its field") {
		t.Errorf("in a short field, found %q", found)
	}
}
