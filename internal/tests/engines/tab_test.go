//go:build linux

package engines

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"
)

// The size of a small phone. WebKit's window may be wider, since its toolbar sets a least width.
const width, height = 360, 640

// object is a JSON object.
type object = map[string]any

// driver is what the two browsers' protocols have in common.
type driver interface {
	open(url string) error
	// evaluate runs an expression that gives a string.
	evaluate(script string) (string, error)
	// perform takes WebDriver's input actions.
	perform(actions []object) error
}

// tab is a browser on the site, for one test.
type tab struct {
	t      *testing.T
	driver driver
	site   *testSite
}

func eval[T any](b tab, format string, args ...any) (value T) {
	b.t.Helper()
	text, err := b.driver.evaluate("JSON.stringify((" + fmt.Sprintf(format, args...) + ") ?? null)")
	must(b.t, err)
	must(b.t, json.Unmarshal([]byte(text), &value))
	return value
}

func (b tab) visit(path string) {
	b.t.Helper()
	must(b.t, b.driver.open(b.site.url+path))
}

func (b tab) has(selector string) bool {
	b.t.Helper()
	return eval[bool](b, "!!document.querySelector(%q)", selector)
}

func (b tab) missing(what string) error {
	b.t.Helper()
	return fmt.Errorf("waited for %s on: %s", what, eval[string](b, "[location.pathname, ...window.probe?.errors ?? [], document.body?.textContent.slice(0, 500)].join(' | ')"))
}

func (b tab) see(selector string) {
	b.t.Helper()
	until(b.t, func() error {
		if b.has(selector) {
			return nil
		}
		return b.missing(selector)
	})
}

// betweenClicks is a person's pace. The page takes quicker clicks for one, or for stray ones.
const betweenClicks = 700 * time.Millisecond

// clickUntil clicks the first of the selectors that is there, again and again until the goal is.
// So a click that the page ignores, or that misses something in motion, fails no test.
func (b tab) clickUntil(goal string, selectors ...string) {
	b.t.Helper()
	list, _ := json.Marshal(selectors)
	var clicked time.Time
	until(b.t, func() error {
		if b.has(goal) {
			return nil
		}
		if time.Since(clicked) > betweenClicks {
			if at := eval[*struct{ X, Y int }](b, "!document.querySelector(%q) && probe.aim(%s) || null", goal, list); at != nil {
				must(b.t, b.driver.perform([]object{{"type": "pointer", "id": "mouse", "parameters": object{"pointerType": "mouse"}, "actions": []object{
					{"type": "pointerMove", "x": at.X, "y": at.Y, "duration": 0}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
				}}}))
				clicked = time.Now()
			}
		}
		return b.missing(goal)
	})
}

func action(name string) string { return fmt.Sprintf("[data-action=%s]", name) }

// press activates a button wherever the layout has put it, even in a closed drawer.
func (b tab) press(selector string) {
	b.t.Helper()
	b.see(selector)
	eval[any](b, "document.querySelector(%q).click()", selector)
}

// checkSound fails if the page has thrown anything, or if it or a dialog scrolls sideways.
func (b tab) checkSound() {
	b.t.Helper()
	for _, fault := range eval[[]string](b, "[...probe.errors.splice(0), ...probe.sideways()]") {
		b.t.Errorf("on %s: %s", eval[string](b, "location.pathname"), fault)
	}
}
