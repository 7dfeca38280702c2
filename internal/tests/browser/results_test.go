package browser

import (
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/tests/check"
)

func (d *device) resign() {
	d.t.Helper()
	d.use("resign")
	d.press("confirm")
	d.see(".result")
}

// onward taps a button of the result card, and waits for the match that it starts.
func (d *device) onward(selector string) {
	d.t.Helper()
	id := d.matchID()
	d.tap(".result " + selector)
	await[bool](d, "!location.pathname.endsWith(%q)", id)
	d.see(".match[data-state=offer]")
}

func TestEachProfileAtADeviceHasItsOwnResultWithOrWithoutAConnection(t *testing.T) {
	d := installed(t)
	d.makeProfile("fox", false)
	d.makeProfile("owl", true)
	d.goOffline()
	d.follow("/new/aeroplane?with=here")
	d.tap("[name=sitter-green]")
	d.tap("dialog " + portrait("fox"))
	d.see("[data-seat=green] " + portrait("fox"))
	d.start("first", "first=blue")
	party{"blue": d, "green": d}.playUntil(func(view table.View) bool { return view.Started })
	d.resign()
	id, winner := d.matchID(), d.match().Result.Winners[0]
	totals := func(picture, opponent string, won bool) {
		t.Helper()
		d.follow("/")
		d.switchTo(picture)
		d.follow("/history")
		d.see(".opponents " + portrait(opponent))
		d.read(".opponents [data-total=won]", map[bool]string{true: "1", false: "0"}[won])
	}
	totals("fox", "owl", winner == "green")
	totals("owl", "fox", winner == "blue")

	d.reconnect()
	d.awaitCopy(id)
	d.press("delete")
	d.read("dialog", "Nothing changes for the other players.")
	d.press("confirm")
	d.seeNo("[data-match]")
	await[bool](d, `localStorage["playfield.exits"] == "[]"`)
	resolve[bool](d, `new Promise((resolve) => { indexedDB.deleteDatabase("playfield").onsuccess = () => resolve(true) })`)
	d.reload()
	totals("fox", "owl", winner == "green")

	d.follow("/new/football?with=friends")
	d.start()
	d.press("companion")
	d.tap("dialog " + portrait("owl"))
	d.see(".player[data-seat=away] " + portrait("owl"))
}

func TestTheResultCardLeadsDownAndUpTheLadder(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football")
	d.start("pitch", "pitch=junior", "length", "goals=1", "who-away", "bot:2")
	d.read(".player[data-seat=away]:has([data-picture=football-2])", "Bolt")
	d.resign()
	d.onward(button("rematch") + ".primary")
	d.resign()
	d.onward(button("easier-bot"))
	check.Equal(t, "the winners against the gentlest bot", party{"home": d}.playToEnd().Result.Winners, []string{"home"})
	d.see(".result .unaided")
	check.Equal(t, "primary buttons", d.count(".result .primary"), 1)
	d.onward(button("next-bot"))
	check.Equal(t, "the next bot's level", d.match().Players["away"].Level, 2)

	d.follow("/history")
	d.see("[data-outcome=won] .unaided")
	d.tap("[data-outcome=won] " + button("delete"))
	d.press("confirm")
	d.seeNo("[data-outcome=won]")
	d.follow("/progress/football")
	d.see("[data-level='1'][data-rung=unaided]")
	d.tap("[data-level='2'][data-rung=none]")
	d.see("[data-seat=away] " + portrait("football-2"))
}
