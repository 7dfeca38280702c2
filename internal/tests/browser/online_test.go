package browser

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/play/match"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/live/table"
)

// link returns the path of the link that the page is offering.
func (d *device) link() string {
	d.t.Helper()
	link, err := url.Parse(await[string](d, `[...document.querySelectorAll("input[name=link]")].at(-1)?.value`))
	must(d.t, err)
	link.Scheme, link.Host = "", ""
	return link.String()
}

func (d *device) sit(name, seat string) {
	d.t.Helper()
	d.write("name", name)
	d.tap(fmt.Sprintf("[data-seat=%s] %s", seat, button("join")))
	d.read(fmt.Sprintf(".player[data-seat=%s]", seat), "You")
}

// twoPhones seats a host and a guest, who have the same name.
func twoPhones(t *testing.T, name string, answers ...string) (host, guest *device, people party) {
	t.Helper()
	s := newSite(t, 1)
	seats := map[string][]string{"football": {"home", "away"}, "aeroplane": {"blue", "green"}}[name]
	host = s.open(phone, "/new/"+name+"?with=friends")
	host.write("name-"+seats[0], "Kim")
	host.start(append([]string{"first", "first=" + seats[0]}, answers...)...)
	guest = s.open(phone, host.link())
	guest.sit("Kim", seats[1])
	return host, guest, party{seats[0]: host, seats[1]: guest}
}

func TestFourPhonesJoinInEveryWayAndPlayToTheEnd(t *testing.T) {
	s := newSite(t, 2)
	host := s.open(phone, "/new/aeroplane?with=friends")
	host.start("who-yellow", "open", "who-red", "open", "planes", "planes=1", "takeoff", "takeoff=246", "finish", "finish=over", "audience", "public")
	host.see(".qr path")
	host.press("copy")
	host.read(".toast", "copied")
	if eval[bool](host, "isSecureContext") {
		t.Fatal("the test must run as on a home network, without a secure context")
	}

	byLink := s.open(phone, host.link())
	byLink.sit("Ünal 🛩️", "yellow")
	byCode := s.open(phone, "/")
	byCode.write("code", eval[string](host, `document.querySelector("[data-code]").textContent`))
	byCode.press("find")
	byCode.sit("<img src=x>", "green")
	byList := s.open(phone, "/")
	byList.tap("[data-list=open] a")
	byList.sit("小明", "red")
	host.read(".player[data-seat=green]", "<img src=x>")

	people := party{"blue": host, "yellow": byLink, "green": byCode, "red": byList}
	match := people.playToEnd()
	for seat, d := range people {
		if says := eval[string](d, `document.querySelector(".result h2").textContent`); (says == "You win!") != slices.Contains(match.Result.Winners, seat) {
			t.Errorf("%v won, and %s is told %q", match.Result.Winners, seat, says)
		}
		d.tap(".result " + button("dice"))
		if proved := d.count("[data-verdict=yes]"); proved != 4 {
			t.Errorf("%s can prove %d of 4 things about the dice", seat, proved)
		}
		d.press("close")
	}

	host.tap(".result " + button("rematch"))
	for _, d := range []*device{byLink, byCode, byList} {
		d.press("accept")
	}
	for seat, d := range people {
		await[bool](d, "!location.pathname.endsWith(%q)", match.ID)
		d.read(fmt.Sprintf(".player[data-seat=%s]", seat), "You")
	}
	if next := people.playUntil(after(0)); next.Dice.Hash == match.Dice.Hash {
		t.Error("the rematch has the same dice secret")
	}
}

func TestTheHostUnseatsAGuestAndFillsUpWithBots(t *testing.T) {
	s := newSite(t, 1)
	host := s.open(desktop, "/new/aeroplane?with=friends")
	host.start("who-red", "open", "first", "first=blue")
	guest := s.open(phone, host.link())
	guest.sit("Stranger", "green")
	guest.press("leave")
	guest.tap("[data-seat=green] " + button("join"))
	guest.read(".lobby h2", "Waiting for the others")
	host.read(".lobby [data-seat=green]", "Here")
	host.tap("[data-seat=green] " + button("unseat"))
	host.press("confirm")
	guest.read(".lobby h2", "The host has taken you off")
	guest.reload()
	guest.read(".lobby h2", "The host has taken you off")
	guest.seeNo(button("join"))

	host.choose("bot-green", "bot:1")
	host.seeNo("[name=bot-green]")
	host.choose("bot-red", "bot:2")
	guest.read(".action-bar", "You are watching.")
	match := party{"blue": host}.playUntil(after(10))
	guest.see(fmt.Sprintf(".match[data-seq='%d'][data-state=playing]", match.Seq))
	guest.checkDrawing(match)
}

func TestAReloadOrARestartLosesNothing(t *testing.T) {
	host, guest, people := twoPhones(t, "football", "pitch", "pitch=junior", "length", "goals=1")
	match := people.playUntil(needs(game.NeedsMove))
	await[bool](host, `document.title.includes("Your turn")`)
	await[bool](guest, `!document.title.includes("Your turn")`)
	host.reload()
	guest.reload()
	people.playUntil(after(match.Seq + 1))

	host.goOffline()
	guest.goOffline()
	host.site.restart()
	host.mend()
	guest.mend()
	people.playToEnd()
}

