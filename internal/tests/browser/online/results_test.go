package online

import (
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestEachProfileAtADeviceHasItsOwnResultWithOrWithoutAConnection(t *testing.T) {
	d := browser.Installed(t)
	d.MakeProfile("fox", false)
	d.MakeProfile("owl", true)
	d.GoOffline()
	d.Follow("/new/aeroplane?with=here")
	d.See("[data-seat=green] " + browser.Portrait("fox"))
	d.Start("first", "first=blue")
	browser.Party{"blue": d, "green": d}.PlayUntil(func(view table.View) bool { return view.Started })
	d.Follow("/")
	switchTo(d, "fox")
	d.Tap(firstRow + " a")
	d.Resign()
	id, winner := d.MatchID(), d.Match().Result.Winners[0]
	totals := func(picture, opponent string, won bool) {
		t.Helper()
		d.Follow("/")
		switchTo(d, picture)
		d.Follow("/history")
		d.See(".opponents " + browser.Portrait(opponent))
		d.Read(".opponents [data-total=won]", map[bool]string{true: "1", false: "0"}[won])
	}
	totals("fox", "owl", winner == "green")
	totals("owl", "fox", winner == "blue")

	d.Reconnect()
	d.AwaitCopy(id)
	d.AwaitWholeHistory()
	d.Press("delete")
	d.Read("dialog", "Nothing changes for the other players.")
	d.Press("confirm")
	d.SeeNo("[data-match]")
	browser.Await[bool](d, `localStorage["playfield.exits"] == "[]"`)
	browser.Resolve[bool](d, `new Promise((resolve) => { indexedDB.deleteDatabase("playfield").onsuccess = () => resolve(true) })`)
	d.Reload()
	totals("fox", "owl", winner == "green")

	d.Follow("/new/football?with=friends")
	d.Start()
	d.Press("companion")
	d.Tap("dialog " + browser.Portrait("owl"))
	d.See(".player[data-seat=away] " + browser.Portrait("owl"))
}

func TestTheResultCardLeadsDownAndUpTheLadder(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football")
	d.Start("pitch", "pitch=junior", "length", "goals=1", "who-away", "bot:2")
	d.Read(".player[data-seat=away]:has([data-picture=football-2])", "Bolt")
	d.Resign()
	d.Onward(browser.Button("rematch") + ".primary")
	d.Resign()
	d.Onward(browser.Button("easier-bot"))
	check.Equal(t, "the winners against the gentlest bot", browser.Party{"home": d}.PlayToEnd().Result.Winners, []string{"home"})
	d.See(".result .unaided")
	check.Equal(t, "primary buttons", d.Count(".result .primary"), 1)
	d.Onward(browser.Button("next-bot"))
	check.Equal(t, "the next bot's level", d.Match().Players["away"].Level, 2)

	d.Follow("/history")
	d.See("[data-outcome=won] .unaided")
	d.Tap("[data-outcome=won] " + browser.Button("delete"))
	d.Press("confirm")
	d.SeeNo("[data-outcome=won]")
	d.Follow("/progress/football")
	d.See("[data-level='1'][data-rung=unaided]")
	d.Tap("[data-level='2'][data-rung=none]")
	d.See("[data-seat=away] " + browser.Portrait("football-2"))
}
