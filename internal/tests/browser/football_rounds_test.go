package browser

import (
	"testing"

	"github.com/playfield/playfield/internal/live/table"
)

func TestAContestShowsItsRoundsAndIsWonByThem(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football")
	d.start("length", "rounds=3", "first", "first=home", "who-away", "bot:1")
	d.read(".facts", "Round 1/3 · Orange has 10 turns")
	d.checkFits()

	players := party{"home": d}
	players.playUntil(func(view table.View) bool { return view.Score["home"] == 1 })
	d.reload()
	d.read(".facts", "Round 2/3")

	view := players.playToEnd()
	d.checkResult(view, "You win!")
	d.read(".result .winner", "2 rounds")
	d.read(".moves", "takes the round")

	d.tap(".result " + button("review"))
	d.read(".scoreline", "Round ")
}
