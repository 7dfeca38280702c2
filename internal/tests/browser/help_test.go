package browser

import (
	"testing"

	"github.com/playfield/playfield/internal/play/match"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestTheCoachHelpsOnlyWhereTheTableAllowsIt(t *testing.T) {
	d, people := sharedPitch(t, desktop, "pitch", "pitch=junior")
	d.aim(button("ready"))
	d.see(button("hint") + "[hidden]")
	d.see(button("danger") + "[hidden]")

	d.follow("/new/football?with=here")
	d.start("help", "on")
	view := people.playUntil(needs(game.NeedsMove))
	d.see(".board [data-target=kick]")
	d.tap(spot(d.pawns("home")[0]))
	d.see(".board [data-target=run]")
	d.press("hint")
	d.see(".board [data-advice]")
	d.seeNo(".board [data-target=run]")
	await[string](d, `document.querySelector(".prompt .advice")?.textContent`)
	people.playUntil(after(view.Seq + 2))
	d.seeNo(".board [data-advice], .prompt .advice")
	d.use("resign")
	d.press("confirm")
	d.see(".result a[href='/review/" + view.ID + "']")
	check.Equal(t, "who took a hint", d.match().Facts.Hinted, []string{view.Turn})

	// Away has the ball in front of home's open goal.
	d.openArranged("football", "pitch=junior", "d2,b4,c4,h4,g4/e10,b8,c8,e3,h8/e3/home", 0, func(log []match.Event) {
		log[0].Setup.Help = true
	})
	d.press("danger")
	d.see(".board [data-danger]")
	d.reload()
	d.see(".board [data-danger]")
	d.press("danger")
	d.seeNo(".board [data-danger]")

	d.press("danger")
	d.openArranged("aeroplane", "planes=2", "5,15/b,1/b,b/b,b/blue", 2, func(log []match.Event) { log[0].Setup.Help = true })
	d.see(".board .aero-danger")
	d.press("hint")
	await[string](d, `document.querySelector(".prompt .advice")?.textContent`)
}
