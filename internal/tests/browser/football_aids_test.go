package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

// bankShot lets home score on e11, but only off the boards, as at i7.
const bankShot = "e2,b3,c3,e7,g3/d10,b7,b9,e9,h9/e7/home"

func (d *device) arrangeAids(aids, position string) {
	d.t.Helper()
	d.openArranged("football", "pitch=junior", position, 0, func(log []match.Event) {
		log[0].Setup.Aids = map[string]string{"home": aids}
	})
	d.see(".match[data-state=offer] .fb-cues > *")
}

func TestEachSeatHasItsOwnAidsAndAKickIsAimedByTaps(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football?with=here")
	d.choose("aids-home", "aim")
	d.reload()
	d.start("aids-away", "few")
	d.read(".player[data-seat=home]", "Aim yourself")
	d.read(".player[data-seat=away]", "Few marks")

	d.follow("/")
	d.arrangeAids("aim", bankShot)
	check.Equal(t, "marks of goals and of routes off the boards", d.count(".board :is([data-goal], .fb-banked, [data-field=e11], [data-field=f10])"), 0)
	d.tap(spot("e11"))
	d.read(".bubble", "This player blocks the ball")
	d.tap(spot("f10"))
	d.read(".bubble", "No straight line leads there")
	d.tap(target("bounce", "i3"))
	d.see(target("bounce", "g1"))
	d.press("undo-bounce")
	// This tap is nearer to the field beside the boards.
	board, beside := d.aim(target("bounce", "i7")), d.aim(spot("h7"))
	d.tapAt(point{0.4*board.X + 0.6*beside.X, board.Y}, 1)
	d.see(target("kick", "f10"))
	check.Equal(t, "marks on the open goal", d.count(".board :is([data-goal], [data-field=e11])"), 0)
	d.tap(spot("e11"))
	d.awaitSeqAfter(1)
	check.Equal(t, "the move and who scored", []string{d.lastMove().Move, d.lastMove().Goal}, []string{":i7:e11", "home"})

	d.follow("/")
	d.arrangeAids("aim", "d2,b4,c4,e3,g4/e10,b8,c8,g8,h8/e3/home")
	d.tap(spot("e1"))
	d.read("dialog", "Kick into your own goal?")
	d.press("cancel")

	d.follow("/")
	d.arrangeAids("few", bankShot)
	d.see(".board [data-goal][data-field=e11]")
	check.Equal(t, "the mark of a kick backwards", d.count(target("kick", "e5")), 0)
	d.tap(spot("e5"))
	d.awaitSeqAfter(1)
	check.Equal(t, "the unmarked move", d.lastMove().Move, ":e5")
}

func TestAnAimedKickIsTypedAndSpoken(t *testing.T) {
	d := newSite(t, 1).open(desktop, "/")
	d.arrangeAids("aim", bankShot)
	d.hear("You must kick.", "You aim yourself")
	d.tabTo(".board")
	d.pressUntil(kb.PageDown, "[data-cursor=i7]")
	d.hear("i7: bounce off the boards.")
	d.keys(kb.Enter)
	d.hear("The ball bounces at i7.")
	d.keys(kb.Escape)
	d.hear("Aim at a dot, the boards or the goal.")
	d.pressUntil(kb.PageDown, "[data-cursor=i7]")
	d.keys(kb.Enter)
	d.hear("The ball bounces at i7.")
	for _, field := range []string{"d11", "e11"} {
		d.pressUntil(kb.PageDown, "[data-cursor="+field+"]")
		d.hear(field + ": try a shot at the goal.")
		check.Equal(t, "routes and labels for "+field, d.count(".fb-aim .fb-route, .fb-label text"), 0)
	}
	d.keys(kb.Enter)
	d.hear("off the boards at i7. Goal!")

	d.keys("c")
	d.command("take back", "The move is taken back.", "You aim yourself")
	d.command("moves", "Straight from e7. Passes: e2. Bounces: a3, i3, and i7.")
	d.command("moves b3 b4 i7", "Straight from i7. Bounces: c1. Other kicks: d2, e3, f4, f7, f10, g5, g7, g9, and h6 to h8. Not listed")
	d.command("e11", "e9: This player blocks the ball. Rule 12.")
	d.command("b3 b4 f10", "f10: No straight line leads there. Rule 10.")
	d.command("i7", "The ball bounces there.", "Straight from i7.")
	d.command("i7 f11", "f11: No straight line leads there.")
	d.command("i7 e11", "off the boards at i7. Goal!")
}
