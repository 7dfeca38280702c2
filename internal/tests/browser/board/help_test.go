package board

import (
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestTheCoachHelpsOnlyWhereTheTableAllowsIt(t *testing.T) {
	d, people := sharedPitch(t, browser.Desktop, "pitch", "pitch=junior")
	d.Aim(browser.Button("ready"))
	d.See(browser.Button("hint") + "[hidden]")
	d.See(browser.Button("danger") + "[hidden]")

	d.Follow("/new/football?with=here")
	d.Start("help", "on")
	view := people.PlayUntil(browser.Needs(game.NeedsMove))
	d.See(".board [data-target=kick]")
	d.Tap(browser.Spot(d.Pawns("home")[0]))
	d.See(".board [data-target=run]")
	d.Press("hint")
	d.See(".board [data-advice]")
	d.SeeNo(".board [data-target=run]")
	browser.Await[string](d, `document.querySelector(".prompt .advice")?.textContent`)
	people.PlayUntil(browser.After(view.Seq + 2))
	d.SeeNo(".board [data-advice], .prompt .advice")
	d.Use("resign")
	d.Press("confirm")
	d.See(".result a[href='/review/" + view.ID + "']")
	check.Equal(t, "who took a hint", d.Match().Facts.Hinted, []string{view.Turn})

	// Away has the ball in front of home's open goal.
	d.OpenArranged("football", "pitch=junior", "d2,b4,c4,h4,g4/e10,b8,c8,e3,h8/e3/home", 0, func(log []match.Event) {
		log[0].Setup.Help = true
	})
	d.Press("danger")
	d.See(".board [data-danger]")
	d.Reload()
	d.See(".board [data-danger]")
	d.Press("danger")
	d.SeeNo(".board [data-danger]")

	d.Press("danger")
	d.OpenArranged("aeroplane", "planes=2", "5,15/b,1/b,b/b,b/blue", 2, func(log []match.Event) { log[0].Setup.Help = true })
	d.See(".board .aero-danger")
	d.Press("hint")
	browser.Await[string](d, `document.querySelector(".prompt .advice")?.textContent`)
}
