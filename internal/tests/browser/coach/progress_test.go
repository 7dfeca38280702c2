package coach

import (
	"fmt"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestARatedMatchAndItsReviewShowInMyProgress(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.Press("progress")
	d.Read("[data-card=matches]", "No rating yet")
	d.Press("play")
	d.Start("rated", "on")
	d.Read(".player[data-seat=home] .seat-rating", "1200?")
	d.Read(".player[data-seat=away] .seat-rating", "Rating 1200")
	browser.Party{"home": d}.PlayUntil(browser.After(13))
	d.Use("resign")
	d.Tap("dialog " + browser.Button("confirm"))
	d.Read(".rating-change", "Your rating: 915 −285")

	d.Press("review")
	d.See(".review-status[hidden]")
	d.Reload()
	d.See(".review-status[hidden]")
	d.Visit("/progress")
	d.Read("[data-card=matches]", "between 350 and 1480")
	check.Equal(t, "the bots' lines", d.Count("[data-card=matches] .trend-plot path"), 5)
	d.Read("[data-card=reviews]", "Reviewed matches: 1.")
}

func TestOnlyAFirstTryMovesThePuzzleRatingWhichNeedsNoServer(t *testing.T) {
	d := browser.Installed(t)
	d.GoOffline()
	g, err := games.Find("aeroplane")
	browser.Must(t, err)
	puzzles := g.Puzzles().List()
	harder := puzzles[slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return p.Grade == 2 })]

	d.Visit("/puzzles/aeroplane/" + puzzles[0].ID)
	d.See(".desk[data-offer]")
	d.Solve("aeroplane", puzzles[0], false)
	d.See(fmt.Sprintf("%s[href$=%q]", browser.Button("next"), harder.ID))
	d.Press("next")
	d.See(fmt.Sprintf(".desk[data-offer][data-position=%q]", harder.Position))
	d.TapOnDesk(wrongAnswer(d.Site, g, harder))
	d.See(".note[data-tone=wrong]")
	d.Reload()
	d.See(".desk[data-offer]")
	d.Solve("aeroplane", harder, false)

	d.Visit("/progress/aeroplane")
	d.Read("[data-card=puzzles] figcaption", "begins at 1383 and ends at 1154")
}
