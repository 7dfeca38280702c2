package online

import (
	"fmt"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

// wallProbe hands the test the wall's timer for paging, its sockets and its wake locks.
const wallProbe = `
	const every = setInterval;
	window.setInterval = (act, ms) => ms === 10000 ? (window.turnPage = act, 0) : every(act, ms);
	window.sockets = [];
	window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };
	window.locks = 0;
	navigator.wakeLock = {request: async () => (locks++, {release: () => locks--})};`

func numbered(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprintf("Child %03d", i+1))
	}
	return names
}

func openWall(s *browser.Site, o *browser.Organiser) *browser.Device {
	d := s.Open(browser.OldProjector, "/")
	d.BeforeLoading(wallProbe)
	d.Visit(o.Path + "/wall")
	return d
}

// overPages turns the wall's pages, and returns the texts that were wholly on the screen, each once and sorted.
func overPages(d *browser.Device, turns int, selector string) []string {
	d.T.Helper()
	seen := browser.Eval[[]string](d, `Array.from({length: %d}, () => (turnPage(), [...document.querySelectorAll(%q)]
		.filter((each) => each.checkVisibility() && each.getBoundingClientRect().bottom <= innerHeight).map((each) => each.textContent))).flat()`, turns, selector)
	slices.Sort(seen)
	return slices.Compact(seen)
}

func TestTheWallFollowsATournamentThroughARestartWithoutATouch(t *testing.T) {
	s := browser.NewSite(t, 1)
	o := s.Organise(tournament.Request{Game: "aeroplane", Format: "swiss", Rounds: 2})
	d, names := openWall(s, o), numbered(40)
	code := fmt.Sprintf("[data-code=%q]", o.View().Code)
	d.See("main " + code)
	d.See("main .qr path")
	o.Admit(names...)
	d.Read("[data-sheet=arrivals] li", "Child 040")
	check.Equal(t, "the arrivals", overPages(d, 2, "[data-sheet=arrivals] bdi"), names)

	o.Do(tournament.Action{Action: tournament.Start})
	d.See(".wall-board .board")
	d.See("header " + code)
	check.Equal(t, "the tables whose boards get a turn", len(overPages(d, 10, ".wall-board h2 span")), 20)
	browser.Await[bool](d, `document.querySelectorAll(".wall-board .board").length === 2 && sockets.filter((s) => s.readyState < 2).length === 3`)

	d.Flaky.Store(true)
	d.GoOffline()
	d.Read(".wall-time", "Reconnecting")
	s.Restart()
	d.Mend()
	first := o.OpenTables()[0]
	board := fmt.Sprintf("[data-match=%q]", first.Match)
	d.Read(board+" h2", "Not started")
	o.Play(first, 6)
	d.See(board + " li[data-marked]")
	d.Read(".wall-time", "To the bell")
	renamed := first.Sides[0].Entrants[0]
	o.Do(tournament.Action{Action: "rename", Entrant: renamed, Name: "Child 041"})
	d.Read(board+" ul", "Child 041")
	names = append(slices.Delete(names, renamed-1, renamed), "Child 041")

	o.EndRound()
	d.See("[data-status=break]")
	check.Equal(t, "the standings", overPages(d, 3, "[data-sheet=standings] bdi"), names)
	o.Do(tournament.Action{Action: "next"})
	o.Finish()
	d.Read(".podium [data-rank='1']", "Child 0")
	check.Equal(t, "the wake locks", browser.Eval[int](d, "locks"), 1)
	d.Follow(o.Path + "/diplomas")
	browser.Await[bool](d, "locks === 0 && sockets.every((s) => s.readyState > 1)")
}

func TestALargeBracketTakesTurnsOnTheWall(t *testing.T) {
	s := browser.NewSite(t, 1)
	o := s.Organise(tournament.Request{Game: "football", Format: "knockout"})
	names := numbered(70)
	o.Admit(names...)
	o.Do(tournament.Action{Action: tournament.Start})
	o.EndRound()
	o.Do(tournament.Action{Action: "pause"})
	d := openWall(s, o)
	for _, screen := range []browser.Screen{browser.OldProjector, browser.Projector} {
		d.Resize(screen)
		d.See(".bracket")
		check.Equal(t, "the bracket on the "+screen.Name, overPages(d, 8, ".bracket [data-round='1'] bdi"), names)
	}
}

func TestEachPersonGetsADiplomaOnOneSheet(t *testing.T) {
	s := browser.NewSite(t, 1)
	o := s.Organise(tournament.Request{Name: "<b>Cup</b>", Game: "football", Format: "round-robin"})
	o.Admit(numbered(5)...)
	o.Do(tournament.Action{Action: "add", Level: 1})
	o.Do(tournament.Action{Action: "remove", Entrant: 5})
	o.Do(tournament.Action{Action: tournament.Start})
	d := s.Open(browser.Phone, o.Path+"/diplomas")
	texts := func(selector string) []string {
		return browser.Eval[[]string](d, `[...document.querySelectorAll(%q)].map((each) => each.textContent)`, selector)
	}
	d.Read(".fault", "not over")
	check.Equal(t, "the reasons before the end", slices.Compact(texts(".diploma-reason")), []string{"for taking part"})

	o.Finish()
	d.Reload()
	d.See("[name=who]")
	check.Equal(t, "the names", texts(".diploma-name"), numbered(4))
	check.Equal(t, "the reasons", texts(".diploma-reason"), []string{"for first place", "for second place", "for third place", "for taking part"})
	check.Equal(t, "the tournament", texts(".diploma-event")[0], "<b>Cup</b>")
	d.CheckPrintsOn("the class", "a4", 4)
	d.Choose("who", "podium")
	d.CheckPrintsOn("the podium", "letter", 3)
}
