package browser

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestTheLanguageFollowsTheBrowserAndCanBeSwitched(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	polish := emulation.SetUserAgentOverrideParams{UserAgent: eval[string](d, "navigator.userAgent"), AcceptLanguage: "pl-PL,pl"}
	_, err := chromedp.Call(d.tab, emulation.SetUserAgentOverride, polish)
	must(t, err)
	d.visit("/new/aeroplane")
	d.read("html[lang=pl] h1", "Samoloty")
	d.start("who-red", "bot:1")
	d.read(".player", "Czerwony bot")
	if eval[bool](d, `[...document.querySelectorAll(".player bdi")].some((name) => name.scrollWidth > name.clientWidth)`) {
		t.Error("the scoreboard cuts a colour's name")
	}
	d.follow("/new/aeroplane")

	d.press("settings")
	at := d.aim(button("language-ru"))
	anyLoad := func(page.EventLoadEventFired) bool { return true }
	run(d, "switching", chromedp.WaitEvent(page.LoadEventFired, anyLoad, chromedp.TapXY(at.X, at.Y)))
	d.read("html[lang=ru] h1", "Самолёты")

	// The choice outlasts the page, and reaches plurals and the server's faults.
	d.follow("/new/football")
	d.read("summary", "3 гола")
	d.choose("length", "goals=5")
	d.read("summary", "5 голов")
	d.follow("/study/aeroplane?position=27/-/1/-/blue")
	d.read(".message", "Соперники не могут стоять на одной клетке.")
}
