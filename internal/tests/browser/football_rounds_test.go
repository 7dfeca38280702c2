package browser

import (
	"testing"

	"github.com/playfield/playfield/internal/live/table"
)

func TestAContestShowsItsRoundsAndIsWonByThem(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football")
	d.write("name-home", "Maximiliana Wolkenstein")
	d.start("length", "rounds=3", "first", "first=home", "who-away", "bot:1")
	d.read(".facts", "Round 1/3 · Maximiliana has 10 turns")
	d.checkFits()

	const boardPlace = `JSON.stringify(document.querySelector(".board").getBoundingClientRect())`
	place := eval[string](d, boardPlace)

	players := party{"home": d}
	players.playUntil(func(view table.View) bool { return view.Score["home"] == 1 })
	d.reload()
	d.read(".facts", "Round 2/3")

	view := players.playUntil(func(table.View) bool {
		if now := eval[string](d, boardPlace); now != place {
			t.Fatalf("under %q the pitch went from %s to %s", eval[string](d, `document.querySelector(".match-head").innerText`), place, now)
		}
		return false
	})
	d.checkResult(view, "You win!")
	d.read(".result .winner", "2 rounds")
	d.read(".moves", "takes the round")

	d.tap(".result " + button("review"))
	d.read(".scoreline", "Round ")
}
