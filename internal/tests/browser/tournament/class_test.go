package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

// class is a tournament with its teacher at the desk.
type class struct {
	*browser.Site
	id      string
	teacher *browser.Device
}

func newClass(t *testing.T, answers ...string) class {
	t.Helper()
	s := browser.NewSite(t, 1)
	teacher := s.Open(browser.Phone, "/")
	teacher.Press("tournament")
	return class{s, teacher.Organise(answers...), teacher}
}

func (c class) child(on browser.Screen, name, picture string) *browser.Device {
	c.T.Helper()
	d := c.Open(on, "/t/"+c.id)
	d.Enter(name, picture)
	d.Read(".member", name)
	return d
}

// tableOf returns an entrant's table in the latest round that has begun, and their place in its turn order.
func (c class) tableOf(name string) (tournament.TableView, int) {
	c.T.Helper()
	view := c.Tournament(c.id)
	id := view.Entrants[slices.IndexFunc(view.Entrants, func(e tournament.Entrant) bool { return e.Name == name })].ID
	for _, round := range view.Rounds {
		for _, at := range round.Tables {
			i := slices.IndexFunc(at.Sides, func(s tournament.SideView) bool { return slices.Contains(s.Entrants, id) })
			if round.Number == view.Round && i >= 0 {
				return at, i
			}
		}
	}
	c.T.Fatalf("%s has no table", name)
	return tournament.TableView{}, 0
}

// isTakenTo waits until a device shows an entrant's match as that entrant, and returns their seat.
func (c class) isTakenTo(d *browser.Device, name string) string {
	c.T.Helper()
	at, i := c.tableOf(name)
	browser.Await[bool](d, "location.pathname == %q", "/m/"+at.Match)
	d.Read(fmt.Sprintf(".player[data-seat=%s]", at.Sides[i].Seats[0]), "You")
	return at.Sides[i].Seats[0]
}

func (c class) enterWin(name, effect string) {
	c.T.Helper()
	at, i := c.tableOf(name)
	c.teacher.Press(fmt.Sprintf("result-%d-%d", at.Round, at.Number))
	c.teacher.See(fmt.Sprintf("[data-effect=%s]", effect))
	c.teacher.Choose("outcome", []string{"1,2", "2,1"}[i])
	c.teacher.Save()
}

func (c class) nextRound(round int) {
	c.T.Helper()
	c.teacher.Press("next")
	c.teacher.See(fmt.Sprintf(`[data-status=playing] [data-table^="%d."]`, round))
}

// leaveSite goes to an address at which none of the site's scripts run.
func leaveSite(d *browser.Device) {
	// The browser asks in vain for that address's icon.
	d.Flaky.Store(true)
	d.Visit("/api/v1/games")
}

