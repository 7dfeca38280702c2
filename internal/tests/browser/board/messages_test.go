package board

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestAPageThatCannotLoadSaysSoUntilItCan(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football")
	d.Start()
	for _, page := range [][2]string{{"/history", ".history"}, {d.Path(), ".match"}} {
		d.GoOffline()
		d.Follow(page[0])
		d.Read("body > .toast", "Reconnecting")
		d.Mend()
		d.See(page[1])
		if d.Count("body > .toast") > 0 {
			t.Errorf("%s has loaded, and still says that it is reconnecting", page[0])
		}
	}
}

func TestAMessageStaysUnderTheMouse(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Desktop, "/")
	d.Arrange("football", "pitch=junior", browser.Slips["football"].Position, 0)
	d.See(".board [data-target=kick]")
	// The test ends the page's long waits itself.
	browser.Eval[bool](d, `!!(window.due = [], window.setTimeout = ((later) =>
		(callback, ms) => ms >= 500 && ms <= 5000 ? -due.push(callback) : later(callback, ms))(setTimeout))`)
	// A wait that the page has cancelled must not end, or it would ping a closed socket.
	browser.Eval[bool](d, `!!(window.clearTimeout = ((clear) => (id) => id < 0 ? delete due[-id - 1] : clear(id))(clearTimeout))`)
	outlasts := func(mouse browser.Point) bool {
		browser.Run(d, "moving the mouse", chromedp.MouseEvent("mouseMoved", mouse.X, mouse.Y))
		return browser.Eval[bool](d, `(due.forEach((callback, i) => (delete due[i], callback())), !!document.querySelector(".bubble"))`)
	}
	d.Tap(browser.Spot("a6"))
	d.See(".bubble")
	if !outlasts(browser.Eval[browser.Point](d, `probe.centre(document.querySelector(".bubble"))`)) {
		t.Error("the bubble went from under the mouse")
	}
	if outlasts(browser.Point{X: 1, Y: 1}) {
		t.Error("the bubble stayed after the mouse had left")
	}
}
