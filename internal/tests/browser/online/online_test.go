package online

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

func TestFourPhonesJoinInEveryWayAndPlayToTheEnd(t *testing.T) {
	s := browser.NewSite(t, 2)
	host := s.Open(browser.Phone, "/new/aeroplane?with=friends")
	host.Start("who-yellow", "open", "who-red", "open", "planes", "planes=1", "takeoff", "takeoff=246", "finish", "finish=over", "audience", "public")
	host.See(".qr path")
	host.Press("copy")
	host.Read(".toast", "copied")
	if browser.Eval[bool](host, "isSecureContext") {
		t.Fatal("the test must run as on a home network, without a secure context")
	}

	byLink := s.Open(browser.Phone, host.Link())
	byLink.Sit("Ünal 🛩️", "yellow")
	byCode := s.Open(browser.Phone, "/")
	byCode.Write("code", browser.Eval[string](host, `document.querySelector("[data-code]").textContent`))
	byCode.Press("find")
	byCode.Sit("<img src=x>", "green")
	byList := s.Open(browser.Phone, "/")
	byList.Tap("[data-list=open] a")
	byList.Sit("小明", "red")
	host.Read(".player[data-seat=green]", "<img src=x>")

	people := browser.Party{"blue": host, "yellow": byLink, "green": byCode, "red": byList}
	match := people.PlayToEnd()
	for seat, d := range people {
		if says := browser.Eval[string](d, `document.querySelector(".result h2").textContent`); (says == "You win!") != slices.Contains(match.Result.Winners, seat) {
			t.Errorf("%v won, and %s is told %q", match.Result.Winners, seat, says)
		}
		d.Tap(".result " + browser.Button("dice"))
		if proved := d.Count("[data-verdict=yes]"); proved != 4 {
			t.Errorf("%s can prove %d of 4 things about the dice", seat, proved)
		}
		d.Press("close")
	}

	host.Tap(".result " + browser.Button("rematch"))
	for _, d := range []*browser.Device{byLink, byCode, byList} {
		d.Press("accept")
	}
	for seat, d := range people {
		browser.Await[bool](d, "!location.pathname.endsWith(%q)", match.ID)
		d.Read(fmt.Sprintf(".player[data-seat=%s]", seat), "You")
	}
	if next := people.PlayUntil(browser.After(0)); next.Dice.Hash == match.Dice.Hash {
		t.Error("the rematch has the same dice secret")
	}
}

func TestTheHostUnseatsAGuestAndFillsUpWithBots(t *testing.T) {
	s := browser.NewSite(t, 1)
	host := s.Open(browser.Desktop, "/new/aeroplane?with=friends")
	host.Start("who-red", "open", "first", "first=blue")
	guest := s.Open(browser.Phone, host.Link())
	guest.Sit("Stranger", "green")
	guest.Press("leave")
	guest.Tap("[data-seat=green] " + browser.Button("join"))
	guest.Read(".lobby h2", "Waiting for the others")
	host.Read(".lobby [data-seat=green]", "Here")
	host.Tap("[data-seat=green] " + browser.Button("unseat"))
	host.Press("confirm")
	guest.Read(".lobby h2", "The host has taken you off")
	guest.Reload()
	guest.Read(".lobby h2", "The host has taken you off")
	guest.SeeNo(browser.Button("join"))

	host.Choose("bot-green", "bot:1")
	host.SeeNo("[name=bot-green]")
	host.Choose("bot-red", "bot:2")
	guest.Read(".action-bar", "You are watching.")
	match := browser.Party{"blue": host}.PlayUntil(browser.After(10))
	guest.See(fmt.Sprintf(".match[data-seq='%d'][data-state=playing]", match.Seq))
	guest.CheckDrawing(match)
}

func TestAReloadOrARestartLosesNothing(t *testing.T) {
	host, guest, people := browser.TwoPhones(t, "football", "pitch", "pitch=junior", "length", "goals=1")
	match := people.PlayUntil(browser.Needs(game.NeedsMove))
	browser.Await[bool](host, `document.title.includes("Your turn")`)
	browser.Await[bool](guest, `!document.title.includes("Your turn")`)
	host.Reload()
	guest.Reload()
	people.PlayUntil(browser.After(match.Seq + 1))

	host.GoOffline()
	guest.GoOffline()
	host.Site.Restart()
	host.Mend()
	guest.Mend()
	people.PlayToEnd()
}

func TestOfflineAndBack(t *testing.T) {
	host, guest, people := browser.TwoPhones(t, "football")
	view := people.PlayUntil(func(view table.View) bool { return view.Turn == "away" })
	guest.Aim(browser.Button("ready"))
	guest.GoOffline()
	guest.Press("ready")
	guest.See(".notice.offline")
	guest.Use("pause")
	guest.Read(".toast", "try again")
	host.Read(".player[data-seat=away]", "Not here")

	guest.Change(func() { guest.BlockSockets, guest.LoseReplies = true, 2 })
	guest.Mend()
	guest.SeeNo(".notice.offline")
	host.Read(".player[data-seat=away]", "Here")
	people.PlayUntil(browser.After(view.Seq + 2))
	if moves := host.Events(match.Moved); len(moves) != 3 {
		t.Errorf("two line-ups and a kick-off made %d moves", len(moves))
	}
	if asks := host.Events(match.Proposed); len(asks) > 0 {
		t.Errorf("a proposal that failed offline was sent later: %+v", asks)
	}
}