func TestAClassPlaysFromTheCodeToThePodium(t *testing.T) {
	c := newClass(t, "format", "knockout")
	code := browser.Await[string](c.teacher, `document.querySelector("[data-code]")?.dataset.code`)
	children := map[string]*browser.Device{}
	for _, child := range [][2]string{{"Ada", "fox"}, {"Bo", "owl"}, {"Cy", "cat"}, {"Di", "frog"}} {
		d := c.Open(browser.Phone, "/")
		d.Flaky.Store(child[0] == "Di")
		d.Change(func() { d.BlockSockets = child[0] == "Di" })
		d.Write("code", code+kb.Enter)
		d.Enter(child[0], child[1])
		d.See(".member[data-state=entered] " + browser.Portrait(child[1]))
		c.teacher.Hear("New on the list: " + child[0])
		children[child[0]] = d
	}
	c.teacher.Press("start")
	c.teacher.See("[data-status=playing]")

	tables := map[string]browser.Party{}
	names := map[*browser.Device]string{}
	for name, d := range children {
		seat := c.isTakenTo(d, name)
		d.Read(".round-strip", "Semi-finals")
		if tables[d.MatchID()] == nil {
			tables[d.MatchID()] = browser.Party{}
		}
		tables[d.MatchID()][seat], names[d] = d, name
	}
	var winners, losers []string
	for _, people := range tables {
		people["home"].See(".match:not([data-state=waiting])")
		people.PlayUntil(func(view table.View) bool { return view.Turn == "away" })
		people["away"].Resign()
		winners, losers = append(winners, names[people["home"]]), append(losers, names[people["away"]])
	}

	c.teacher.See("[data-status=break]")
	c.teacher.Press("extend")
	c.teacher.Read(".time-to-go", "2:")

	// The next match opens from a result card, from another's match, from the front page, and in a site opened anew.
	children[winners[0]].Read(".result", "Your next match will open by itself")
	children[winners[1]].Press("tournament-primary")
	children[winners[1]].See(".member[data-state=won]")
	children[winners[1]].Tap(`.table-card:not([aria-current]) [data-action^="watch-"]`)
	children[winners[1]].Read(".result", winners[0])
	children[losers[0]].Follow("/")
	children[losers[0]].Read("[data-list=tournaments]", "Round 1")
	leaveSite(children[losers[1]])
	c.nextRound(2)
	children[losers[1]].Visit("/")
	for name, d := range children {
		c.isTakenTo(d, name)
	}

	c.teacher.Press("pause")
	children[winners[0]].Read(".pause", "The organiser has paused")
	c.teacher.Read(browser.Button("pause"), "Go on")
	c.teacher.Press("pause")
	children[winners[0]].SeeNo(".pause")
	c.enterWin(losers[0], "ends-match")
	children[winners[1]].Resign()

	for rank, name := range []string{winners[0], winners[1], losers[0]} {
		for _, d := range []*browser.Device{c.teacher, children[name]} {
			d.Read(fmt.Sprintf(`.podium [data-rank="%d"]`, rank+1), name)
		}
	}
	children[winners[0]].Read(".member", "First place!")
	children[losers[1]].Read(".member", "Place 4 of 4")
	csv := browser.Resolve[string](c.teacher, `fetch(document.querySelector(%q).href).then((answer) => answer.text())`, browser.Button("csv"))
	check.Equal(t, "the winner is in the first line of results", strings.Contains(strings.Split(csv, "\n")[1], winners[0]), true)
}

func TestTwoChildrenAtATabletTakeTurns(t *testing.T) {
	c := newClass(t)
	tablet := c.child(browser.Tablet, "Ada", "fox")
	tablet.Press("one-more")
	tablet.Enter("Bo", "owl")
	tablet.Read(".member", "Bo")
	c.teacher.Read(".entrant-list", "On the same device: Ada")
	c.teacher.AddToList("")
	c.teacher.AddToList("")
	c.teacher.Choose("format", "round-robin")
	c.teacher.Press("start")
	c.teacher.See("[data-status=playing]")

	met := map[bool]bool{}
	for round := 1; ; round++ {
		ada, _ := c.tableOf("Ada")
		bo, _ := c.tableOf("Bo")
		met[ada.Match == bo.Match] = true
		// Bots answer at once, and still each child's turn is followed by the other's.
		var order []string
		for len(order) < 3 {
			name := browser.Await[string](tablet, `[%q, %q].includes(location.pathname.slice(3)) && !document.querySelector(".passing") &&
				document.querySelector(".match[data-state=offer] .round-strip bdi")?.textContent`, ada.Match, bo.Match)
			view := tablet.Match()
			check.Equal(t, "who is named", name, view.Players[view.Turn].Name)
			tablet.TakeTurn(view)
			order = append(order, name)
			browser.Await[bool](tablet, `!location.pathname.endsWith(%q) || document.querySelector(".match")?.dataset.seq > %d`, view.ID, view.Seq)
		}
		check.Equal(t, fmt.Sprint(order, " alternate"), order[0] != order[1] && order[1] != order[2], true)
		if len(met) == 2 {
			return
		}
		c.teacher.Press("bell")
		c.teacher.Press("confirm")
		c.nextRound(round + 1)
	}
}

