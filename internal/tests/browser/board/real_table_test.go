package board

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/ui/words"
)

func TestARealDieIsEnteredForPeopleAndBotsAndCorrected(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/aeroplane")
	d.Start("die", "real", "first", "first=blue")
	// expect waits until the page has shown a position, and asks for the next number.
	expect := func(seq int, turn, position string) {
		t.Helper()
		d.See(fmt.Sprintf(`.match[data-seq="%d"][data-position=%q] [data-seat=%s] .die-pad[data-due]`, seq, position+"/"+turn, turn))
	}
	correct := func() { d.Tap(browser.Button("correct") + `[aria-disabled="false"]`) }
	const grounded, blueOut, bothOut = "b,b,b,b/-/b,b,b,b/-", "b,b,b,0/-/b,b,b,b/-", "b,b,b,0/-/b,b,b,0/-"
	d.CheckFits()
	d.See(".die-pad:focus")

	// A 2 plays itself as a pass, and is still put right.
	d.Tap(browser.Face(2))
	expect(3, "green", grounded)
	d.Read(".prompt", "for the bot")
	d.Read("[role=log]", "Zip’s turn. Throw the die for the bot.")
	correct()
	expect(4, "blue", grounded)
	browser.Run(d, "typing", chromedp.KeyEvent("5"))
	expect(6, "green", blueOut)
	d.Tap(browser.Face(5))
	expect(8, "blue", bothOut)

	d.Tap(browser.Face(6))
	d.See(".board [data-movable]")
	correct()
	d.See(browser.Face(6) + "[aria-current]")
	d.SeeNo(".board [data-movable]")
	d.Tap(browser.Face(3))
	expect(11, "green", "b,b,b,3/-/b,b,b,0/-")

	d.Use("more")
	d.See(browser.Button("record"))
	if match := d.Match(); !match.RealDice || d.Count(browser.Button("dice")) > 0 {
		t.Errorf("real_dice is %v, or a proof of the dice is offered", match.RealDice)
	}
}

func TestEachGamePrintsOnThreeSheetsInEveryLanguage(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/rules/aeroplane")
	d.Press("to-print")
	for _, language := range words.Languages() {
		browser.Eval[string](d, `document.cookie = "playfield.language=%s; path=/"`, language)
		if language != "en" {
			d.Reload()
		}
		for name, drawn := range map[string]string{"aeroplane": ".aero-field", "football": ".paper-field"} {
			d.Follow("/print/" + name)
			d.See(fmt.Sprintf("html[lang|=%s] .paper-board %s", language, drawn))
			// Letter has the less room, and Russian the most to say.
			d.CheckPrintsOn(name+" in "+language, "letter", 3)
			if language == "ru" {
				d.CheckPrintsOn(name+" in "+language, "a4", 3)
			}
		}
	}
}

func TestAnOwnPitchPrintsWithPiecesThatFitIt(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/pitch")
	d.Press("rows-more")
	d.Press("to-print")
	d.Read("label:has([name=pitch]:checked)", "My pitch 1")
	fit := browser.Eval[float64](d, `((goal) => document.querySelector(".paper-cut").getBoundingClientRect().width /
		(probe.centre(goal[1]).x - probe.centre(goal[0]).x))(document.querySelectorAll(".paper-board .paper-red"))`)
	if math.Abs(fit-0.9) > 0.03 {
		t.Errorf("a piece is %.2f of the step between fields, want 0.9", fit)
	}
}

// checkFaces compares how far an element is turned, with all that holds it, to some degrees clockwise.
func checkFaces(d *browser.Device, selector string, want int) {
	d.T.Helper()
	d.See(selector)
	got := browser.Eval[int](d, `(function turned(element) {
		if (!element) return 0;
		const { rotate, transform } = getComputedStyle(element), { a, b } = new DOMMatrix(transform);
		return Math.round(360 + (parseFloat(rotate) || 0) + Math.atan2(b, a) * 180 / Math.PI + turned(element.parentElement)) %% 360;
	})(document.querySelector(%q))`, selector)
	if got != want {
		d.T.Errorf("on the %s, %s is turned by %d°, want %d°", d.Screen.Name, selector, got, want)
	}
}

func TestControlsFaceEachPlayerRoundAStillBoard(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Tablet, "/")
	d.Arrange("aeroplane", "", "b,b,b,b/b,b,20,40/b,b,b,b/b,b,b,b/yellow", 3)
	checkFaces(d, ".action-bar", 0)
	d.Use("facing")
	for i, seat := range browser.Colours {
		checkFaces(d, ".player[data-seat="+seat+"]", 90*i)
	}
	checkFaces(d, ".action-bar", 90)
	d.Tap(".board [data-seat=yellow][data-plane=b]")
	checkFaces(d, ".bubble", 90)
	d.CheckFits()

	const boardPlace = `JSON.stringify(document.querySelector(".board").getBoundingClientRect())`
	before := browser.Eval[string](d, boardPlace)
	d.TapAeroplaneMove("3:20-23")
	d.See(".action-bar[data-seat=green]")
	checkFaces(d, ".action-bar", 180)
	if after := browser.Eval[string](d, boardPlace); after != before {
		t.Errorf("the board went from %s to %s", before, after)
	}

	// The switch is remembered for the next match, and a phone does without.
	d.Resize(browser.Tablet.Turned())
	d.CheckFits()
	d.OpenArranged("football", "pitch=junior", "e2,b4,c4,g4,h4/d10,b8,c8,e9,g8/e9/away", 0, func([]match.Event) {})
	d.Tap(".board [data-own-goal][data-field=e11]")
	checkFaces(d, "dialog", 180)
	d.Press("cancel")
	d.CheckFits()
	d.Resize(browser.Phone)
	d.SeeNo(".match[data-facing]")
	checkFaces(d, ".action-bar", 0)
	checkFaces(d, ".players .player[data-seat=away]", 0)
}
