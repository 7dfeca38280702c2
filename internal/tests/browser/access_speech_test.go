package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/play/match"
)

// command types into the field that has the focus, and waits for the answer.
func (d *device) command(typed string, answer ...string) {
	d.t.Helper()
	d.see(".console input:focus")
	eval[string](d, "document.activeElement.value = %q", typed)
	d.keys(kb.Enter)
	d.hear(answer...)
}

func TestMovesAreTypedAndQuestionsAnswered(t *testing.T) {
	d := newSite(t, 1).open(desktop, "/")
	d.arrange("football", "pitch=junior", "e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/home", 0)
	d.hear("Orange’s turn.", "The ball can be reached from e5.")
	d.tabTo(".board")
	d.keys("b")
	d.hear("The ball lies free on e7.")
	d.keys(kb.PageDown)
	d.hear("e7: A player runs from e5 to e7.")
	d.see(".fb-aim .fb-run")
	d.keys(kb.Enter)
	d.hear("Kick, or keep the ball.")
	d.keys(kb.Escape + "c")
	d.see(".board [data-pawn=e5]")
	d.command("Pieces", "Orange: The keeper is on e2, the others on b3, c3, e5, and g3.")
	d.command("at H7", "h7: plain field and player on h7 (Navy).")
	d.command("around e7", "Lines lead to", "player on h7 (Navy)")
	d.command("threats", "The coach does not help here", "Nearest to the ball: player on e5 (Orange)")
	d.command("moves e5 e7", "Kicks that score:", "e11")
	d.command("dance", "That is not a move or a question.")
	d.command("e5 z99", "Name a field of this board")
	d.command("e5 e9", "Too far: three steps at most. Rule 6.")
	d.command(" E5-e7  KICK h 7", "Orange: A player runs from e5 to e7. The ball goes from e7 to h7. The ball is with the player on h7 (Navy).", "Navy’s turn.", "You must kick.")
	d.command("last", "Orange: A player runs from e5")
	d.command("Take Back", "The move is taken back.", "Orange’s turn.")
	d.command("e5e7e11", "Goal! Score: Orange 1 and Navy 0.", "Navy’s turn.", "Line up.")
	d.command("ready", "Navy: The keeper is on", "Orange’s turn.", "Line up.")
	d.command("e2 b3 c3 f3 g3 ", "Orange: The keeper is on e2")

	d.arrange("aeroplane", "planes=2", "7,20/-/36,43/-/blue", 3)
	d.hear("Choice 1: A plane flies from step 7 to 10. Sent back to base: Green, step 36. It jumps to 14.", "Choice 2:", "Choice 3:")
	d.command("pieces", "Green: step 36 (your 10) and step 43 (your 17).")
	d.command("threats", "Plane on step 20: Green, 3 behind.")
	d.command("around 10", "step 10: Green, step 36. Colour: Blue.", "Blue, 3 behind")
	d.command("7 12", "That roll does not go there.")
	d.command("9", "There is no choice 9.")
	d.keys(kb.Escape + "3")
	d.hear("Choice 3: A plane flies from step 20 to 23.")
	d.keys(kb.ArrowLeft)
	d.see(`[data-aimed][data-move="3:7-10"]`)
	d.keys("c")
	d.command("1", "Blue: A plane flies from step 7 to 10. Sent back to base: Green, step 36. It jumps to 14.", "Green’s turn.", "Roll the die.")
	d.command("", "Green: the die shows")

	d.openArranged("aeroplane", "planes=2", "7,20/-/36,43/-/blue", 3, func(log []match.Event) {
		log[0].Setup.TurnSeconds = 300
	})
	d.hear("Choice 1:")
	d.command("clock", "Score: Blue 0/2", "Blue’s turn.", "Time left for this turn: ")

	d.follow("/new/aeroplane")
	d.start("die", "real", "first", "first=blue")
	d.tabTo(".console input")
	d.command("2", "Blue: the die shows 2.", "Cannot move.", "Throw the die for the bot.")

	eval[string](d, `document.cookie = "playfield.language=pl; path=/"`)
	d.visit("/study/football?options=pitch=junior&position=e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/away")
	d.see(".desk[data-offer]")
	d.tabTo(".console input")
	d.command("PILKA", "Piłka leży wolna na e7.")
	d.command("ball", "Piłka leży wolna na e7.")
	d.command("zagrożenia", "Rywal grozi golem na", "Pionek idzie z e5 na e7.")
}

