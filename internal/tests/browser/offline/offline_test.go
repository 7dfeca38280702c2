package offline

import (
	"fmt"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestBothGamesPlayToTheEndWithNoServer(t *testing.T) {
	for name, open := range map[string]func(*testing.T) *browser.Device{"installed": browser.Installed, "exported": exported, "one file": fromOneFile} {
		t.Run(name, func(t *testing.T) {
			d := open(t)
			d.GoOffline()
			d.Reload()
			football, aeroplane := playShortMatch(d, "football"), playShortMatch(d, "aeroplane")

			d.Tap("a[href$='/history']")
			d.See(fmt.Sprintf("[data-match=%q]", aeroplane.ID))
			d.Tap(fmt.Sprintf("[data-match=%q] %s", football.ID, browser.Button("review")))
			d.See(".review-status[hidden]")
			check.Equal(t, "path", d.Path(), "/review/"+football.ID)
		})
	}
}

func TestTheCoachAndTheToolsWorkOffline(t *testing.T) {
	d := browser.Installed(t)
	d.GoOffline()
	for _, g := range games.All() {
		name := g.Info().Name
		d.Visit("/learn/" + name)
		d.Press("start")
		if g.Info().Dice {
			d.Press("roll")
		}
		d.TapOnDesk(d.Advice())
		d.See(".note[data-tone=right]")

		first := g.Puzzles().List()[0]
		d.Visit("/puzzles/" + name + "/" + first.ID)
		d.Solve(name, first, true)

		d.Visit("/print/" + name)
		d.See(".paper-board svg")
	}

	d.Visit("/new/football")
	d.Start("pitch", "pitch=junior", "who-away", "bot:5")
	browser.Party{"home": d}.PlayUntil(browser.Needs(game.NeedsMove))
	d.Press("hint")
	d.See(".board [data-advice]")

	d.Visit("/pitch")
	d.Press("try")
	d.Read(".findings", "halves are alike")

	for code, title := range map[string]string{"pl": "Samoloty", "ru": "Самолёты", "zh": "飞行棋"} {
		d.Visit("/new/aeroplane")
		d.Press("language")
		d.Press("language-" + code)
		d.Read(fmt.Sprintf("html[lang^=%s] h1", code), title)
	}
}

func TestAnExportLinksToPositionsAndOffersNothingThatNeedsAServer(t *testing.T) {
	d := exported(t)
	d.Press("more")
	d.See(browser.Button("editor"))
	d.SeeNo(".code-form, " + browser.Button("device"))
	d.Press("close")
	d.Press("tournament")
	d.Read(".message", "A tournament needs a server")
	d.Follow("#/study/aeroplane?position=27/-/5/-/blue")
	d.Press("share-position")
	link := browser.Await[string](d, `document.querySelector("[name=link]")?.value`)

	friend := d.Site.OpenAt(d.Network, browser.Phone, strings.TrimPrefix(link, d.URL))
	friend.See(".desk[data-offer][data-position='27/-/5/-/blue']")

	d.Follow("#/new/football?with=friends")
	d.See("[name=company]")
	d.SeeNo("[value=friends], option[value=open]")
	d.Start()
	d.Use("more")
	d.See(browser.Button("record"))
	d.SeeNo(browser.Button("watch-link") + ", " + browser.Button("device"))
}

func TestTheFrontPageListsTheDevicesMatchesWithoutTheEngine(t *testing.T) {
	d := browser.Installed(t)
	d.StartShortMatch("football")
	d.See(".match[data-state=offer]")
	id := d.MatchID()
	d.Eventually("probe.stored(%q).then((row) => row.view.seq == row.seq)", id)
	d.BeforeLoading("Worker = class { postMessage() {} }")
	d.Visit("/")
	d.See(fmt.Sprintf(".front:not([hidden]) .match-list a[href='/m/%s']", id))
}

func TestABotThatNeverAnswersHoldsUpNoTap(t *testing.T) {
	d := exported(t)
	d.BeforeLoading(`((post) => Worker.prototype.postMessage = function (message) {
		if (message.route == "POST /device/suggest") globalThis.thinking = true;
		else post.call(this, message);
	})(Worker.prototype.postMessage)`)
	d.Reload()
	d.Follow("#/new/football")
	d.Start("first", "first=away")
	browser.Await[bool](d, "globalThis.thinking")
	d.Use("resign")
	d.Press("confirm")
	d.See(".result")
}
