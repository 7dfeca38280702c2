package board

import (
	"testing"

	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/tests/browser"
)

func TestAContestShowsItsRoundsAndIsWonByThem(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football")
	d.Write("name-home", "Maximiliana Wolkenstein")
	d.Start("length", "rounds=3", "first", "first=home", "who-away", "bot:1")
	d.Read(".facts", "Round 1/3 · Maximiliana has 10 turns")
	d.CheckFits()

	const boardPlace = `JSON.stringify(document.querySelector(".board").getBoundingClientRect())`
	place := browser.Eval[string](d, boardPlace)

	players := browser.Party{"home": d}
	players.PlayUntil(func(view table.View) bool { return view.Score["home"] == 1 })
	d.Reload()
	d.Read(".facts", "Round 2/3")

	view := players.PlayUntil(func(table.View) bool {
		if now := browser.Eval[string](d, boardPlace); now != place {
			t.Fatalf("under %q the pitch went from %s to %s", browser.Eval[string](d, `document.querySelector(".match-head").innerText`), place, now)
		}
		return false
	})
	checkResult(d, view, "You win!")
	d.Read(".result .winner", "2 rounds")
	d.Read(".moves", "takes the round")

	d.Tap(".result " + browser.Button("review"))
	d.Read(".scoreline", "Round ")
}
