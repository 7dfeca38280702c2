package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/tests/check"
)

func slipRecord(name string) string {
	c := slips[name]
	return fmt.Sprintf("[Game %q]\n[Options %q]\n[Position %q]\n[%s \"bot:4\"]\n%s\n", name, c.options, c.position, c.second, c.moves)
}

func (d *device) checkNoteIsWhole() {
	d.t.Helper()
	if cut := eval[int](d, `((note) => note.scrollHeight - note.clientHeight)(document.querySelector(".note-text"))`); cut > 1 {
		d.t.Errorf("%d px of the note at %s are hidden", cut, d.path())
	}
	d.checkDeskFits()
}

func TestAReviewKeepsItsRecordItsPlaceAndTheReadersSide(t *testing.T) {
	d := newSite(t, 1).open(screen{"small phone", 320, 568, true}, "/review")
	d.upload(slipRecord("football"))
	d.see(".review-status[hidden]")
	d.see(".note .better")
	d.checkNoteIsWhole()
	d.see("circle.graph-slip")
	d.press("last")

	other := d.secondTab()
	other.visit("/review")
	other.upload(slipRecord("aeroplane"))
	other.see(".review[data-game=aeroplane]")
	d.toFront()
	d.reload()
	d.see(".review-status[hidden]")
	d.see(".review[data-game=football][data-number='2']")

	d.press("first")
	d.press("explore")
	d.tapOnDesk(":h7")
	d.see(".desk[data-offer][data-position$=away]")
	d.press("play-on")
	d.see("[name=seat][value=home]:checked")
	d.see(`[value="bot:4"]:checked`)
}

func TestAMarkedLineUpIsShownWithTheBetterOne(t *testing.T) {
	d := newSite(t, 1).open(phone, "/review")
	d.upload("[Game \"football\"]\n[Options \"pitch=junior\"]\n[Position \"-/e10,c8,e6,e8,g8/e6/home\"]\n1. =d1,b3,b4,h3,h4\n2. :e1\n")
	d.see(".review[data-number='1'] [data-advice^='=']")
	check.Equal(t, "home's pawns", fmt.Sprint(d.pawns("home")), "[d1 b3 b4 h3 h4]")
}

func TestThePositionEditorKeepsItsSetUpAndOffersTeamsAndOwnPitches(t *testing.T) {
	const position = "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/"
	d := newSite(t, 1).open(phone, "/pitch")
	d.tap("[value=violet]")
	d.tap("[data-field=c11]")
	d.see("[data-faults='0']:not([data-checking])")
	own := "own-" + eval[string](d, `probe.items("pitch/")[0].split("/")[1]`)

	d.follow("/study/football?edit=1&options=pitch=junior&position=" + position + "home")
	d.choose("turn", "away")
	d.choose("pitch", own)
	d.choose("pitch", "junior")
	d.reload()
	d.press("done")
	d.see(".free-play[data-position='" + position + "away']")
	d.press("edit")
	d.choose("pitch", own)
	d.reload()
	d.see("[value=" + own + "]:checked")
	d.press("done")
	d.press("play-on")
	d.start()
	check.Equal(t, "the pitch's name", d.match().Pitch[:16], "name: My pitch 1")

	d.follow("/study/aeroplane?edit=1")
	d.choose("seats", "blue+yellow+green+red")
	d.choose("teams", "on")
	d.reload()
	d.press("done")
	await[bool](d, `location.search.includes("teams=on") && !location.search.includes("edit")`)
}

func TestATeamPuzzleNamesThePartner(t *testing.T) {
	s := newSite(t, 1)
	puzzles := askSite[struct{ Puzzles []puzzle.Puzzle }](s, "puzzles/aeroplane", nil).Puzzles
	team := puzzles[slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return strings.Contains(p.Options, "teams=on") })]
	d := s.open(screen{"small phone", 320, 568, true}, "/puzzles/aeroplane/"+team.ID)
	d.read(".desk[data-offer] .note", "is your partner")
	d.checkNoteIsWhole()
}
