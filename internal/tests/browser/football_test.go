package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
)

// sharedPitch starts football for two people on one device, on the classic pitch with home kicking off.
func sharedPitch(t *testing.T, on screen, answers ...string) (*device, party) {
	t.Helper()
	d := newSite(t, 1).open(on, "/new/football?with=here")
	d.start(append([]string{"pitch", "pitch=classic", "first", "first=home"}, answers...)...)
	return d, party{"home": d, "away": d}
}

func (d *device) pawns(seat string) []string {
	d.t.Helper()
	return eval[[]string](d, `[...document.querySelectorAll(".board [data-pawn][data-seat=%s]")].map((p) => p.dataset.pawn)`, seat)
}

func (d *device) lastMove() match.Event {
	d.t.Helper()
	moves := d.events(match.Moved)
	return moves[len(moves)-1]
}

func TestAnyPawnOfALineUpCanBeMovedAndAnOpenGoalIsWarnedOf(t *testing.T) {
	d, people := sharedPitch(t, desktop)
	match := people.playUntil(func(match table.View) bool { return match.Turn == "away" })
	d.aim(button("ready"))
	if d.count(".prompt .warning") > 0 {
		t.Error("the suggested line-up comes with a warning")
	}
	corners := []string{"d13", "b14", "c14", "i14", "j14"}
	for i, pawn := range d.pawns("away") {
		if i%2 == 0 {
			d.tap(spot(pawn))
			d.tap(target("place", corners[i]))
		} else {
			from, to := d.aim(spot(pawn)), d.aim(spot(corners[i]))
			run(d, "dragging", chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y))
		}
		d.see(".board [data-pawn=" + corners[i] + "]")
	}
	d.see(".prompt .warning")
	d.press("ready")
	d.awaitSeqAfter(match.Seq)
	if got, want := d.lastMove().Move, "="+strings.Join(corners, ","); got != want {
		t.Errorf("lined up %s, want %s", got, want)
	}
	d.see(".board [data-goal]")
}

func TestAnIllegalTapNamesItsRule(t *testing.T) {
	d, people := sharedPitch(t, phone)
	match := people.playUntil(needs(game.NeedsMove))
	d.see(".board [data-target=kick]")
	d.tap(spot("a8"))
	d.read(".bubble", "Rule 11")
	if now := d.match(); now.Seq != match.Seq {
		t.Errorf("a tap on the boards played %s", d.lastMove().Move)
	}
}

func TestTheShotClockAndALimitOfTurnsEndInADraw(t *testing.T) {
	d, people := sharedPitch(t, desktop, "length", "turns=10", "shot-clock", "shot-clock=6")
	for view := people.playUntil(needs(game.NeedsMove)); view.Result == nil; view = people.playUntil(needs(game.NeedsMove)) {
		// Home kicks off into space, and from then on both sides only stroll about.
		legal := get[match.Moves](d.site, view.ID+"/moves").Moves
		idle := slices.IndexFunc(legal, func(move string) bool {
			return move == ":e8" || !strings.Contains(move, ":") && !strings.HasSuffix(move, "-e8")
		})
		d.tapFootballMove(legal[idle])
		d.awaitSeqAfter(view.Seq)
	}
	d.read(".result h2", "draw")
	if !slices.ContainsFunc(d.events(match.Moved), func(e match.Event) bool { return e.Goal == "none" }) {
		t.Error("the shot clock never ran out")
	}
}

func TestThePawnsStayAsTheyFellAfterAGoal(t *testing.T) {
	d := newSite(t, 1).open(desktop, "/")
	match := d.arrange("football", "pitch=junior,goals=3", "e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/home", 0)
	d.tapFootballMove("e5-e7:e11")
	d.aim(button("ready"))
	// A match in play that is this young would be replayed from its start.
	d.press("pause")
	d.see(".pause")
	watcher := d.site.open(phone, "/m/"+match.ID)
	watcher.see(".board [data-ball=e11]")
	watcher.checkSame("home's pawns", watcher.pawns("home"), []string{"e2", "b3", "c3", "e7", "g3"})
}