func TestOfflineAndBack(t *testing.T) {
	host, guest, people := twoPhones(t, "football")
	view := people.playUntil(func(view table.View) bool { return view.Turn == "away" })
	guest.aim(button("ready"))
	guest.goOffline()
	guest.press("ready")
	guest.see(".notice.offline")
	guest.use("pause")
	guest.read(".toast", "try again")
	host.read(".player[data-seat=away]", "Not here")

	guest.change(func() { guest.blockSockets, guest.loseReplies = true, 2 })
	guest.mend()
	guest.seeNo(".notice.offline")
	host.read(".player[data-seat=away]", "Here")
	people.playUntil(after(view.Seq + 2))
	if moves := host.events(match.Moved); len(moves) != 3 {
		t.Errorf("two line-ups and a kick-off made %d moves", len(moves))
	}
	if asks := host.events(match.Proposed); len(asks) > 0 {
		t.Errorf("a proposal that failed offline was sent later: %+v", asks)
	}
}

func TestATurnNeedsOnlyTheSocket(t *testing.T) {
	host, guest, people := twoPhones(t, "football")
	match := people.playUntil(needs(game.NeedsMove))
	match = people.playUntil(after(match.Seq + 2))
	host.takeRequests()
	guest.takeRequests()
	people.playUntil(after(match.Seq + 4))
	if requests := append(host.takeRequests(), guest.takeRequests()...); len(requests) > 0 {
		t.Errorf("four turns made the requests %q", requests)
	}
}

func TestAMoveOverAHalfDeadSocketIsPostedAndPlayedOnce(t *testing.T) {
	host, guest, people := twoPhones(t, "football")
	view := people.playUntil(func(view table.View) bool { return view.Turn == "away" })
	guest.aim(button("ready"))
	guest.takeRequests()
	guest.change(func() { guest.socket.muted.Store(true) })
	guest.press("ready")
	guest.see(fmt.Sprintf(".match[data-seq='%d'][data-state=playing]", view.Seq+1))
	if requests := guest.takeRequests(); !slices.Contains(requests, "POST actions") {
		t.Errorf("the requests are %q, want a posted action", requests)
	}
	if moves := host.events(match.Moved); len(moves) != 2 {
		t.Errorf("two line-ups made %d moves", len(moves))
	}
}

func TestPlayGoesOnWhereWebSocketsAreBlocked(t *testing.T) {
	host, guest, people := twoPhones(t, "football")
	guest.goOffline()
	guest.change(func() { guest.blockSockets, guest.down = true, false })
	guest.reload()
	guest.takeRequests()
	people.playUntil(after(host.match().Seq + 5))
	if requests := guest.takeRequests(); !slices.Contains(requests, "POST actions") {
		t.Errorf("the requests are %q, want a posted action", requests)
	}
	host.read(".player[data-seat=away]", "Here")
	guest.seeNo(".notice.offline")
}

func TestABotTakesOverAndTheOwnerReturns(t *testing.T) {
	host, guest, people := twoPhones(t, "aeroplane")
	people.playUntil(func(match table.View) bool { return match.Turn == "green" })
	guest.goOffline()
	host.press("handover")
	host.press("confirm")
	host.read(".player[data-seat=green]", "Bot stands in")
	match := party{"blue": host}.playUntil(after(0))
	if last := host.lastMove(); last.Seat != "green" || last.Auto == "" {
		t.Errorf("the last move is %+v, want a bot's for green", last)
	}

	guest.mend()
	guest.read(".toast", "A bot stood in")
	host.read(".player[data-seat=green]", "Here")
	people.playUntil(func(now table.View) bool { return now.Seq > match.Seq && now.Turn == "green" })
}

func TestAPrivateLinkMovesASeatAndAWatchLinkDoesNot(t *testing.T) {
	host, guest, _ := twoPhones(t, "football")
	guest.use("more")
	guest.press("watch-link")
	watcher := host.site.open(desktop, guest.link())
	watcher.read(".action-bar", "You are watching.")
	guest.press("close")

	guest.use("more")
	guest.press("device")
	laptop := host.site.open(desktop, guest.link())
	laptop.read(".action-bar", "You are watching.")
	laptop.press("confirm")
	laptop.read(".player[data-seat=away]", "You")
	if address := eval[string](laptop, "location.href"); strings.Contains(address, "key") {
		t.Errorf("the key stays in the address %s", address)
	}
	party{"home": host, "away": laptop}.playUntil(needs(game.NeedsMove))
	laptop.press("home")
	laptop.see("[data-list=mine] a")
}

func TestProposalsNeedTheOthersConsent(t *testing.T) {
	host, guest, people := twoPhones(t, "football")
	before := people.playUntil(needs(game.NeedsMove))
	people.playUntil(after(before.Seq + 1))

	host.use("takeback")
	for _, d := range []*device{host, guest} {
		if await[string](d, `probe.overlap(".notice", ".board")`) != "apart" {
			t.Error("a notice lies over the board")
		}
	}
	guest.press("decline")
	host.read(".toast", "said no")
	host.use("takeback")
	guest.press("accept")
	host.see(fmt.Sprintf(".match[data-state=offer][data-position=%q]", before.Position))

	guest.use("pause")
	host.press("accept")
	guest.press("resume")
	guest.use("react")
	guest.tap("[data-reaction=thanks]")
	host.read(".player[data-seat=away]", "Good game!")

	guest.use("more")
	guest.press("draw")
	guest.press("confirm")
	host.press("accept")
	host.read(".result", "By agreement.")
	guest.read(".result h2", "draw")
}
