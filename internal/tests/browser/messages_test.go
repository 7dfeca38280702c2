package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAPageThatCannotLoadSaysSoUntilItCan(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football")
	d.start()
	for _, page := range [][2]string{{"/history", ".history"}, {d.path(), ".match"}} {
		d.goOffline()
		d.follow(page[0])
		d.read("body > .toast", "Reconnecting")
		d.mend()
		d.see(page[1])
		if d.count("body > .toast") > 0 {
			t.Errorf("%s has loaded, and still says that it is reconnecting", page[0])
		}
	}
}

func TestAMessageStaysUnderTheMouse(t *testing.T) {
	d := newSite(t, 1).open(desktop, "/")
	d.arrange("football", "pitch=junior", slips["football"].position, 0)
	d.see(".board [data-target=kick]")
	// The test ends the page's long waits itself.
	eval[bool](d, `!!(window.due = [], window.setTimeout = ((later) =>
		(callback, ms) => ms >= 500 && ms <= 5000 ? due.push(callback) : later(callback, ms))(setTimeout))`)
	outlasts := func(mouse point) bool {
		run(d, "moving the mouse", chromedp.MouseEvent("mouseMoved", mouse.X, mouse.Y))
		return eval[bool](d, `(due.splice(0).forEach((callback) => callback()), !!document.querySelector(".bubble"))`)
	}
	d.tap(spot("a6"))
	d.see(".bubble")
	if !outlasts(eval[point](d, `probe.centre(document.querySelector(".bubble"))`)) {
		t.Error("the bubble went from under the mouse")
	}
	if outlasts(point{1, 1}) {
		t.Error("the bubble stayed after the mouse had left")
	}
}
