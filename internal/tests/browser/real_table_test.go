package browser

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

func face(roll int) string { return fmt.Sprintf(`.die-pad[data-due] [data-roll="%d"]`, roll) }

func TestARealDieIsEnteredForPeopleAndBotsAndCorrected(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/aeroplane")
	d.start("die", "real", "first", "first=blue")
	// expect waits until the page has shown a position, and asks for the next number.
	expect := func(seq int, turn, position string) {
		t.Helper()
		d.see(fmt.Sprintf(`.match[data-seq="%d"][data-position=%q] [data-seat=%s] .die-pad[data-due]`, seq, position+"/"+turn, turn))
	}
	correct := func() { d.tap(button("correct") + `[aria-disabled="false"]`) }
	const grounded, blueOut, bothOut = "b,b,b,b/-/b,b,b,b/-", "b,b,b,0/-/b,b,b,b/-", "b,b,b,0/-/b,b,b,0/-"
	d.checkFits()
	d.see(".die-pad:focus")

	// A 2 plays itself as a pass, and is still put right.
	d.tap(face(2))
	expect(3, "green", grounded)
	d.read(".prompt", "for the bot")
	d.read("[role=log]", "Zip’s turn. Throw the die for the bot.")
	correct()
	expect(4, "blue", grounded)
	run(d, "typing", chromedp.KeyEvent("5"))
	expect(6, "green", blueOut)
	d.tap(face(5))
	expect(8, "blue", bothOut)

	d.tap(face(6))
	d.see(".board [data-movable]")
	correct()
	d.see(face(6) + "[aria-current]")
	d.seeNo(".board [data-movable]")
	d.tap(face(3))
	expect(11, "green", "b,b,b,3/-/b,b,b,0/-")

	d.use("more")
	d.see(button("record"))
	if match := d.match(); !match.RealDice || d.count(button("dice")) > 0 {
		t.Errorf("real_dice is %v, or a proof of the dice is offered", match.RealDice)
	}
}

// checkPrint prints the page, and counts its sheets of a size in points.
func (d *device) checkPrint(what, paper string) {
	d.t.Helper()
	if d.count(".papers[data-paper="+paper+"]") == 0 {
		d.choose("paper", paper)
	}
	printed, err := chromedp.Call(d.tab, page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)})
	must(d.t, err)
	size := map[string]string{"a4": `59[45][\d.]* 84[12]`, "letter": "612 792"}[paper]
	sized := len(regexp.MustCompile(`/MediaBox \[0 0 `+size).FindAll(printed.Data, -1))
	if all := bytes.Count(printed.Data, []byte("/MediaBox")); all != 3 || sized != all {
		d.t.Errorf("%s prints on %d sheets, %d of them %s; want 3", what, all, sized, paper)
	}
}

func TestEachGamePrintsOnThreeSheetsInEveryLanguage(t *testing.T) {
	d := newSite(t, 1).open(phone, "/rules/aeroplane")
	d.press("to-print")
	for _, language := range words.Languages() {
		eval[string](d, `document.cookie = "playfield.language=%s; path=/"`, language)
		if language != "en" {
			d.reload()
		}
		for name, drawn := range map[string]string{"aeroplane": ".aero-field", "football": ".paper-field"} {
			d.follow("/print/" + name)
			d.see(fmt.Sprintf("html[lang|=%s] .paper-board %s", language, drawn))
			// Letter has the less room, and Russian the most to say.
			d.checkPrint(name+" in "+language, "letter")
			if language == "ru" {
				d.checkPrint(name+" in "+language, "a4")
			}
		}
	}
}

func TestAnOwnPitchPrintsWithPiecesThatFitIt(t *testing.T) {
	d := newSite(t, 1).open(phone, "/pitch")
	d.press("rows-more")
	d.press("to-print")
	d.read("label:has([name=pitch]:checked)", "My pitch 1")
	fit := eval[float64](d, `((goal) => document.querySelector(".paper-cut").getBoundingClientRect().width /
		(probe.centre(goal[1]).x - probe.centre(goal[0]).x))(document.querySelectorAll(".paper-board .paper-red"))`)
	if math.Abs(fit-0.9) > 0.03 {
		t.Errorf("a piece is %.2f of the step between fields, want 0.9", fit)
	}
}

// checkFaces compares how far an element is turned, with all that holds it, to some degrees clockwise.
func (d *device) checkFaces(selector string, want int) {
	d.t.Helper()
	d.see(selector)
	got := eval[int](d, `(function turned(element) {
		if (!element) return 0;
		const { rotate, transform } = getComputedStyle(element), { a, b } = new DOMMatrix(transform);
		return Math.round(360 + (parseFloat(rotate) || 0) + Math.atan2(b, a) * 180 / Math.PI + turned(element.parentElement)) %% 360;
	})(document.querySelector(%q))`, selector)
	if got != want {
		d.t.Errorf("on the %s, %s is turned by %d°, want %d°", d.screen.name, selector, got, want)
	}
}

func TestControlsFaceEachPlayerRoundAStillBoard(t *testing.T) {
	d := newSite(t, 1).open(tablet, "/")
	d.arrange("aeroplane", "", "b,b,b,b/b,b,20,40/b,b,b,b/b,b,b,b/yellow", 3)
	d.checkFaces(".action-bar", 0)
	d.use("facing")
	for i, seat := range colours {
		d.checkFaces(".player[data-seat="+seat+"]", 90*i)
	}
	d.checkFaces(".action-bar", 90)
	d.tap(".board [data-seat=yellow][data-plane=b]")
	d.checkFaces(".bubble", 90)
	d.checkFits()

	const boardPlace = `JSON.stringify(document.querySelector(".board").getBoundingClientRect())`
	before := eval[string](d, boardPlace)
	d.tapAeroplaneMove("3:20-23")
	d.see(".action-bar[data-seat=green]")
	d.checkFaces(".action-bar", 180)
	if after := eval[string](d, boardPlace); after != before {
		t.Errorf("the board went from %s to %s", before, after)
	}

	// The switch is remembered for the next match, and a phone does without.
	d.resize(tablet.turned())
	d.checkFits()
	d.openArranged("football", "pitch=junior", "e2,b4,c4,g4,h4/d10,b8,c8,e9,g8/e9/away", 0, func([]match.Event) {})
	d.tap(".board [data-own-goal][data-field=e11]")
	d.checkFaces("dialog", 180)
	d.press("cancel")
	d.checkFits()
	d.resize(phone)
	d.seeNo(".match[data-facing]")
	d.checkFaces(".action-bar", 0)
	d.checkFaces(".players .player[data-seat=away]", 0)
}
