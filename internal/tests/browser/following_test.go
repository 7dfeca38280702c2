package browser

import (
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
)

// withBots seats bots in an arranged match.
func withBots(seats ...string) func([]match.Event) {
	return func(log []match.Event) {
		for _, seat := range seats {
			log[0].Setup.Sitters[seat] = match.Sitter{Kind: match.Bot, Level: 1}
		}
	}
}

// listen gives the browser a voice that only notes what it is to read, and switches Read aloud on.
func (d *device) listen() {
	d.t.Helper()
	d.beforeLoading(`
		window.heard = [];
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
		speechSynthesis.getVoices = () => [{ lang: "de-DE", localService: true }, { lang: "en-GB", localService: true }];
		speechSynthesis.speak = ({ text, lang }) => heard.push(lang + " " + text);
		localStorage["playfield.preferences"] = JSON.stringify({ speed: "instant", aloud: true });`)
	d.reload()
}

func (d *device) hearAloud(text string) {
	d.t.Helper()
	await[bool](d, `heard.some((said) => said.startsWith("en-GB") && said.includes(%q))`, text)
}

func TestACaptureStaysInViewIsReadAndCanBeReplayed(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.listen()
	d.openArranged("aeroplane", "planes=1", "17/2/b/b/yellow", 2, withBots("yellow", "green", "red"))
	d.see(".match[data-state=offer]")
	d.hearAloud("Puff (Yellow): Sent your plane back to base.")
	d.hearAloud("Roll the die.")
	d.tap(".board [data-seat=blue][data-plane=b]")
	d.hearAloud("Roll the die first.")

	d.reload()
	d.read(".recap", "Puff (Yellow): Sent your plane back to base")
	d.see(".board .aero-loss[data-seat=blue]")
	d.checkFits()
	eval[bool](d, "!(probe.held = [])")
	d.press("replay")
	d.see(`.match[data-state=busy] [data-seat=blue][data-plane="17"]`)
	eval[bool](d, "!probe.release()")
	d.see(".match[data-state=offer] .aero-loss")
	d.checkDrawing(d.match())

	d.openArranged("aeroplane", "planes=2,seats=blue+green", "0,27/-/3,3/-/blue", 5, withBots("green"))
	d.tapAeroplaneMove("5:27-26")
	d.see(".match[data-state=offer] .aero-die[data-due=roll]")
	d.read(".recap", "without a 6, the plane turns back")

	d.follow("/learn/aeroplane/jump")
	d.hearAloud(await[string](d, `document.querySelector(".note-words strong")?.textContent`))
}

func TestASharedDeviceIsToldWhatBefellEachSeatAndWhoseTurnItIs(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.listen()
	d.openArranged("aeroplane", "planes=2,seats=blue+green", "27,56/-/3,3/-/blue", 0, func(log []match.Event) { log[0].Setup.RealDice = true })
	d.tap(face(5))
	d.read(".recap", "without a 6, the plane turns back")
	d.hearAloud("Green’s turn. Throw your die")
	d.checkSame("what is read", eval[[]string](d, "heard"), []string{
		"en-GB Blue’s turn. Throw your die and tap what it shows.",
		"en-GB The squadron turns you back.",
		"en-GB Blue: A squadron is in the way: without a 6, the plane turns back.",
		"en-GB Green’s turn. Throw your die and tap what it shows.",
	})
}

func TestALostConnectionAndAGoalAreReadAloud(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.listen()
	d.arrange("football", "pitch=junior", "e2,b4,c4,e5,h4/d10,b8,c8,h8,g8/e6/home", 0)
	d.see(".board [data-cue]")
	d.goOffline()
	d.tap(spot("e6"))
	d.read(".offline", "go on when it is back")
	d.hearAloud("No connection.")
	d.tap(spot("e11"))
	d.read(".bubble", "No connection.")
	d.mend()
	d.see(".board [data-goal]")
	d.tap(spot("e11"))
	d.hearAloud("Goal! Orange scores. Score: Orange 1 and Navy 0.")
	d.see(".fb-trail .fb-home .fb-scored")
	d.use("resign")
	d.hearAloud(await[string](d, `document.querySelector("dialog p")?.textContent`))

	d.follow("/learn/football/block")
	d.tapFootballMove("h7-h8")
	d.hearAloud("A goal against you.")
}

