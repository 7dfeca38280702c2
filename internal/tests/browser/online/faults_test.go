package online

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanegame"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

func TestTheTurnPassesWhenNoMoveIsPossible(t *testing.T) {
	d, people := browser.SharedAirfield(t, browser.Phone)
	isPass := aeroplanegame.Game{}.IsPass
	view := people.PlayUntil(func(table.View) bool {
		return slices.ContainsFunc(d.Events(match.Moved), func(e match.Event) bool { return isPass(e.Move) })
	})
	moves := d.Events(match.Moved)
	if pass := moves[len(moves)-1]; !isPass(pass.Move) || pass.Seat == view.Turn {
		t.Fatalf("after %s by %s, %s is in turn", pass.Move, pass.Seat, view.Turn)
	}
	d.See(fmt.Sprintf(".player.in-turn[data-seat=%s]", view.Turn))
}

func TestTappingTheDieWhenAMoveIsDueDoesNotRollAgain(t *testing.T) {
	d, people := browser.SharedAirfield(t, browser.Phone)
	match := people.PlayUntil(browser.Needs(game.NeedsMove))
	d.See("[data-due=move]")
	d.Press("roll")
	d.See(".bubble")
	d.Reload()
	d.See(fmt.Sprintf("%s[data-face='%d']", browser.Button("roll"), match.Roll))
	if now := d.Match(); now.Seq != match.Seq || now.Roll != match.Roll {
		t.Errorf("roll %d at seq %d became %d at seq %d", match.Roll, match.Seq, now.Roll, now.Seq)
	}
}

func TestADoubleTapPlaysOnce(t *testing.T) {
	t.Run("on the die", func(t *testing.T) {
		d, people := browser.SharedAirfield(t, browser.Phone)
		view := people.PlayUntil(browser.Needs(game.NeedsRoll))
		for taps := 1; taps <= 3; taps++ {
			d.TapAt(d.Aim(browser.Button("roll")), 2)
			d.AwaitSeqAfter(view.Seq)
			view = people.PlayUntil(browser.Needs(game.NeedsRoll))
			if rolls := len(d.Events(match.Rolled)); rolls != taps {
				t.Fatalf("%d double taps made %d rolls", taps, rolls)
			}
		}
	})
	t.Run("on a line-up", func(t *testing.T) {
		d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football?with=here")
		d.Start("first", "first=home")
		d.TapAt(d.Aim(browser.Button("ready")), 2)
		d.See(".action-bar[data-seat=away] " + browser.Button("ready") + ":enabled")
		if lineUps := len(d.Events(match.Moved)); lineUps != 1 {
			t.Errorf("a double tap accepted %d line-ups", lineUps)
		}
	})
}

// Every stop of every match in these tests compares the planes with the fields
// that they are drawn on. That is worth as much as the fields are right.
func TestTheDrawnBoardIsThePathTaken(t *testing.T) {
	d, _ := browser.SharedAirfield(t, browser.Desktop, "who-yellow", "me", "who-red", "me")
	selector := func(seat string, step int) string {
		var ring int
		if _, err := fmt.Sscanf(browser.FieldOf(seat, step), "ring %d", &ring); err == nil {
			return fmt.Sprintf(".board [data-ring='%d']", ring)
		}
		return fmt.Sprintf(".board [data-seat=%s][data-step='%d']", seat, step)
	}
	for _, seat := range browser.Colours {
		for step := 1; step <= 56; step++ {
			from, to := selector(seat, step-1), selector(seat, step)
			// No field is more than 2 of the board's 17 units from the next.
			units := browser.Eval[float64](d, `((a, b) => Math.hypot(a.x - b.x, a.y - b.y))(...[%q, %q].map((s) => probe.centre(document.querySelector(s))))
				/ document.querySelector(".board").getScreenCTM().a`, from, to)
			if units < 0.5 || units > 2 {
				t.Errorf("%s's steps %d and %d are drawn %.2f units apart", seat, step-1, step, units)
			}
			if own := d.Count(to+"[data-seat="+seat+"]") == 1; own != (step > 50 || step%4 == 2) {
				t.Errorf("%s's step %d is drawn in its own colour: %t", seat, step, own)
			}
		}
	}
}

func TestTurningThePhoneKeepsTheGame(t *testing.T) {
	t.Run("football, in the middle of a turn", func(t *testing.T) {
		d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football?with=here")
		d.Start("first", "first=home")
		match := browser.Party{"home": d, "away": d}.PlayUntil(browser.Needs(game.NeedsMove))
		d.Tap(".board [data-cue=receiver], .board [data-cue=ready]")
		d.Tap(".board [data-target=run]")
		d.See(browser.Button("undo-run"))

		d.Resize(browser.Phone.Turned())
		d.CheckFits()
		d.Press("undo-run")
		d.SeeNo(browser.Button("undo-run"))
		d.CheckDrawing(match)
		browser.Party{"home": d, "away": d}.PlayUntil(browser.After(match.Seq + 1))
	})
	t.Run("aeroplane, with a roll to play", func(t *testing.T) {
		d, people := browser.SharedAirfield(t, browser.Phone, "who-yellow", "bot:1", "who-red", "bot:1")
		match := people.PlayUntil(browser.Needs(game.NeedsMove))
		for _, turned := range []browser.Screen{browser.Phone.Turned(), browser.Tablet.Turned(), browser.Phone} {
			d.Resize(turned)
			d.CheckFits()
			d.CheckDrawing(match)
			d.See(fmt.Sprintf("[data-face='%d']", match.Roll))
		}
		people.PlayUntil(browser.After(match.Seq + 1))
	})
}

func TestNoOtherButtonCatchesTapsMeantForTheDie(t *testing.T) {
	d, people := browser.SharedAirfield(t, browser.Phone)
	first := d.Aim(browser.Button("roll"))
	people.PlayUntil(func(view table.View) bool {
		moves := d.Events(match.Moved)
		return view.Needs == game.NeedsRoll && len(moves) > 0 && moves[len(moves)-1].Roll == 6
	})
	d.See(browser.Button("stop"))
	if now := d.Aim(browser.Button("roll")); now != first {
		t.Errorf("the die moved from %v to %v", first, now)
	}
	for _, on := range []browser.Screen{browser.Phone.Turned(), browser.Tablet, browser.Desktop, browser.Phone} {
		d.Resize(on)
		if rivals := browser.Eval[[]string](d, "probe.buttonsNear(%q, 16)", browser.Button("roll")); len(rivals) > 0 {
			t.Errorf("on the %s, these are on or beside the die: %q", on.Name, rivals)
		}
	}

	before := d.Match()
	d.Press("stop")
	d.AwaitSeqAfter(before.Seq)
	if now := d.Match(); now.Turn == before.Turn || now.Dice.Rolls != before.Dice.Rolls {
		t.Errorf("after declining the roll, %s is in turn with %d rolls", now.Turn, now.Dice.Rolls)
	}
	browser.Run(d, "rolling by key", chromedp.SendKeys(browser.Button("roll")+"[data-due=roll]", " "))
	d.AwaitSeqAfter(before.Seq + 1)
}
