package coach

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/tests/browser"
)

func seeFirstMove(d *browser.Device, position string) {
	d.T.Helper()
	d.See(fmt.Sprintf(".desk[data-number='1'][data-position=%q]", position))
}

func TestAnUploadedRecordIsReviewed(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game.Game, name string) {
		c := browser.Slips[name]
		// The bot's move is the worse one in football, but the review is for the person.
		record := fmt.Sprintf("[Game %q]\n[Options %q]\n[Position %q]\n[%s \"bot:2\"]\n%s\n", name, c.Options, c.Position, c.Second, c.Moves)
		d := browser.NewSite(t, 1).Open(browser.Phone, "/")
		d.Press("more")
		d.Press("review")
		d.Upload(record + "3. nonsense\n")
		d.Read(".fault", "Line 7")
		if kept := browser.Eval[string](d, `document.querySelector("textarea").value`); kept != record+"3. nonsense\n" {
			t.Errorf("the form holds %q", kept)
		}

		d.Upload(record)
		d.See(".review-status[hidden]")
		seeFirstMove(d, c.Position)
		d.Read(".note", "worst move.")
		d.Press("first")
		d.Press("next-slip")
		seeFirstMove(d, c.Position)
		d.Read(".note [data-grade=blunder] .better", d.Advice())
		if better := d.Advice(); !strings.HasPrefix(better, c.Better) {
			t.Errorf("the better move is %s, want %s", better, c.Better)
		}
		d.Press("forward")
		seeFirstMove(d, c.AfterSlip)
		browser.Run(d, "pressing a key", chromedp.KeyEvent(kb.ArrowRight))
		d.Read(".desk[data-number='2'] .comment", "<b>mine</b>")
		d.Tap(".graph")
		seeFirstMove(d, c.Position)
		d.Read(".totals tbody tr:first-child [data-total=blunder]", "1")
		if luck := d.Count(".totals [data-total=luck]") > 0; luck != g.Info().Dice {
			t.Errorf("luck is shown: %t", luck)
		}
		for _, on := range []browser.Screen{browser.Phone.Turned(), browser.Tablet, browser.Desktop, browser.Phone} {
			d.Resize(on)
			checkDeskFits(d)
		}

		better := d.Advice()
		d.Press("explore")
		d.TapOnDesk(better)
		d.See(browser.Button("undo") + ":enabled")
		d.Press("leave")
		seeFirstMove(d, c.Position)
		d.Press("menu")
		d.Tap("dialog " + browser.Button("play-on"))
		d.Press("start")
		d.See(".match")
		if match := d.Match(); match.Position != c.Position || match.Players[match.Seats[1]].Kind != "bot" {
			t.Errorf("the match stands at %s, with %v", match.Position, match.Players)
		}
	})
}

func TestAReviewLeadsToWhereAGoalCouldNoLongerBeStopped(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/review")
	d.See("textarea")
	d.Upload(`[Game "football"]
		[Options "pitch=junior,goals=1"]
		[Position "e2,c4,c6,c7,h6/d10,c8,d9,f6,g10/c6/home"]
		c7-f9:f9 d10-e10 :f11`)
	const forced = "From move 1 on, the goal at move 3 could not be stopped."
	d.Read(".desk[data-number='1'] .note", forced)
	d.Press("forward")
	d.Read(".desk[data-number='2'] .note", "No move could stop the goal.")
	d.Press("last")
	d.Tap(".desk[data-number='3'] .note .jump")
	d.See(".desk[data-number='1']")
	d.Press("menu")
	d.Read("dialog .moments", "Navy: No mistake found, but after move 1 there was no defence.")
}

func TestAPositionIsSetUpAndShared(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/study/aeroplane?position=b,b,b,3/-/-/b,b,b,14/blue")
	d.Press("edit")
	d.See(".editor")
	d.Tap(".board [data-seat=blue][data-plane='3']")
	d.Tap(".board [data-ring='0']")
	d.See(".fault:not([hidden])") // Red stands there.
	d.Tap(".board [data-seat=blue][data-plane=b]")
	d.Tap(".board [data-ring='8']")
	d.Choose("planes", "1")
	d.Press("done")
	const want = ".desk[data-offer][data-position='9/-/-/14/blue']"
	d.See(want)
	d.Choose("roll", "2")
	d.Press("share-position")
	link, err := url.Parse(browser.Await[string](d, `document.querySelector("[name=link]")?.value`))
	browser.Must(t, err)
	d.Visit(link.RequestURI())
	d.See(want + " [data-face='2']")
	d.Press("danger")
	d.See(".board [data-danger='1']")
	d.Press("hint")
	if hint := d.Advice(); hint != "2:9-11" {
		t.Errorf("the hint is %s", hint)
	}
}

func TestTheHistoryListsReviewsAndDeletesAMatch(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/study/football?options=pitch=junior,goals=3&score=home:2&position="+browser.Slips["football"].Position)
	d.Press("play-on")
	d.Press("start")
	d.See(".match[data-state=offer]")
	id := d.MatchID()
	d.TapFootballMove(":e11")
	d.See(".result")
	d.Visit("/history")
	d.AwaitWholeHistory()
	d.See("[data-uncounted=arranged]")
	d.SeeNo(".opponents")
	d.Tap(fmt.Sprintf("[data-match=%q][data-outcome=won] %s", id, browser.Button("review")))
	d.Press("last")
	d.Read(".scoreline", "3")
	d.Visit("/history")
	d.AwaitWholeHistory()
	d.Press("delete")
	d.Press("cancel")
	d.SeeNo("dialog")
	d.Press("delete")
	d.Press("confirm")
	d.SeeNo("[data-match]")
	d.Reload()
	d.Read(".history", "Matches that you finish")
}

func TestAnOnlineMatchHasNoReviewUntilItIsOver(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/new/football?with=friends")
	d.Start()
	d.Visit("/review/" + d.MatchID())
	d.Read(".message", "still being played")
}
