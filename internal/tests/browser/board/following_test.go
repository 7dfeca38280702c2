package board

import (
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

// listen gives the browser a voice that only notes what it is to read, and switches Read aloud on.
func listen(d *browser.Device) {
	d.T.Helper()
	d.BeforeLoading(`
		window.heard = [];
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
		speechSynthesis.getVoices = () => [{ lang: "de-DE", localService: true }, { lang: "en-GB", localService: true }];
		speechSynthesis.speak = ({ text, lang }) => heard.push(lang + " " + text);
		localStorage["playfield.preferences"] = JSON.stringify({ speed: "instant", aloud: true });`)
	d.Reload()
}

func hearAloud(d *browser.Device, text string) {
	d.T.Helper()
	browser.Await[bool](d, `heard.some((said) => said.startsWith("en-GB") && said.includes(%q))`, text)
}

func TestACaptureStaysInViewIsReadAndCanBeReplayed(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	listen(d)
	d.OpenArranged("aeroplane", "planes=1", "17/2/b/b/yellow", 2, browser.WithBots("yellow", "green", "red"))
	d.See(".match[data-state=offer]")
	hearAloud(d, "Puff (Yellow): Sent your plane back to base.")
	hearAloud(d, "Roll the die.")
	d.Tap(".board [data-seat=blue][data-plane=b]")
	hearAloud(d, "Roll the die first.")

	d.Reload()
	d.Read(".recap", "Puff (Yellow): Sent your plane back to base")
	d.See(".board .aero-loss[data-seat=blue]")
	d.CheckFits()
	browser.Eval[bool](d, "!(probe.held = [])")
	d.Press("replay")
	d.See(`.match[data-state=busy] [data-seat=blue][data-plane="17"]`)
	browser.Eval[bool](d, "!probe.release()")
	d.See(".match[data-state=offer] .aero-loss")
	d.CheckDrawing(d.Match())

	d.OpenArranged("aeroplane", "planes=2,seats=blue+green", "0,27/-/3,3/-/blue", 5, browser.WithBots("green"))
	d.TapAeroplaneMove("5:27-26")
	d.See(".match[data-state=offer] .aero-die[data-due=roll]")
	d.Read(".recap", "without a 6, the plane turns back")

	d.Follow("/learn/aeroplane/jump")
	hearAloud(d, browser.Await[string](d, `document.querySelector(".note-words strong")?.textContent`))
}

func TestASharedDeviceIsToldWhatBefellEachSeatAndWhoseTurnItIs(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	listen(d)
	d.OpenArranged("aeroplane", "planes=2,seats=blue+green", "27,56/-/3,3/-/blue", 0, func(log []match.Event) { log[0].Setup.RealDice = true })
	d.Tap(browser.Face(5))
	d.Read(".recap", "without a 6, the plane turns back")
	hearAloud(d, "Green’s turn. Throw your die")
	d.CheckSame("what is read", browser.Eval[[]string](d, "heard"), []string{
		"en-GB Blue’s turn. Throw your die and tap what it shows.",
		"en-GB The squadron turns you back.",
		"en-GB Blue: A squadron is in the way: without a 6, the plane turns back.",
		"en-GB Green’s turn. Throw your die and tap what it shows.",
	})
}

func TestALostConnectionAndAGoalAreReadAloud(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	listen(d)
	d.Arrange("football", "pitch=junior", "e2,b4,c4,e5,h4/d10,b8,c8,h8,g8/e6/home", 0)
	d.See(".board [data-cue]")
	d.GoOffline()
	d.Tap(browser.Spot("e6"))
	d.Read(".offline", "go on when it is back")
	hearAloud(d, "No connection.")
	d.Tap(browser.Spot("e11"))
	d.Read(".bubble", "No connection.")
	d.Mend()
	d.See(".board [data-goal]")
	d.Tap(browser.Spot("e11"))
	hearAloud(d, "Goal! Orange scores. Score: Orange 1 and Navy 0.")
	d.See(".fb-trail .fb-home .fb-scored")
	d.Use("resign")
	hearAloud(d, browser.Await[string](d, `document.querySelector("dialog p")?.textContent`))

	d.Follow("/learn/football/block")
	d.TapFootballMove("h7-h8")
	hearAloud(d, "A goal against you.")
}

func TestALineUpAndARunOutlastAReloadAndAreTakenBackInOrder(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.Arrange("football", "pitch=junior", "e2,b4,c4,g4,h4/d10,b8,c8,e9,g8/e6/home", 0)
	d.TapFootballMove("b4-b5")
	d.Read(".recap", "Run")
	d.See(".match[data-state=offer] .action-bar[data-seat=away]")
	d.See(".board [data-cue]")
	d.Tap(browser.Spot("b8"))
	d.Tap(browser.Spot("b7"))
	d.See(browser.Button("undo-run"))
	d.Reload()
	d.See(browser.Button("undo-run"))
	before := d.Match()
	d.Use("takeback")
	d.SeeNo(browser.Button("undo-run"))
	d.CheckDrawing(before)
	if d.Match().Seq != before.Seq {
		t.Error("taking back a run withdrew the move before it")
	}

	d.Follow("/new/football")
	d.Start()
	team := func() []string {
		d.See(browser.Button("ready"))
		return slices.Sorted(slices.Values(browser.Eval[[][]string](d, `probe.pawns(["home"])`)[0]))
	}
	suggested := team()
	d.Tap(".board [data-cue=ready]")
	d.Tap(".board [data-target=place]")
	d.SeeNo(".board [data-target=place]")
	own := team()
	if slices.Equal(own, suggested) {
		t.Fatal("no pawn was moved")
	}
	d.Reload()
	d.CheckSame("the line-up after a reload", team(), own)
	d.Press("ready")
	d.See(".match[data-state=offer] .tools " + browser.Button("takeback") + ":enabled")
	d.Use("takeback")
	d.CheckSame("the line-up after a take-back", team(), own)
}

func TestTheResultTakesNoStrayTapAndAWrongLastNumberIsCorrected(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.OpenArranged("aeroplane", "planes=2", "53,56/b,b/3,56/b,9/blue", 0, func(log []match.Event) { log[0].Setup.RealDice = true })
	d.See(browser.Face(3))
	browser.Eval[bool](d, `!new MutationObserver((_, observer) => {
		if (!document.querySelector(".result")) return;
		observer.disconnect();
		window.tappable = Boolean(probe.aim(".result [data-action=rematch]"));
	}).observe(document.querySelector(".overlay"), { childList: true })`)
	d.Tap(browser.Face(3))
	d.See(".result")
	if browser.Eval[bool](d, "tappable") {
		t.Error("Rematch takes a tap as it appears")
	}
	order := browser.Eval[[]string](d, `[...document.querySelectorAll(".result li")].map((row) => row.dataset.seat)`)
	if want := []string{"blue", "green", "red", "yellow"}; !slices.Equal(order, want) {
		t.Errorf("the result lists %v, want %v", order, want)
	}
	d.Press("correct-end")
	d.Tap(browser.Face(1))
	d.See(`.match[data-position="54,56/b,b/3,56/b,9/yellow"] .overlay:empty`)
}

func TestResigningInATeamSaysWhatFollows(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.OpenArranged("aeroplane", "planes=1,teams=on", "3/3/3/3/blue", 0, func(log []match.Event) { log[0].Setup.RealDice = true })
	d.Use("resign")
	d.Read("dialog", "the partner can still win")
	d.Press("confirm")
	d.Read(".toast", "Throw the die for the bot.")
	d.Read(".prompt .hint", "Throw the die for the bot.")
}

func TestTheClockStandsUnderTheRules(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/")
	d.Arrange("football", "pitch=junior,minutes=5", "e2,b4,c4,g4,h4/d10,b8,c8,e9,g8/e6/home", 0)
	d.Use("rules")
	d.See(".clock.stopped")
	d.Press("close")
	d.See(".match[data-state=offer] .clock:not(.stopped)")
}