func TestLessonsPuzzlesAndReviewsAreSpoken(t *testing.T) {
	d := newSite(t, 1).open(desktop, "/learn/aeroplane/jump")
	d.hear("Land on blue, and jump", "Roll the die.")
	d.tabTo(".console input")
	d.command("roll", "the die shows 3.", "The coach’s move: A plane flies from step 3 to 6. It jumps to 10.", "Choice 2:")
	d.command("3 6", "it can go further.", "Choice 2:")
	d.command("3 10", "It jumps to 10.", "Well done!")
	d.see(button("next") + ":focus")
	d.keys(kb.Enter)
	d.see(".console input:focus")
	d.hear("The shortcut")

	d.follow("/puzzles/aeroplane/daily")
	d.hear("Find the best move.", "Choice 1:")
	d.command("threats", "The coach does not help here")
	d.command("show me", "The coach’s move:")
	d.command(d.advice(), "Solved, with a little help.")

	d.follow("/study/football?edit=1&options=pitch=junior&position=e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/home")
	d.see(".editor .board")
	d.tabTo(".board")
	d.pressUntil(kb.PageDown, "[data-cursor=e7]")
	d.keys(kb.Enter + kb.ArrowUp + kb.Enter)
	d.hear("e8: ", "ball on e8")

	c := slips["aeroplane"]
	d.follow("/review")
	d.upload(fmt.Sprintf("[Game \"aeroplane\"]\n[Options %q]\n[Position %q]\n%s\n", c.options, c.position, c.moves))
	d.see(".review-status[hidden]")
	d.read(".graph-summary", "After move 2: Blue")
	d.command("mistake", "Move 1 of 2.", "the die shows 4.", "from step 53", "Blunder.", "Missed a chance", "Better: A plane flies from step 41 to 45.", "Chance to win: Blue", "%")
	d.command("chances", "At the start: Blue")
	d.keys(kb.Escape + kb.End)
	d.hear("Move 2 of 2.", "Green: A plane flies from step 19 to 25.", "<b>mine</b>")
}

func TestAProposalIsToldAndTheFocusIsNeverLost(t *testing.T) {
	host, guest, _ := twoPhones(t, "football")
	guest.tabTo(".console input")
	host.tabTo(button("menu"))
	host.keys(kb.Enter)
	host.see(".drawer.open :focus")
	host.tabTo(button("pause"))
	host.keys(kb.Enter)
	host.see(button("menu") + ":focus")

	guest.hear("Kim (Orange) would like a pause.", "Type “yes” or “no”.")
	guest.see(button("accept") + ":enabled")
	guest.command("yes", "Paused.")
	host.hear("Kim (Navy): takes a seat.", "Your turn.", "Waiting for Kim (Navy)", "Paused.")
	host.tabTo(button("resume"))
	host.keys(kb.Enter)
	host.see(".board:focus")
	host.hear("The match goes on.", "Your turn.")

	// Any pawn of a line-up can be moved, and the focus outlives the button that ends it.
	host.see(button("ready"))
	host.keys(kb.PageDown + kb.Enter)
	host.hear("Chosen: ")
	host.keys(kb.ArrowUp)
	field := await[string](host, `document.querySelector("[data-cursor]")?.dataset.cursor`)
	host.keys(kb.Enter)
	host.see(fmt.Sprintf(".board [data-pawn=%s]", field))
	host.tabTo(button("ready"))
	host.keys(kb.Enter)
	host.see(".board:focus")
	guest.hear("Kim (Orange): The keeper is on", field, "Your turn.")
}
