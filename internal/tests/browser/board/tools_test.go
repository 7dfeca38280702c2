package board

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/tests/browser"
)

func TestTakeBackUndoesTheBotsReplyToo(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football")
	d.Start("first", "first=home")
	me := browser.Party{"home": d}
	before := me.PlayUntil(browser.Needs(game.NeedsMove))
	later := me.PlayUntil(browser.After(before.Seq + 2))

	d.Use("takeback")
	d.AwaitSeqAfter(later.Seq)
	if now := me.PlayUntil(browser.After(0)); now.Position != before.Position {
		t.Errorf("back at %s, want %s", now.Position, before.Position)
	}
	if listed := d.Count(".moves li"); listed != 2 {
		t.Errorf("%d moves are listed, want the 2 line-ups", listed)
	}
}

func TestPauseStopsTheClockAndTheBoard(t *testing.T) {
	d, people := sharedPitch(t, browser.Tablet, "length", "minutes=5")
	d.Read(".clock.stopped", "5:00")
	people.PlayUntil(browser.Needs(game.NeedsMove))
	d.See(".clock:not(.stopped)")

	d.Use("pause")
	d.See(".match[data-state=paused] .clock.stopped")
	d.See("[inert] .board")
	d.Reload()
	d.Press("resume")
	d.See(".clock:not(.stopped)")
	people.PlayUntil(browser.After(d.Match().Seq + 1))
}

func TestAPauseKeepsAHalfMadeTurnAndBackClosesWhatIsOpen(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.Tap("[data-game=football] .lid")
	d.Start("first", "first=home")
	match := browser.Party{"home": d}.PlayUntil(browser.Needs(game.NeedsMove))
	d.Tap(".board [data-cue=receiver], .board [data-cue=ready]")
	d.Tap(".board [data-target=run]")
	d.Use("pause")
	d.Press("resume")
	d.Aim(browser.Button("undo-run"))

	back := func() { browser.Eval[bool](d, "!history.back()") }
	d.Press("menu")
	d.See(".drawer.open")
	browser.Run(d, "pressing Escape", chromedp.KeyEvent(kb.Escape))
	d.SeeNo(".drawer.open")
	d.Press("menu")
	d.See(".drawer.open")
	back()
	d.SeeNo(".drawer.open")
	d.Use("rules")
	d.See("dialog")
	back()
	d.SeeNo("dialog")
	d.Press("undo-run")
	d.CheckDrawing(match)

	d.Use("more")
	d.Press("close")
	d.SeeNo("dialog")
	back()
	d.See(".front")
}

func TestResigningAsksFirstAndLoses(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/aeroplane")
	d.Start("first", "first=blue")
	d.Use("resign")
	d.Press("cancel")
	d.SeeNo("dialog")
	if d.Match().Result != nil {
		t.Fatal("resigned without a yes")
	}
	d.Use("resign")
	d.Press("confirm")
	d.Read(".result[data-winners=green]", "Blue resigned.")
	d.See(".result li:last-child[data-seat=blue]")
}

func TestASecondTabFollowsAndPlays(t *testing.T) {
	first, _ := browser.SharedAirfield(t, browser.Desktop)
	second := first.SecondTab()
	match := browser.Party{"blue": first, "green": second}.PlayUntil(func(match table.View) bool {
		return match.Seq > 12 && match.Needs == game.NeedsRoll
	})
	for _, tab := range []*browser.Device{first, second} {
		tab.Offers(match)
		tab.CheckDrawing(match)
	}
}

func TestTheFrontPageKeepsAMatchUntilItIsRemoved(t *testing.T) {
	d, people := sharedPitch(t, browser.Phone, "pitch", "pitch=junior")
	match := people.PlayUntil(browser.Needs(game.NeedsMove))
	d.Site.Restart()
	d.Visit("/")
	d.Tap("[data-list=mine] a")
	d.Offers(match)
	d.CheckDrawing(match)

	d.Press("home")
	d.Press("remove")
	d.Press("confirm")
	d.SeeNo("[data-list=mine] a")
	d.Flaky.Store(true) // The browser logs the 404.
	d.Visit("/m/" + match.ID)
	d.Read(".message", "There is no such match")
}

func TestTheRulesPagesHaveEveryRule(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	for name, rules := range map[string]int{"football": 17, "aeroplane": 14} {
		d.Press("more")
		d.Press("rules-" + name)
		for number := 1; number <= rules; number++ {
			d.See(fmt.Sprintf("[data-rule='%d'] :is(.printed, .ruling)", number))
		}
		if diagrams := d.Count(".rule figure svg"); diagrams < rules/2 {
			t.Errorf("%s has %d diagrams", name, diagrams)
		}
		if browser.Eval[bool](d, "document.documentElement.scrollWidth > innerWidth") {
			t.Errorf("the rules of %s are wider than a phone", name)
		}
		d.Press("home")
	}
}

func TestAnimatedMovesEndWhereTheServerSays(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Desktop, "/")
	d.Animate()
	d.Follow("/new/football")
	d.Start("pitch", "pitch=junior", "length", "goals=1", "who-away", "bot:1")
	browser.Party{"home": d}.PlayUntil(browser.After(10))

	d.Follow("/new/aeroplane")
	d.Start("takeoff", "takeoff=246")
	browser.Party{"blue": d}.PlayUntil(browser.After(30))
}
