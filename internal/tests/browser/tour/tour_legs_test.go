package tour

import (
	"fmt"

	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

const offered = ".match[data-state=offer]"

func withRealDie(log []match.Event) { log[0].Setup.RealDice = true }

func withHelp(log []match.Event) { log[0].Setup.Help = true }

func (d tourist) tourFootball() {
	d.sitDown("football", "pitch=junior,rounds=3", "e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/home", 0, withHelp)
	d.stop("a contest", offered+" [data-cue]", narrow, browser.Phone, browser.Desktop)
	d.Tap(browser.Spot("e5"))
	d.stop("a chosen pawn", "[data-cue=chosen]")
	d.Tap(browser.Spot("e7"))
	d.stop("a kick", "[data-target=kick]")
	d.Tap(browser.Spot("e11"))
	d.stop("a contest after a goal", offered+" .recap[data-vital]", narrow, browser.Phone, browser.Desktop)
	d.Resize(narrow)

	d.sitDown("football", "pitch=junior,goals=1", "e2,b3,c3,e7,d6/f10,b7,b9,h7,h9/e7/home", 0, withHelp, browser.WithBots("away"))
	d.See(offered + " [data-target=kick]")
	d.Tap(browser.Spot("d6"))
	d.stop("a pass", browser.Button("pass-ball"))
	d.Press("hint")
	d.stop("football's hint", ".advice")
	d.Tap(browser.Spot("e11"))
	d.stop("football's result", ".result")
}

func (d tourist) tourAeroplane() {
	d.sitDown("aeroplane", "planes=2", "7,20/b,5/36,43/b,b/blue", 3, withHelp)
	d.stop("a choice of planes", "[data-movable]")
	d.Press("hint")
	d.stop("a plane's hint", ".advice")
	d.TapAeroplaneMove("3:20-23")
	d.stop("a roll", offered+" [data-due=roll]")
	d.Press("menu")
	d.stop("the drawer", ".drawer.open")
	d.stopInDialog("more")
	d.Press("menu")
	d.stopInDialog("resign")
	d.Press("menu")
	d.stopInDialog("rules")
	d.Use("pause")
	d.stop("a pause", ".pause")
	d.Press("resume")
	d.See(offered)
	d.Resize(smallTablet)
	d.Use("facing")
	d.stop("facing the players", ".match[data-facing]", smallTablet, browser.Tablet.Turned())
	d.Use("facing")
	d.Resize(narrow)

	d.sitDown("aeroplane", "planes=2", "7,20/b,5/36,43/b,b/blue", 6, withHelp)
	d.TapAeroplaneMove("6:7-13")
	d.stop("an extra roll", browser.Button("stop"))

	d.sitDown("aeroplane", "planes=1", "17/2/b/b/yellow", 2, withRealDie, browser.WithBots("yellow", "green", "red"))
	d.stop("a capture, and a bot's real die", ".match:has(.recap[data-vital]) .die-pad[data-due]")

	d.sitDown("aeroplane", "planes=2,teams=on", "53,56/b,b/56,56/b,9/blue", 0, withRealDie)
	d.stop("a real die", browser.Face(3))
	d.Tap(browser.Face(3))
	d.stop("a team's result", ".result")
}

func (d tourist) tourWithAFriend() {
	d.Follow("/new/football?with=friends")
	d.Start("first", "first=home")
	d.stop("the lobby", ".lobby [data-code]")
	friend := newTourist(d.Site, d.language, longNames[1], d.Link())
	friend.stop("an invitation", browser.Button("join"))
	friend.Press("join")
	d.stop("a line-up", browser.Button("ready"))
	friend.stop("the other's line-up", ".match:not(:has(.lobby))")
	d.Press("ready")
	friend.Press("ready")
	d.See(offered + " [data-cue]")
	d.Use("react")
	d.stop("the reactions", "dialog .reactions")
	d.Tap(".reactions .button:last-child")
	d.stop("a reaction", ".reaction")
	for _, action := range []string{"watch-link", "device"} {
		d.Use("more")
		d.Press(action)
		d.stop("the dialog of "+action, "dialog .sharing")
		d.closeDialog()
	}
	friend.Use("more")
	friend.Press("abandon")
	friend.Press("confirm")
	friend.stop("waiting for an answer", ".notice.waiting")
	d.stop("a question", ".notice.asking")
	d.Press("decline")
	friend.stop("a refusal", ".toast")
	friend.Use("resign")
	friend.Press("confirm")
	d.stop("a resignation", ".result")

	d.Follow("/new/aeroplane?with=friends")
	d.Start("first", "first=blue")
	d.stop("the lobby for planes", ".lobby [data-code]")
	d.Choose("bot-green", "bot:1")
	d.SeeNo(".lobby")
	d.Use("more")
	d.Press("dice")
	d.stop("the dice report", "dialog")
	d.closeDialog()
	d.Use("more")
	d.Press("type")
	d.Command("help")
	d.stop("the command field", ".console .answer:not(:empty)")
	// Until it loads again, the page gives the focus to a field that was typed in.
	d.Reload()
}

func (d tourist) tourReviews() {
	for _, game := range [][2]string{{"football", "Home"}, {"aeroplane", "Blue"}} {
		name, first := game[0], game[1]
		d.Follow("/review")
		d.Upload(fmt.Sprintf("[%s %q]\n%s", first, longNames[1], browser.SlipRecord(name)))
		d.stop(name+"'s marked move", ".desk:has(.review-status[hidden]) .better")
		d.Press("first")
		d.stop(name+"'s review", ".desk[data-number='0']")
		d.stopInDialog("menu")
	}
	d.Press("menu")
	// Over plain HTTP, Chromium would report the download as an error.
	browser.Eval[bool](d.Device, `!!(HTMLAnchorElement.prototype.click = () => {})`)
	d.Press("record")
	d.stop("a saved file", ".saved-file")
	browser.Eval[bool](d.Device, "delete HTMLAnchorElement.prototype.click")
}

func (d tourist) tourPages() {
	for _, page := range plainPages {
		d.Follow(page[0])
		d.stop(page[0], page[1])
	}
	for _, name := range []string{"football", "aeroplane"} {
		first := browser.AskSite[struct{ Puzzles []puzzle.Puzzle }](d.Site, "puzzles/"+name, nil).Puzzles[0]
		d.Follow("/puzzles/" + name + "/" + first.ID)
		d.stop(name+"'s puzzle", ".puzzle[data-offer]")
		g, err := games.Find(name)
		browser.Must(d.T, err)
		answer := browser.AskSite[struct{ Move string }](d.Site, "puzzles/"+name+"/"+first.ID+"/reveal", browser.Line{Line: []string{}}).Move
		d.TapOnDesk(d.Site.WithBounces(d.Site.PuzzleAt(g, first, first.Position), answer))
		d.stop(name+"'s solved puzzle", browser.Button("next"))
	}
	d.Follow("/pitch")
	d.stop("the pitch editor", browser.Button("library"))
	d.stopInDialog("library")
	d.stopInDialog("transfer")
}

func (d tourist) tourFrontPage() {
	d.Follow("/")
	d.stop("the front page", ".front:not([hidden]) .match-list")
	for _, action := range []string{"settings", "more", "grown-up", "remove"} {
		d.stopInDialog(action)
	}
}

func (d tourist) tourSetUp() {
	for _, path := range []string{"/new/football", "/new/aeroplane?with=friends"} {
		d.Follow(path)
		d.See(browser.Button("start"))
		browser.Eval[bool](d.Device, `!document.querySelectorAll("details").forEach((fold) => fold.open = true)`)
		d.stop(path, browser.Button("start"))
	}
}

func (d tourist) tourSeatsAndLadder() {
	d.Follow("/")
	d.MakeProfile("elephant", false)
	d.MakeProfile("penguin", true)
	d.Follow("/new/aeroplane?with=here")
	d.Tap("[name=sitter-green]")
	d.stop("who gets a seat", "dialog .people")
	d.Press("add-person")
	d.stop("seats for a profile and a guest", "[name=name-green]")
	d.Follow("/new/football?with=friends")
	d.Start()
	d.stop("a seat for somebody here", browser.Button("companion"))
	d.Follow("/progress/football")
	d.stop("the ladder", ".rungs")
	d.Tap("[data-level='2']")
	d.Start()
	d.Resign()
	d.Onward(browser.Button("rematch"))
	d.Resign()
	d.stop("the next step", ".result .next-step")
}

// tourDevice comes last, since a site with an engine keeps its matches on the device.
func (d tourist) tourDevice() {
	s := browser.NewUnseededSite(d.T)
	s.Serve(browser.WithEngine(d.T, "a"))
	d = newTourist(s, d.language, "", "/")
	d.stop("the front page with an engine", ".front:not([hidden])")
	d.stopInDialog("offline")
}
