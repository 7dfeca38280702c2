package board

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/tests/browser"
)

func TestTheLanguageFollowsTheBrowserAndCanBeSwitched(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	polish := emulation.SetUserAgentOverrideParams{UserAgent: browser.Eval[string](d, "navigator.userAgent"), AcceptLanguage: "pl-PL,pl"}
	_, err := chromedp.Call(d.Tab, emulation.SetUserAgentOverride, polish)
	browser.Must(t, err)
	d.Visit("/new/aeroplane")
	d.Read("html[lang=pl] h1", "Samoloty")
	d.Start("who-red", "bot:1")
	d.Read(".player", "Puszek")
	if browser.Eval[bool](d, `[...document.querySelectorAll(".player bdi")].some((name) => name.scrollWidth > name.clientWidth)`) {
		t.Error("the scoreboard cuts a short name")
	}
	d.Follow("/new/aeroplane")

	d.Press("settings")
	at := d.Aim(browser.Button("language-ru"))
	anyLoad := func(page.EventLoadEventFired) bool { return true }
	browser.Run(d, "switching", chromedp.WaitEvent(page.LoadEventFired, anyLoad, chromedp.TapXY(at.X, at.Y)))
	d.Read("html[lang=ru] h1", "Самолёты")

	// The choice outlasts the page, and reaches plurals and the server's faults.
	d.Follow("/new/football")
	d.Read("summary", "3 гола")
	d.Choose("length", "goals=5")
	d.Read("summary", "5 голов")
	d.Follow("/study/aeroplane?position=27/-/1/-/blue")
	d.Read(".message", "Соперники не могут стоять на одной клетке.")
}
