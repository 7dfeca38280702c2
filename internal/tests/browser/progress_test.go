package browser

import (
	"fmt"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestARatedMatchAndItsReviewShowInMyProgress(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.press("progress")
	d.read("[data-card=matches]", "No rating yet")
	d.press("play")
	d.start("rated", "on")
	d.read(".player[data-seat=home] .seat-rating", "1200?")
	d.read(".player[data-seat=away] .seat-rating", "Rating 1200")
	party{"home": d}.playUntil(after(13))
	d.use("resign")
	d.tap("dialog " + button("confirm"))
	d.read(".rating-change", "Your rating: 915 −285")

	d.press("review")
	d.see(".review-status[hidden]")
	d.reload()
	d.see(".review-status[hidden]")
	d.visit("/progress")
	d.read("[data-card=matches]", "between 350 and 1480")
	check.Equal(t, "the bots' lines", d.count("[data-card=matches] .trend-plot path"), 5)
	d.read("[data-card=reviews]", "Reviewed matches: 1.")
}

func TestOnlyAFirstTryMovesThePuzzleRatingWhichNeedsNoServer(t *testing.T) {
	d := installed(t)
	d.goOffline()
	g, err := games.Find("aeroplane")
	must(t, err)
	puzzles := g.Puzzles().List()
	harder := puzzles[slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return p.Grade == 2 })]

	d.visit("/puzzles/aeroplane/" + puzzles[0].ID)
	d.see(".desk[data-offer]")
	d.solve("aeroplane", puzzles[0], false)
	d.see(fmt.Sprintf("%s[href$=%q]", button("next"), harder.ID))
	d.press("next")
	d.see(fmt.Sprintf(".desk[data-offer][data-position=%q]", harder.Position))
	d.tapOnDesk(d.site.wrongAnswer(g, harder))
	d.see(".note[data-tone=wrong]")
	d.reload()
	d.see(".desk[data-offer]")
	d.solve("aeroplane", harder, false)

	d.visit("/progress/aeroplane")
	d.read("[data-card=puzzles] figcaption", "begins at 1383 and ends at 1154")
}