func TestAChildGoesOnFromAnotherDevice(t *testing.T) {
	c := newClass(t, "game", "aeroplane")
	flat, bo := c.child(browser.Phone, "Ada", "fox"), c.child(browser.Phone, "Bo", "owl")
	c.teacher.Press("start")
	c.teacher.See("[data-status=playing]")
	c.isTakenTo(flat, "Ada")
	bo.See(".match:not([data-state=waiting])")
	leaveSite(flat)

	spare := c.Open(browser.Phone, "/t/"+c.id)
	spare.Press("was-playing")
	spare.Tap("dialog " + browser.Portrait("fox"))
	spare.See(".member[data-state=claiming]")
	spare.Reload()
	spare.See(".member[data-state=claiming]")
	c.teacher.Read(browser.Panel("claims"), "“Ada” from another device")
	c.teacher.Tap(`[data-action^="confirm-"]`)
	seat := c.isTakenTo(spare, "Ada")

	spare.Press("tournament-round")
	spare.Tap(`[data-action^="leave-"]`)
	spare.Press("confirm")
	bo.Read(".podium [data-rank='1']", "Bo")
	at, _ := c.tableOf("Ada")
	played := browser.Get[table.View](c.Site, at.Match)
	check.Equal(t, "the leaver has lost", played.Status == match.StatusOver && !slices.Contains(played.Result.Winners, seat), true)
}

func TestALateChildTakesABotsPlace(t *testing.T) {
	c := newClass(t, "format", "knockout")
	ada := c.child(browser.Phone, "Ada", "fox")
	c.teacher.AddToList("")
	c.teacher.Press("start")
	ada.See(".round-strip")

	late := c.Open(browser.Phone, "/t/"+c.id)
	late.Flaky.Store(true)
	late.Enter("Cy", "owl")
	late.Tap("dialog [data-entrant]")
	c.teacher.Read(browser.Panel("claims"), "Cy wants to take the place")
	c.teacher.Tap(`[data-action^="dismiss-"]`)
	late.Read(".fault", "The organiser has not agreed")
	late.Press("person")
	late.Tap("dialog [data-entrant]")
	c.teacher.Tap(`[data-action^="confirm-"]`)
	ada.Read(".players", "Cy")
	c.isTakenTo(late, "Cy")
}

func TestAnOrganiserPlaysInALeagueAndCorrectsAResult(t *testing.T) {
	c := newClass(t, "pace", "days")
	c.teacher.Press("play-too")
	c.teacher.Enter("Ms Lis", "fox")
	c.teacher.See(".member[data-state=entered]")
	c.teacher.AddToList("Ada")
	c.teacher.Press("start")
	c.teacher.Read(".member[data-state=cardboard]", "Ada")
	c.teacher.Read(".time-to-go", "days")

	c.teacher.Press("result-1-1")
	c.teacher.Press("save")
	c.teacher.Read("dialog .fault", "Say first how it ended")
	c.teacher.Press("close")
	c.enterWin("Ms Lis", "standings")
	c.teacher.Read(".podium [data-rank='1']", "Ms Lis")
	c.enterWin("Ada", "standings")
	c.teacher.Read(".podium [data-rank='1']", "Ada")
	c.teacher.Read(".member", "Place 2 of 2")
}

func TestJoiningKeepsWhatIsTypedAndAsksAboutATakenName(t *testing.T) {
	c := newClass(t)
	late := c.Open(browser.Phone, "/t/"+c.id)
	late.Write("entrant-name", "A")
	c.child(browser.Phone, "Ada", "fox")
	late.Read(browser.Panel("entrants"), "Ada")
	late.Keys("da")
	late.Reload()
	late.Flaky.Store(true)
	late.Press("enter")
	late.Read("dialog", "Ada is on the list. Is that you?")
	late.Press("other")
	late.SeeNo("dialog")
	late.Keys(kb.End + " K" + kb.Enter)
	late.Hear("Ada K", "You’re in!")

	c.teacher.Press("entrant-2")
	c.teacher.Write("entrant-name", kb.End+"owal")
	c.teacher.Save()
	late.Read(".member", "Ada Kowal")
	c.teacher.See(browser.Button("entrant-2") + ":focus")
	c.teacher.Press("entrant-2")
	c.teacher.Press("remove")
	c.teacher.Press("confirm")
	late.Tap(browser.Panel("entering") + " " + browser.Button("person"))
	c.teacher.Read(".entrant-list", "Ada K")
}
