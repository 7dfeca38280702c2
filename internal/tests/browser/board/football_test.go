package board

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

// sharedPitch starts football for two people on one device, on the classic pitch with home kicking off.
func sharedPitch(t *testing.T, on browser.Screen, answers ...string) (*browser.Device, browser.Party) {
	t.Helper()
	d := browser.NewSite(t, 1).Open(on, "/new/football?with=here")
	d.Start(append([]string{"pitch", "pitch=classic", "first", "first=home"}, answers...)...)
	return d, browser.Party{"home": d, "away": d}
}

func TestAnyPawnOfALineUpCanBeMovedAndAnOpenGoalIsWarnedOf(t *testing.T) {
	d, people := sharedPitch(t, browser.Desktop)
	match := people.PlayUntil(func(match table.View) bool { return match.Turn == "away" })
	d.Aim(browser.Button("ready"))
	if d.Count(".prompt .warning") > 0 {
		t.Error("the suggested line-up comes with a warning")
	}
	corners := []string{"d13", "b14", "c14", "i14", "j14"}
	for i, pawn := range d.Pawns("away") {
		if i%2 == 0 {
			d.Tap(browser.Spot(pawn))
			d.Tap(browser.Target("place", corners[i]))
		} else {
			from, to := d.Aim(browser.Spot(pawn)), d.Aim(browser.Spot(corners[i]))
			browser.Run(d, "dragging", chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y))
		}
		d.See(".board [data-pawn=" + corners[i] + "]")
	}
	d.See(".prompt .warning")
	d.Press("ready")
	d.AwaitSeqAfter(match.Seq)
	if got, want := d.LastMove().Move, "="+strings.Join(corners, ","); got != want {
		t.Errorf("lined up %s, want %s", got, want)
	}
	d.See(".board [data-goal]")
}

func TestAnIllegalTapNamesItsRule(t *testing.T) {
	d, people := sharedPitch(t, browser.Phone)
	match := people.PlayUntil(browser.Needs(game.NeedsMove))
	d.See(".board [data-target=kick]")
	d.Tap(browser.Spot("a8"))
	d.Read(".bubble", "Rule 11")
	if now := d.Match(); now.Seq != match.Seq {
		t.Errorf("a tap on the boards played %s", d.LastMove().Move)
	}
}

func TestTheShotClockAndALimitOfTurnsEndInADraw(t *testing.T) {
	d, people := sharedPitch(t, browser.Desktop, "length", "turns=10", "shot-clock", "shot-clock=6")
	for view := people.PlayUntil(browser.Needs(game.NeedsMove)); view.Result == nil; view = people.PlayUntil(browser.Needs(game.NeedsMove)) {
		// Home kicks off into space, and from then on both sides only stroll about.
		legal := browser.Get[match.Moves](d.Site, view.ID+"/moves").Moves
		idle := slices.IndexFunc(legal, func(move string) bool {
			return move == ":e8" || !strings.Contains(move, ":") && !strings.HasSuffix(move, "-e8")
		})
		d.TapFootballMove(legal[idle])
		d.AwaitSeqAfter(view.Seq)
	}
	d.Read(".result h2", "draw")
	if !slices.ContainsFunc(d.Events(match.Moved), func(e match.Event) bool { return e.Goal == "none" }) {
		t.Error("the shot clock never ran out")
	}
}

func TestThePawnsStayAsTheyFellAfterAGoal(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Desktop, "/")
	match := d.Arrange("football", "pitch=junior,goals=3", "e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/home", 0)
	d.TapFootballMove("e5-e7:e11")
	d.Aim(browser.Button("ready"))
	// A match in play that is this young would be replayed from its start.
	d.Press("pause")
	d.See(".pause")
	watcher := d.Site.Open(browser.Phone, "/m/"+match.ID)
	watcher.See(".board [data-ball=e11]")
	watcher.CheckSame("home's pawns", watcher.Pawns("home"), []string{"e2", "b3", "c3", "e7", "g3"})
}