func TestATurnNeedsOnlyTheSocket(t *testing.T) {
	host, guest, people := browser.TwoPhones(t, "football")
	match := people.PlayUntil(browser.Needs(game.NeedsMove))
	match = people.PlayUntil(browser.After(match.Seq + 2))
	host.TakeRequests()
	guest.TakeRequests()
	people.PlayUntil(browser.After(match.Seq + 4))
	if requests := append(host.TakeRequests(), guest.TakeRequests()...); len(requests) > 0 {
		t.Errorf("four turns made the requests %q", requests)
	}
}

func TestAMoveOverAHalfDeadSocketIsPostedAndPlayedOnce(t *testing.T) {
	host, guest, people := browser.TwoPhones(t, "football")
	view := people.PlayUntil(func(view table.View) bool { return view.Turn == "away" })
	guest.Aim(browser.Button("ready"))
	guest.TakeRequests()
	guest.Change(func() { guest.Socket.Muted.Store(true) })
	guest.Press("ready")
	guest.See(fmt.Sprintf(".match[data-seq='%d'][data-state=playing]", view.Seq+1))
	if requests := guest.TakeRequests(); !slices.Contains(requests, "POST actions") {
		t.Errorf("the requests are %q, want a posted action", requests)
	}
	if moves := host.Events(match.Moved); len(moves) != 2 {
		t.Errorf("two line-ups made %d moves", len(moves))
	}
}

func TestPlayGoesOnWhereWebSocketsAreBlocked(t *testing.T) {
	host, guest, people := browser.TwoPhones(t, "football")
	guest.GoOffline()
	guest.Change(func() { guest.BlockSockets, guest.Down = true, false })
	guest.Reload()
	guest.TakeRequests()
	people.PlayUntil(browser.After(host.Match().Seq + 5))
	if requests := guest.TakeRequests(); !slices.Contains(requests, "POST actions") {
		t.Errorf("the requests are %q, want a posted action", requests)
	}
	host.Read(".player[data-seat=away]", "Here")
	guest.SeeNo(".notice.offline")
}

func TestABotTakesOverAndTheOwnerReturns(t *testing.T) {
	host, guest, people := browser.TwoPhones(t, "aeroplane")
	people.PlayUntil(func(match table.View) bool { return match.Turn == "green" })
	guest.GoOffline()
	host.Press("handover")
	host.Press("confirm")
	host.Read(".player[data-seat=green]", "Bot stands in")
	match := browser.Party{"blue": host}.PlayUntil(browser.After(0))
	if last := host.LastMove(); last.Seat != "green" || last.Auto == "" {
		t.Errorf("the last move is %+v, want a bot's for green", last)
	}

	guest.Mend()
	guest.Read(".toast", "A bot stood in")
	host.Read(".player[data-seat=green]", "Here")
	people.PlayUntil(func(now table.View) bool { return now.Seq > match.Seq && now.Turn == "green" })
}

func TestAPrivateLinkMovesASeatAndAWatchLinkDoesNot(t *testing.T) {
	host, guest, _ := browser.TwoPhones(t, "football")
	guest.Use("more")
	guest.Press("watch-link")
	watcher := host.Site.Open(browser.Desktop, guest.Link())
	watcher.Read(".action-bar", "You are watching.")
	guest.Press("close")

	guest.Use("more")
	guest.Press("device")
	laptop := host.Site.Open(browser.Desktop, guest.Link())
	laptop.Read(".action-bar", "You are watching.")
	laptop.Press("confirm")
	laptop.Read(".player[data-seat=away]", "You")
	if address := browser.Eval[string](laptop, "location.href"); strings.Contains(address, "key") {
		t.Errorf("the key stays in the address %s", address)
	}
	browser.Party{"home": host, "away": laptop}.PlayUntil(browser.Needs(game.NeedsMove))
	laptop.Press("home")
	laptop.See("[data-list=mine] a")
}

func TestProposalsNeedTheOthersConsent(t *testing.T) {
	host, guest, people := browser.TwoPhones(t, "football")
	before := people.PlayUntil(browser.Needs(game.NeedsMove))
	people.PlayUntil(browser.After(before.Seq + 1))

	host.Use("takeback")
	for _, d := range []*browser.Device{host, guest} {
		if browser.Await[string](d, `probe.overlap(".notice", ".board")`) != "apart" {
			t.Error("a notice lies over the board")
		}
	}
	guest.Press("decline")
	host.Read(".toast", "said no")
	host.Use("takeback")
	guest.Press("accept")
	host.See(fmt.Sprintf(".match[data-state=offer][data-position=%q]", before.Position))

	guest.Use("pause")
	host.Press("accept")
	guest.Press("resume")
	guest.Use("react")
	guest.Tap("[data-reaction=thanks]")
	host.Read(".player[data-seat=away]", "Good game!")

	guest.Use("more")
	guest.Press("draw")
	guest.Press("confirm")
	host.Press("accept")
	host.Read(".result", "By agreement.")
	guest.Read(".result h2", "draw")
}
