package board

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
	"github.com/playfield/playfield/internal/tests/check"
)

// bankShot lets home score on e11, but only off the boards, as at i7.
const bankShot = "e2,b3,c3,e7,g3/d10,b7,b9,e9,h9/e7/home"

func arrangeAids(d *browser.Device, aids, position string) {
	d.T.Helper()
	d.OpenArranged("football", "pitch=junior", position, 0, func(log []match.Event) {
		log[0].Setup.Aids = map[string]string{"home": aids}
	})
	d.See(".match[data-state=offer] .fb-cues > *")
}

func TestEachSeatHasItsOwnAidsAndAKickIsAimedByTaps(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football?with=here")
	d.Choose("aids-home", "aim")
	d.Reload()
	d.Start("aids-away", "few")
	d.Read(".player[data-seat=home]", "Aim yourself")
	d.Read(".player[data-seat=away]", "Few marks")

	d.Follow("/")
	arrangeAids(d, "aim", bankShot)
	check.Equal(t, "marks of goals and of routes off the boards", d.Count(".board :is([data-goal], .fb-banked, [data-field=e11], [data-field=f10])"), 0)
	d.Tap(browser.Spot("e11"))
	d.Read(".bubble", "This player blocks the ball")
	d.Tap(browser.Spot("f10"))
	d.Read(".bubble", "No straight line leads there")
	d.Tap(browser.Target("bounce", "i3"))
	d.See(browser.Target("bounce", "g1"))
	d.Press("undo-bounce")
	// This tap is nearer to the field beside the boards.
	board, beside := d.Aim(browser.Target("bounce", "i7")), d.Aim(browser.Spot("h7"))
	d.TapAt(browser.Point{X: 0.4*board.X + 0.6*beside.X, Y: board.Y}, 1)
	d.See(browser.Target("kick", "f10"))
	check.Equal(t, "marks on the open goal", d.Count(".board :is([data-goal], [data-field=e11])"), 0)
	d.Tap(browser.Spot("e11"))
	d.AwaitSeqAfter(1)
	check.Equal(t, "the move and who scored", []string{d.LastMove().Move, d.LastMove().Goal}, []string{":i7:e11", "home"})

	d.Follow("/")
	arrangeAids(d, "aim", "d2,b4,c4,e3,g4/e10,b8,c8,g8,h8/e3/home")
	d.Tap(browser.Spot("e1"))
	d.Read("dialog", "Kick into your own goal?")
	d.Press("cancel")

	d.Follow("/")
	arrangeAids(d, "few", bankShot)
	d.See(".board [data-goal][data-field=e11]")
	check.Equal(t, "the mark of a kick backwards", d.Count(browser.Target("kick", "e5")), 0)
	d.Tap(browser.Spot("e5"))
	d.AwaitSeqAfter(1)
	check.Equal(t, "the unmarked move", d.LastMove().Move, ":e5")
}

func TestAnAimedKickIsTypedAndSpoken(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Desktop, "/")
	arrangeAids(d, "aim", bankShot)
	d.Hear("You must kick.", "You aim yourself")
	d.TabTo(".board")
	d.PressUntil(kb.PageDown, "[data-cursor=i7]")
	d.Hear("i7: bounce off the boards.")
	d.Keys(kb.Enter)
	d.Hear("The ball bounces at i7.")
	d.Keys(kb.Escape)
	d.Hear("Aim at a dot, the boards or the goal.")
	d.PressUntil(kb.PageDown, "[data-cursor=i7]")
	d.Keys(kb.Enter)
	d.Hear("The ball bounces at i7.")
	for _, field := range []string{"d11", "e11"} {
		d.PressUntil(kb.PageDown, "[data-cursor="+field+"]")
		d.Hear(field + ": try a shot at the goal.")
		check.Equal(t, "routes and labels for "+field, d.Count(".fb-aim .fb-route, .fb-label text"), 0)
	}
	d.Keys(kb.Enter)
	d.Hear("off the boards at i7. Goal!")

	d.Keys("c")
	d.Command("take back", "The move is taken back.", "You aim yourself")
	d.Command("moves", "Straight from e7. Passes: e2. Bounces: a3, i3, and i7.")
	d.Command("moves b3 b4 i7", "Straight from i7. Bounces: c1. Other kicks: d2, e3, f4, f7, f10, g5, g7, g9, and h6 to h8. Not listed")
	d.Command("e11", "e9: This player blocks the ball. Rule 12.")
	d.Command("b3 b4 f10", "f10: No straight line leads there. Rule 10.")
	d.Command("i7", "The ball bounces there.", "Straight from i7.")
	d.Command("i7 f11", "f11: No straight line leads there.")
	d.Command("i7 e11", "off the boards at i7. Goal!")
}