func TestALineUpAndARunOutlastAReloadAndAreTakenBackInOrder(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.arrange("football", "pitch=junior", "e2,b4,c4,g4,h4/d10,b8,c8,e9,g8/e6/home", 0)
	d.tapFootballMove("b4-b5")
	d.read(".recap", "Run")
	d.see(".match[data-state=offer] .action-bar[data-seat=away]")
	d.see(".board [data-cue]")
	d.tap(spot("b8"))
	d.tap(spot("b7"))
	d.see(button("undo-run"))
	d.reload()
	d.see(button("undo-run"))
	before := d.match()
	d.use("takeback")
	d.seeNo(button("undo-run"))
	d.checkDrawing(before)
	if d.match().Seq != before.Seq {
		t.Error("taking back a run withdrew the move before it")
	}

	d.follow("/new/football")
	d.start()
	team := func() []string {
		d.see(button("ready"))
		return slices.Sorted(slices.Values(eval[[][]string](d, `probe.pawns(["home"])`)[0]))
	}
	suggested := team()
	d.tap(".board [data-cue=ready]")
	d.tap(".board [data-target=place]")
	d.seeNo(".board [data-target=place]")
	own := team()
	if slices.Equal(own, suggested) {
		t.Fatal("no pawn was moved")
	}
	d.reload()
	d.checkSame("the line-up after a reload", team(), own)
	d.press("ready")
	d.see(".match[data-state=offer] .tools " + button("takeback") + ":enabled")
	d.use("takeback")
	d.checkSame("the line-up after a take-back", team(), own)
}

func TestTheResultTakesNoStrayTapAndAWrongLastNumberIsCorrected(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.openArranged("aeroplane", "planes=2", "53,56/b,b/3,56/b,9/blue", 0, func(log []match.Event) { log[0].Setup.RealDice = true })
	d.see(face(3))
	eval[bool](d, `!new MutationObserver((_, observer) => {
		if (!document.querySelector(".result")) return;
		observer.disconnect();
		window.tappable = Boolean(probe.aim(".result [data-action=rematch]"));
	}).observe(document.querySelector(".overlay"), { childList: true })`)
	d.tap(face(3))
	d.see(".result")
	if eval[bool](d, "tappable") {
		t.Error("Rematch takes a tap as it appears")
	}
	order := eval[[]string](d, `[...document.querySelectorAll(".result li")].map((row) => row.dataset.seat)`)
	if want := []string{"blue", "green", "red", "yellow"}; !slices.Equal(order, want) {
		t.Errorf("the result lists %v, want %v", order, want)
	}
	d.press("correct-end")
	d.tap(face(1))
	d.see(`.match[data-position="54,56/b,b/3,56/b,9/yellow"] .overlay:empty`)
}

func TestResigningInATeamSaysWhatFollows(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.openArranged("aeroplane", "planes=1,teams=on", "3/3/3/3/blue", 0, func(log []match.Event) { log[0].Setup.RealDice = true })
	d.use("resign")
	d.read("dialog", "the partner can still win")
	d.press("confirm")
	d.read(".toast", "Throw the die for the bot.")
	d.read(".prompt .hint", "Throw the die for the bot.")
}

func TestTheClockStandsUnderTheRules(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	d.arrange("football", "pitch=junior,minutes=5", "e2,b4,c4,g4,h4/d10,b8,c8,e9,g8/e6/home", 0)
	d.use("rules")
	d.see(".clock.stopped")
	d.press("close")
	d.see(".match[data-state=offer] .clock:not(.stopped)")
}
