package browser

import (
	"fmt"

	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
)

const offered = ".match[data-state=offer]"

func withRealDie(log []match.Event) { log[0].Setup.RealDice = true }

func withHelp(log []match.Event) { log[0].Setup.Help = true }

func (d tourist) tourFootball() {
	d.sitDown("football", "pitch=junior,rounds=3", "e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/home", 0, withHelp)
	d.stop("a contest", offered+" [data-cue]", narrow, phone, desktop)
	d.tap(spot("e5"))
	d.stop("a chosen pawn", "[data-cue=chosen]")
	d.tap(spot("e7"))
	d.stop("a kick", "[data-target=kick]")
	d.tap(spot("e11"))
	d.stop("a contest after a goal", offered+" .recap[data-vital]", narrow, phone, desktop)
	d.resize(narrow)

	d.sitDown("football", "pitch=junior,goals=1", "e2,b3,c3,e7,d6/f10,b7,b9,h7,h9/e7/home", 0, withHelp, withBots("away"))
	d.see(offered + " [data-target=kick]")
	d.tap(spot("d6"))
	d.stop("a pass", button("pass-ball"))
	d.press("hint")
	d.stop("football's hint", ".advice")
	d.tap(spot("e11"))
	d.stop("football's result", ".result")
}

func (d tourist) tourAeroplane() {
	d.sitDown("aeroplane", "planes=2", "7,20/b,5/36,43/b,b/blue", 3, withHelp)
	d.stop("a choice of planes", "[data-movable]")
	d.press("hint")
	d.stop("a plane's hint", ".advice")
	d.tapAeroplaneMove("3:20-23")
	d.stop("a roll", offered+" [data-due=roll]")
	d.press("menu")
	d.stop("the drawer", ".drawer.open")
	d.stopInDialog("more")
	d.press("menu")
	d.stopInDialog("resign")
	d.press("menu")
	d.stopInDialog("rules")
	d.use("pause")
	d.stop("a pause", ".pause")
	d.press("resume")
	d.see(offered)
	d.resize(smallTablet)
	d.use("facing")
	d.stop("facing the players", ".match[data-facing]", smallTablet, tablet.turned())
	d.use("facing")
	d.resize(narrow)

	d.sitDown("aeroplane", "planes=2", "7,20/b,5/36,43/b,b/blue", 6, withHelp)
	d.tapAeroplaneMove("6:7-13")
	d.stop("an extra roll", button("stop"))

	d.sitDown("aeroplane", "planes=1", "17/2/b/b/yellow", 2, withRealDie, withBots("yellow", "green", "red"))
	d.stop("a capture, and a bot's real die", ".match:has(.recap[data-vital]) .die-pad[data-due]")

	d.sitDown("aeroplane", "planes=2,teams=on", "53,56/b,b/56,56/b,9/blue", 0, withRealDie)
	d.stop("a real die", face(3))
	d.tap(face(3))
	d.stop("a team's result", ".result")
}

func (d tourist) tourWithAFriend() {
	d.follow("/new/football?with=friends")
	d.start("first", "first=home")
	d.stop("the lobby", ".lobby [data-code]")
	friend := newTourist(d.site, d.language, longNames[1], d.link())
	friend.stop("an invitation", button("join"))
	friend.press("join")
	d.stop("a line-up", button("ready"))
	friend.stop("the other's line-up", ".match:not(:has(.lobby))")
	d.press("ready")
	friend.press("ready")
	d.see(offered + " [data-cue]")
	d.use("react")
	d.stop("the reactions", "dialog .reactions")
	d.tap(".reactions .button:last-child")
	d.stop("a reaction", ".reaction")
	for _, action := range []string{"watch-link", "device"} {
		d.use("more")
		d.press(action)
		d.stop("the dialog of "+action, "dialog .sharing")
		d.closeDialog()
	}
	friend.use("more")
	friend.press("abandon")
	friend.press("confirm")
	friend.stop("waiting for an answer", ".notice.waiting")
	d.stop("a question", ".notice.asking")
	d.press("decline")
	friend.stop("a refusal", ".toast")
	friend.use("resign")
	friend.press("confirm")
	d.stop("a resignation", ".result")

	d.follow("/new/aeroplane?with=friends")
	d.start("first", "first=blue")
	d.stop("the lobby for planes", ".lobby [data-code]")
	d.choose("bot-green", "bot:1")
	d.seeNo(".lobby")
	d.use("more")
	d.press("dice")
	d.stop("the dice report", "dialog")
	d.closeDialog()
	d.use("more")
	d.press("type")
	d.command("help")
	d.stop("the command field", ".console .answer:not(:empty)")
	// Until it loads again, the page gives the focus to a field that was typed in.
	d.reload()
}

