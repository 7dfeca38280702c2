package browser

// Each test here is named for a fault that players report in similar apps.

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanegame"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// sharedAirfield starts Aeroplane Chess for two people on one device.
func sharedAirfield(t *testing.T, on screen, answers ...string) (*device, party) {
	t.Helper()
	d := newSite(t, 1).open(on, "/new/aeroplane?with=here")
	d.start(append([]string{"first", "first=blue"}, answers...)...)
	return d, party{"blue": d, "green": d}
}

func TestTheTurnPassesWhenNoMoveIsPossible(t *testing.T) {
	d, people := sharedAirfield(t, phone)
	isPass := aeroplanegame.Game{}.IsPass
	view := people.playUntil(func(table.View) bool {
		return slices.ContainsFunc(d.events(match.Moved), func(e match.Event) bool { return isPass(e.Move) })
	})
	moves := d.events(match.Moved)
	if pass := moves[len(moves)-1]; !isPass(pass.Move) || pass.Seat == view.Turn {
		t.Fatalf("after %s by %s, %s is in turn", pass.Move, pass.Seat, view.Turn)
	}
	d.see(fmt.Sprintf(".player.in-turn[data-seat=%s]", view.Turn))
}

func TestTappingTheDieWhenAMoveIsDueDoesNotRollAgain(t *testing.T) {
	d, people := sharedAirfield(t, phone)
	match := people.playUntil(needs(game.NeedsMove))
	d.see("[data-due=move]")
	d.press("roll")
	d.see(".bubble")
	d.reload()
	d.see(fmt.Sprintf("%s[data-face='%d']", button("roll"), match.Roll))
	if now := d.match(); now.Seq != match.Seq || now.Roll != match.Roll {
		t.Errorf("roll %d at seq %d became %d at seq %d", match.Roll, match.Seq, now.Roll, now.Seq)
	}
}

func TestADoubleTapPlaysOnce(t *testing.T) {
	t.Run("on the die", func(t *testing.T) {
		d, people := sharedAirfield(t, phone)
		view := people.playUntil(needs(game.NeedsRoll))
		for taps := 1; taps <= 3; taps++ {
			d.tapAt(d.aim(button("roll")), 2)
			d.awaitSeqAfter(view.Seq)
			view = people.playUntil(needs(game.NeedsRoll))
			if rolls := len(d.events(match.Rolled)); rolls != taps {
				t.Fatalf("%d double taps made %d rolls", taps, rolls)
			}
		}
	})
	t.Run("on a line-up", func(t *testing.T) {
		d := newSite(t, 1).open(phone, "/new/football?with=here")
		d.start("first", "first=home")
		d.tapAt(d.aim(button("ready")), 2)
		d.see(".action-bar[data-seat=away] " + button("ready") + ":enabled")
		if lineUps := len(d.events(match.Moved)); lineUps != 1 {
			t.Errorf("a double tap accepted %d line-ups", lineUps)
		}
	})
}

// Every stop of every match in these tests compares the planes with the fields
// that they are drawn on. That is worth as much as the fields are right.
func TestTheDrawnBoardIsThePathTaken(t *testing.T) {
	d, _ := sharedAirfield(t, desktop, "who-yellow", "me", "who-red", "me")
	selector := func(seat string, step int) string {
		var ring int
		if _, err := fmt.Sscanf(fieldOf(seat, step), "ring %d", &ring); err == nil {
			return fmt.Sprintf(".board [data-ring='%d']", ring)
		}
		return fmt.Sprintf(".board [data-seat=%s][data-step='%d']", seat, step)
	}
	for _, seat := range colours {
		for step := 1; step <= 56; step++ {
			from, to := selector(seat, step-1), selector(seat, step)
			// No field is more than 2 of the board's 17 units from the next.
			units := eval[float64](d, `((a, b) => Math.hypot(a.x - b.x, a.y - b.y))(...[%q, %q].map((s) => probe.centre(document.querySelector(s))))
				/ document.querySelector(".board").getScreenCTM().a`, from, to)
			if units < 0.5 || units > 2 {
				t.Errorf("%s's steps %d and %d are drawn %.2f units apart", seat, step-1, step, units)
			}
			if own := d.count(to+"[data-seat="+seat+"]") == 1; own != (step > 50 || step%4 == 2) {
				t.Errorf("%s's step %d is drawn in its own colour: %t", seat, step, own)
			}
		}
	}
}

func TestTurningThePhoneKeepsTheGame(t *testing.T) {
	t.Run("football, in the middle of a turn", func(t *testing.T) {
		d := newSite(t, 1).open(phone, "/new/football?with=here")
		d.start("first", "first=home")
		match := party{"home": d, "away": d}.playUntil(needs(game.NeedsMove))
		d.tap(".board [data-cue=receiver], .board [data-cue=ready]")
		d.tap(".board [data-target=run]")
		d.see(button("undo-run"))

		d.resize(phone.turned())
		d.checkFits()
		d.press("undo-run")
		d.seeNo(button("undo-run"))
		d.checkDrawing(match)
		party{"home": d, "away": d}.playUntil(after(match.Seq + 1))
	})
	t.Run("aeroplane, with a roll to play", func(t *testing.T) {
		d, people := sharedAirfield(t, phone, "who-yellow", "bot:1", "who-red", "bot:1")
		match := people.playUntil(needs(game.NeedsMove))
		for _, turned := range []screen{phone.turned(), tablet.turned(), phone} {
			d.resize(turned)
			d.checkFits()
			d.checkDrawing(match)
			d.see(fmt.Sprintf("[data-face='%d']", match.Roll))
		}
		people.playUntil(after(match.Seq + 1))
	})
}

func TestNoOtherButtonCatchesTapsMeantForTheDie(t *testing.T) {
	d, people := sharedAirfield(t, phone)
	first := d.aim(button("roll"))
	people.playUntil(func(view table.View) bool {
		moves := d.events(match.Moved)
		return view.Needs == game.NeedsRoll && len(moves) > 0 && moves[len(moves)-1].Roll == 6
	})
	d.see(button("stop"))
	if now := d.aim(button("roll")); now != first {
		t.Errorf("the die moved from %v to %v", first, now)
	}
	for _, on := range []screen{phone.turned(), tablet, desktop, phone} {
		d.resize(on)
		if rivals := eval[[]string](d, "probe.buttonsNear(%q, 16)", button("roll")); len(rivals) > 0 {
			t.Errorf("on the %s, these are on or beside the die: %q", on.name, rivals)
		}
	}

	before := d.match()
	d.press("stop")
	d.awaitSeqAfter(before.Seq)
	if now := d.match(); now.Turn == before.Turn || now.Dice.Rolls != before.Dice.Rolls {
		t.Errorf("after declining the roll, %s is in turn with %d rolls", now.Turn, now.Dice.Rolls)
	}
	run(d, "rolling by key", chromedp.SendKeys(button("roll")+"[data-due=roll]", " "))
	d.awaitSeqAfter(before.Seq + 1)
}
