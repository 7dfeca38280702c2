package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestBothGamesPlayToTheEndWithNoServer(t *testing.T) {
	for name, open := range map[string]func(*testing.T) *device{"installed": installed, "exported": exported, "one file": fromOneFile} {
		t.Run(name, func(t *testing.T) {
			d := open(t)
			d.goOffline()
			d.reload()
			football, aeroplane := d.playShortMatch("football"), d.playShortMatch("aeroplane")

			d.tap("a[href$='/history']")
			d.see(fmt.Sprintf("[data-match=%q]", aeroplane.ID))
			d.tap(fmt.Sprintf("[data-match=%q] %s", football.ID, button("review")))
			d.see(".review-status[hidden]")
			check.Equal(t, "path", d.path(), "/review/"+football.ID)
		})
	}
}

func TestTheCoachAndTheToolsWorkOffline(t *testing.T) {
	d := installed(t)
	d.goOffline()
	for _, g := range games.All() {
		name := g.Info().Name
		d.visit("/learn/" + name)
		d.press("start")
		if g.Info().Dice {
			d.press("roll")
		}
		d.tapOnDesk(d.advice())
		d.see(".note[data-tone=right]")

		first := g.Puzzles().List()[0]
		d.visit("/puzzles/" + name + "/" + first.ID)
		d.solve(name, first, true)

		d.visit("/print/" + name)
		d.see(".paper-board svg")
	}

	d.visit("/new/football")
	d.start("pitch", "pitch=junior", "who-away", "bot:5")
	party{"home": d}.playUntil(needs(game.NeedsMove))
	d.press("hint")
	d.see(".board [data-advice]")

	d.visit("/pitch")
	d.press("try")
	d.read(".findings", "halves are alike")

	for code, title := range map[string]string{"pl": "Samoloty", "ru": "Самолёты", "zh": "飞行棋"} {
		d.visit("/new/aeroplane")
		d.press("language")
		d.press("language-" + code)
		d.read(fmt.Sprintf("html[lang^=%s] h1", code), title)
	}
}

func TestAnExportLinksToPositionsAndOffersNothingThatNeedsAServer(t *testing.T) {
	d := exported(t)
	d.press("more")
	d.see(button("editor"))
	d.seeNo(".code-form, " + button("device"))
	d.press("close")
	d.follow("#/study/aeroplane?position=27/-/5/-/blue")
	d.press("share-position")
	link := await[string](d, `document.querySelector("[name=link]")?.value`)

	friend := d.site.openAt(d.network, phone, strings.TrimPrefix(link, d.url))
	friend.see(".desk[data-offer][data-position='27/-/5/-/blue']")

	d.follow("#/new/football?with=friends")
	d.see("[name=company]")
	d.seeNo("[value=friends], option[value=open]")
	d.start()
	d.use("more")
	d.see(button("record"))
	d.seeNo(button("watch-link") + ", " + button("device"))
}

func TestTheFrontPageListsTheDevicesMatchesWithoutTheEngine(t *testing.T) {
	d := installed(t)
	d.startShortMatch("football")
	d.see(".match[data-state=offer]")
	id := d.matchID()
	d.eventually("probe.stored(%q).then((row) => row.view.seq == row.seq)", id)
	d.beforeLoading("Worker = class { postMessage() {} }")
	d.visit("/")
	d.see(fmt.Sprintf(".front:not([hidden]) .match-list a[href='/m/%s']", id))
}

func TestABotThatNeverAnswersHoldsUpNoTap(t *testing.T) {
	d := exported(t)
	d.beforeLoading(`((post) => Worker.prototype.postMessage = function (message) {
		if (message.route == "POST /device/suggest") globalThis.thinking = true;
		else post.call(this, message);
	})(Worker.prototype.postMessage)`)
	d.reload()
	d.follow("#/new/football")
	d.start("first", "first=away")
	await[bool](d, "globalThis.thinking")
	d.use("resign")
	d.press("confirm")
	d.see(".result")
}
