package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
)

func TestTakeBackUndoesTheBotsReplyToo(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football")
	d.start("first", "first=home")
	me := party{"home": d}
	before := me.playUntil(needs(game.NeedsMove))
	later := me.playUntil(after(before.Seq + 2))

	d.use("takeback")
	d.awaitSeqAfter(later.Seq)
	if now := me.playUntil(after(0)); now.Position != before.Position {
		t.Errorf("back at %s, want %s", now.Position, before.Position)
	}
	if listed := d.count(".moves li"); listed != 2 {
		t.Errorf("%d moves are listed, want the 2 line-ups", listed)
	}
}

func TestPauseStopsTheClockAndTheBoard(t *testing.T) {
	d, people := sharedPitch(t, tablet, "length", "minutes=5")
	d.read(".clock.stopped", "5:00")
	people.playUntil(needs(game.NeedsMove))
	d.see(".clock:not(.stopped)")

	d.use("pause")
	d.see(".match[data-state=paused] .clock.stopped")
	d.see("[inert] .board")
	d.reload()
	d.press("resume")
	d.see(".clock:not(.stopped)")
	people.playUntil(after(d.match().Seq + 1))
}

func TestAPauseKeepsAHalfMadeTurnAndBackClosesWhatIsOpen(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.tap("[data-game=football] .lid")
	d.start("first", "first=home")
	match := party{"home": d}.playUntil(needs(game.NeedsMove))
	d.tap(".board [data-cue=receiver], .board [data-cue=ready]")
	d.tap(".board [data-target=run]")
	d.use("pause")
	d.press("resume")
	d.aim(button("undo-run"))

	back := func() { eval[bool](d, "!history.back()") }
	d.press("menu")
	d.see(".drawer.open")
	run(d, "pressing Escape", chromedp.KeyEvent(kb.Escape))
	d.seeNo(".drawer.open")
	d.press("menu")
	d.see(".drawer.open")
	back()
	d.seeNo(".drawer.open")
	d.use("rules")
	d.see("dialog")
	back()
	d.seeNo("dialog")
	d.press("undo-run")
	d.checkDrawing(match)

	d.use("more")
	d.press("close")
	d.seeNo("dialog")
	back()
	d.see(".front")
}

func TestResigningAsksFirstAndLoses(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/aeroplane")
	d.start("first", "first=blue")
	d.use("resign")
	d.press("cancel")
	d.seeNo("dialog")
	if d.match().Result != nil {
		t.Fatal("resigned without a yes")
	}
	d.use("resign")
	d.press("confirm")
	d.read(".result[data-winners=green]", "Blue resigned.")
	d.see(".result li:last-child[data-seat=blue]")
}

func TestASecondTabFollowsAndPlays(t *testing.T) {
	first, _ := sharedAirfield(t, desktop)
	second := first.secondTab()
	match := party{"blue": first, "green": second}.playUntil(func(match table.View) bool {
		return match.Seq > 12 && match.Needs == game.NeedsRoll
	})
	for _, tab := range []*device{first, second} {
		tab.offers(match)
		tab.checkDrawing(match)
	}
}

func TestTheFrontPageKeepsAMatchUntilItIsRemoved(t *testing.T) {
	d, people := sharedPitch(t, phone, "pitch", "pitch=junior")
	match := people.playUntil(needs(game.NeedsMove))
	d.site.restart()
	d.visit("/")
	d.tap("[data-list=mine] a")
	d.offers(match)
	d.checkDrawing(match)

	d.press("home")
	d.press("remove")
	d.press("confirm")
	d.seeNo("[data-list=mine] a")
	d.flaky.Store(true) // The browser logs the 404.
	d.visit("/m/" + match.ID)
	d.read(".message", "There is no such match")
}

func TestTheRulesPagesHaveEveryRule(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	for name, rules := range map[string]int{"football": 17, "aeroplane": 14} {
		d.press("more")
		d.press("rules-" + name)
		for number := 1; number <= rules; number++ {
			d.see(fmt.Sprintf("[data-rule='%d'] :is(.printed, .ruling)", number))
		}
		if diagrams := d.count(".rule figure svg"); diagrams < rules/2 {
			t.Errorf("%s has %d diagrams", name, diagrams)
		}
		if eval[bool](d, "document.documentElement.scrollWidth > innerWidth") {
			t.Errorf("the rules of %s are wider than a phone", name)
		}
		d.press("home")
	}
}

func TestAnimatedMovesEndWhereTheServerSays(t *testing.T) {
	d := newSite(t, 1).open(desktop, "/")
	d.animate()
	d.follow("/new/football")
	d.start("pitch", "pitch=junior", "length", "goals=1", "who-away", "bot:1")
	party{"home": d}.playUntil(after(10))

	d.follow("/new/aeroplane")
	d.start("takeoff", "takeoff=246")
	party{"blue": d}.playUntil(after(30))
}