func (d tourist) tourReviews() {
	for _, game := range [][2]string{{"football", "Home"}, {"aeroplane", "Blue"}} {
		name, first := game[0], game[1]
		d.follow("/review")
		d.upload(fmt.Sprintf("[%s %q]\n%s", first, longNames[1], slipRecord(name)))
		d.stop(name+"'s marked move", ".desk:has(.review-status[hidden]) .better")
		d.press("first")
		d.stop(name+"'s review", ".desk[data-number='0']")
		d.stopInDialog("menu")
	}
	d.press("menu")
	// Over plain HTTP, Chromium would report the download as an error.
	eval[bool](d.device, `!!(HTMLAnchorElement.prototype.click = () => {})`)
	d.press("record")
	d.stop("a saved file", ".saved-file")
	eval[bool](d.device, "delete HTMLAnchorElement.prototype.click")
}

func (d tourist) tourPages() {
	for _, page := range plainPages {
		d.follow(page[0])
		d.stop(page[0], page[1])
	}
	for _, name := range []string{"football", "aeroplane"} {
		first := askSite[struct{ Puzzles []puzzle.Puzzle }](d.site, "puzzles/"+name, nil).Puzzles[0]
		d.follow("/puzzles/" + name + "/" + first.ID)
		d.stop(name+"'s puzzle", ".puzzle[data-offer]")
		g, err := games.Find(name)
		must(d.t, err)
		answer := askSite[struct{ Move string }](d.site, "puzzles/"+name+"/"+first.ID+"/reveal", line{[]string{}}).Move
		d.tapOnDesk(d.site.withBounces(d.site.puzzleAt(g, first, first.Position), answer))
		d.stop(name+"'s solved puzzle", button("next"))
	}
	d.follow("/pitch")
	d.stop("the pitch editor", button("library"))
	d.stopInDialog("library")
	d.stopInDialog("transfer")
}

func (d tourist) tourFrontPage() {
	d.follow("/")
	d.stop("the front page", ".front:not([hidden]) .match-list")
	for _, action := range []string{"settings", "more", "grown-up", "remove"} {
		d.stopInDialog(action)
	}
}

func (d tourist) tourSetUp() {
	for _, path := range []string{"/new/football", "/new/aeroplane?with=friends"} {
		d.follow(path)
		d.see(button("start"))
		eval[bool](d.device, `!document.querySelectorAll("details").forEach((fold) => fold.open = true)`)
		d.stop(path, button("start"))
	}
}

func (d tourist) tourSeatsAndLadder() {
	d.follow("/")
	d.makeProfile("elephant", false)
	d.makeProfile("penguin", true)
	d.follow("/new/aeroplane?with=here")
	d.stop("seats for a profile and a guest", "[name=sitter-green]")
	d.tap("[name=sitter-green]")
	d.stop("who gets a seat", "dialog .people")
	d.closeDialog()
	d.follow("/new/football?with=friends")
	d.start()
	d.stop("a seat for somebody here", button("companion"))
	d.follow("/progress/football")
	d.stop("the ladder", ".rungs")
	d.tap("[data-level='2']")
	d.start()
	d.resign()
	d.onward(button("rematch"))
	d.resign()
	d.stop("the next step", ".result .next-step")
}

// tourDevice comes last, since a site with an engine keeps its matches on the device.
func (d tourist) tourDevice() {
	s := newUnseededSite(d.t)
	s.serve(withEngine(d.t, "a"))
	d = newTourist(s, d.language, "", "/")
	d.stop("the front page with an engine", ".front:not([hidden])")
	d.stopInDialog("offline")
}
