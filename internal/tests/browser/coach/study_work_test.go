package coach

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

func checkNoteIsWhole(d *browser.Device) {
	d.T.Helper()
	if cut := browser.Eval[int](d, `((note) => note.scrollHeight - note.clientHeight)(document.querySelector(".note-text"))`); cut > 1 {
		d.T.Errorf("%d px of the note at %s are hidden", cut, d.Path())
	}
	checkDeskFits(d)
}

func TestAReviewKeepsItsRecordItsPlaceAndTheReadersSide(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Screen{Name: "small phone", Width: 320, Height: 568, Touch: true}, "/review")
	d.Upload(browser.SlipRecord("football"))
	d.See(".review-status[hidden]")
	d.See(".note .better")
	checkNoteIsWhole(d)
	d.See("circle.graph-slip")
	d.Press("last")

	other := d.SecondTab()
	other.Visit("/review")
	other.Upload(browser.SlipRecord("aeroplane"))
	other.See(".review[data-game=aeroplane]")
	d.ToFront()
	d.Reload()
	d.See(".review-status[hidden]")
	d.See(".review[data-game=football][data-number='2']")

	d.Press("first")
	d.Press("explore")
	d.TapOnDesk(":h7")
	d.See(".desk[data-offer][data-position$=away]")
	d.Press("play-on")
	d.See("[name=seat][value=home]:checked")
	d.See(`[value="bot:4"]:checked`)
}

func TestAMarkedLineUpIsShownWithTheBetterOne(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/review")
	d.Upload("[Game \"football\"]\n[Options \"pitch=junior\"]\n[Position \"-/e10,c8,e6,e8,g8/e6/home\"]\n1. =d1,b3,b4,h3,h4\n2. :e1\n")
	d.See(".review[data-number='1'] [data-advice^='=']")
	check.Equal(t, "home's pawns", fmt.Sprint(d.Pawns("home")), "[d1 b3 b4 h3 h4]")
}

func TestThePositionEditorKeepsItsSetUpAndOffersTeamsAndOwnPitches(t *testing.T) {
	const position = "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/"
	d := browser.NewSite(t, 1).Open(browser.Phone, "/pitch")
	d.Tap("[value=violet]")
	d.Tap("[data-field=c11]")
	d.See("[data-faults='0']:not([data-checking])")
	own := "own-" + browser.Eval[string](d, `probe.items("pitch/")[0].split("/")[1]`)

	d.Follow("/study/football?edit=1&options=pitch=junior&position=" + position + "home")
	d.Choose("turn", "away")
	d.Choose("pitch", own)
	d.Choose("pitch", "junior")
	d.Reload()
	d.Press("done")
	d.See(".free-play[data-position='" + position + "away']")
	d.Press("edit")
	d.Choose("pitch", own)
	d.Reload()
	d.See("[value=" + own + "]:checked")
	d.Press("done")
	d.Press("play-on")
	d.Start()
	check.Equal(t, "the pitch's name", d.Match().Pitch[:16], "name: My pitch 1")

	d.Follow("/study/aeroplane?edit=1")
	d.Choose("seats", "blue+yellow+green+red")
	d.Choose("teams", "on")
	d.Reload()
	d.Press("done")
	browser.Await[bool](d, `location.search.includes("teams=on") && !location.search.includes("edit")`)
}

func TestATeamPuzzleNamesThePartner(t *testing.T) {
	s := browser.NewSite(t, 1)
	puzzles := browser.AskSite[struct{ Puzzles []puzzle.Puzzle }](s, "puzzles/aeroplane", nil).Puzzles
	team := puzzles[slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return strings.Contains(p.Options, "teams=on") })]
	d := s.Open(browser.Screen{Name: "small phone", Width: 320, Height: 568, Touch: true}, "/puzzles/aeroplane/"+team.ID)
	d.Read(".desk[data-offer] .note", "is your partner")
	checkNoteIsWhole(d)
}
