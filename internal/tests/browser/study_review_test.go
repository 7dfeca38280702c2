package browser

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/unicode"

	"github.com/playfield/playfield/internal/game"
)

// slips are records whose first move throws away a win, and whose second has a comment.
var slips = map[string]struct{ options, position, moves, afterSlip, better, second string }{
	"football": {
		"pitch=junior,goals=1", "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home", "1. :h7\n2. :e4 {<b>mine</b>}",
		"e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/h7/away", ":", "Away",
	},
	"aeroplane": {
		"planes=2", "41,53/-/19,56/-/blue", "1. 4:53-55\n2. 6:19-25 {<b>mine</b>}",
		"41,55/-/19,56/-/green", "4:41-45", "Green",
	},
}

// upload chooses a file that holds the text as Windows Notepad saves it.
func (d *device) upload(text string) {
	d.t.Helper()
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	must(d.t, err)
	file := filepath.Join(d.t.TempDir(), "match.txt")
	must(d.t, os.WriteFile(file, []byte(saved), 0o600))
	run(d, "choosing a file", chromedp.SetUploadFiles("input[name=file]", []string{file}))
}

func (d *device) seeFirstMove(position string) {
	d.t.Helper()
	d.see(fmt.Sprintf(".desk[data-number='1'][data-position=%q]", position))
}

func TestAnUploadedRecordIsReviewed(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game.Game, name string) {
		c := slips[name]
		// The bot's move is the worse one in football, but the review is for the person.
		record := fmt.Sprintf("[Game %q]\n[Options %q]\n[Position %q]\n[%s \"bot:2\"]\n%s\n", name, c.options, c.position, c.second, c.moves)
		d := newSite(t, 1).open(phone, "/")
		d.press("more")
		d.press("review")
		d.upload(record + "3. nonsense\n")
		d.read(".fault", "Line 7")
		if kept := eval[string](d, `document.querySelector("textarea").value`); kept != record+"3. nonsense\n" {
			t.Errorf("the form holds %q", kept)
		}

		d.upload(record)
		d.see(".review-status[hidden]")
		d.seeFirstMove(c.position)
		d.read(".note", "worst move.")
		d.press("first")
		d.press("next-slip")
		d.seeFirstMove(c.position)
		d.read(".note [data-grade=blunder] .better", d.advice())
		if better := d.advice(); !strings.HasPrefix(better, c.better) {
			t.Errorf("the better move is %s, want %s", better, c.better)
		}
		d.press("forward")
		d.seeFirstMove(c.afterSlip)
		run(d, "pressing a key", chromedp.KeyEvent(kb.ArrowRight))
		d.read(".desk[data-number='2'] .comment", "<b>mine</b>")
		d.tap(".graph")
		d.seeFirstMove(c.position)
		d.read(".totals tbody tr:first-child [data-total=blunder]", "1")
		if luck := d.count(".totals [data-total=luck]") > 0; luck != g.Info().Dice {
			t.Errorf("luck is shown: %t", luck)
		}
		for _, on := range []screen{phone.turned(), tablet, desktop, phone} {
			d.resize(on)
			d.checkDeskFits()
		}

		better := d.advice()
		d.press("explore")
		d.tapOnDesk(better)
		d.see(button("undo") + ":enabled")
		d.press("leave")
		d.seeFirstMove(c.position)
		d.press("menu")
		d.tap("dialog " + button("play-on"))
		d.press("start")
		d.see(".match")
		if match := d.match(); match.Position != c.position || match.Players[match.Seats[1]].Kind != "bot" {
			t.Errorf("the match stands at %s, with %v", match.Position, match.Players)
		}
	})
}

func TestAReviewLeadsToWhereAGoalCouldNoLongerBeStopped(t *testing.T) {
	d := newSite(t, 1).open(phone, "/review")
	d.see("textarea")
	d.upload(`[Game "football"]
		[Options "pitch=junior,goals=1"]
		[Position "e2,c4,c6,c7,h6/d10,c8,d9,f6,g10/c6/home"]
		c7-f9:f9 d10-e10 :f11`)
	const forced = "From move 1 on, the goal at move 3 could not be stopped."
	d.read(".desk[data-number='1'] .note", forced)
	d.press("forward")
	d.read(".desk[data-number='2'] .note", "No move could stop the goal.")
	d.press("last")
	d.tap(".desk[data-number='3'] .note .jump")
	d.see(".desk[data-number='1']")
	d.press("menu")
	d.read("dialog .moments", "Navy: No mistake found, but after move 1 there was no defence.")
}

func TestAPositionIsSetUpAndShared(t *testing.T) {
	d := newSite(t, 1).open(phone, "/study/aeroplane?position=b,b,b,3/-/-/b,b,b,14/blue")
	d.press("edit")
	d.see(".editor")
	d.tap(".board [data-seat=blue][data-plane='3']")
	d.tap(".board [data-ring='0']")
	d.see(".fault:not([hidden])") // Red stands there.
	d.tap(".board [data-seat=blue][data-plane=b]")
	d.tap(".board [data-ring='8']")
	d.choose("planes", "1")
	d.press("done")
	const want = ".desk[data-offer][data-position='9/-/-/14/blue']"
	d.see(want)
	d.choose("roll", "2")
	d.press("share-position")
	link, err := url.Parse(await[string](d, `document.querySelector("[name=link]")?.value`))
	must(t, err)
	d.visit(link.RequestURI())
	d.see(want + " [data-face='2']")
	d.press("danger")
	d.see(".board [data-danger='1']")
	d.press("hint")
	if hint := d.advice(); hint != "2:9-11" {
		t.Errorf("the hint is %s", hint)
	}
}

func TestTheHistoryListsReviewsAndDeletesAMatch(t *testing.T) {
	d := newSite(t, 1).open(phone, "/study/football?options=pitch=junior,goals=3&score=home:2&position="+slips["football"].position)
	d.press("play-on")
	d.press("start")
	d.see(".match[data-state=offer]")
	id := d.matchID()
	d.tapFootballMove(":e11")
	d.see(".result")
	d.visit("/history")
	d.see("[data-uncounted=arranged]")
	d.seeNo(".opponents")
	d.tap(fmt.Sprintf("[data-match=%q][data-outcome=won] %s", id, button("review")))
	d.press("last")
	d.read(".scoreline", "3")
	d.visit("/history")
	d.press("delete")
	d.press("cancel")
	d.seeNo("dialog")
	d.press("delete")
	d.press("confirm")
	d.seeNo("[data-match]")
	d.reload()
	d.read(".history", "Matches that you finish")
}

func TestAnOnlineMatchHasNoReviewUntilItIsOver(t *testing.T) {
	d := newSite(t, 1).open(phone, "/new/football?with=friends")
	d.start()
	d.visit("/review/" + d.matchID())
	d.read(".message", "still being played")
}
