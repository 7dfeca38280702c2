package coach

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

func TestMovesAreTypedAndQuestionsAnswered(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Desktop, "/")
	d.Arrange("football", "pitch=junior", "e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/home", 0)
	d.Hear("Orange’s turn.", "The ball can be reached from e5.")
	d.TabTo(".board")
	d.Keys("b")
	d.Hear("The ball lies free on e7.")
	d.Keys(kb.PageDown)
	d.Hear("e7: A player runs from e5 to e7.")
	d.See(".fb-aim .fb-run")
	d.Keys(kb.Enter)
	d.Hear("Kick, or keep the ball.")
	d.Keys(kb.Escape + "c")
	d.See(".board [data-pawn=e5]")
	d.Command("Pieces", "Orange: The keeper is on e2, the others on b3, c3, e5, and g3.")
	d.Command("at H7", "h7: plain field and player on h7 (Navy).")
	d.Command("around e7", "Lines lead to", "player on h7 (Navy)")
	d.Command("threats", "The coach does not help here", "Nearest to the ball: player on e5 (Orange)")
	d.Command("moves e5 e7", "Kicks that score:", "e11")
	d.Command("dance", "That is not a move or a question.")
	d.Command("e5 z99", "Name a field of this board")
	d.Command("e5 e9", "Too far: three steps at most. Rule 6.")
	d.Command(" E5-e7  KICK h 7", "Orange: A player runs from e5 to e7. The ball goes from e7 to h7. The ball is with the player on h7 (Navy).", "Navy’s turn.", "You must kick.")
	d.Command("last", "Orange: A player runs from e5")
	d.Command("Take Back", "The move is taken back.", "Orange’s turn.")
	d.Command("e5e7e11", "Goal! Score: Orange 1 and Navy 0.", "Navy’s turn.", "Line up.")
	d.Command("ready", "Navy: The keeper is on", "Orange’s turn.", "Line up.")
	d.Command("e2 b3 c3 f3 g3 ", "Orange: The keeper is on e2")

	d.Arrange("aeroplane", "planes=2", "7,20/-/36,43/-/blue", 3)
	d.Hear("Choice 1: A plane flies from step 7 to 10. Sent back to base: Green, step 36. It jumps to 14.", "Choice 2:", "Choice 3:")
	d.Command("pieces", "Green: step 36 (your 10) and step 43 (your 17).")
	d.Command("threats", "Plane on step 20: Green, 3 behind.")
	d.Command("around 10", "step 10: Green, step 36. Colour: Blue.", "Blue, 3 behind")
	d.Command("7 12", "That roll does not go there.")
	d.Command("9", "There is no choice 9.")
	d.Keys(kb.Escape + "3")
	d.Hear("Choice 3: A plane flies from step 20 to 23.")
	d.Keys(kb.ArrowLeft)
	d.See(`[data-aimed][data-move="3:7-10"]`)
	d.Keys("c")
	d.Command("1", "Blue: A plane flies from step 7 to 10. Sent back to base: Green, step 36. It jumps to 14.", "Green’s turn.", "Roll the die.")
	d.Command("", "Green: the die shows")

	d.OpenArranged("aeroplane", "planes=2", "7,20/-/36,43/-/blue", 3, func(log []match.Event) {
		log[0].Setup.TurnSeconds = 300
	})
	d.Hear("Choice 1:")
	d.Command("clock", "Score: Blue 0/2", "Blue’s turn.", "Time left for this turn: ")

	d.Follow("/new/aeroplane")
	d.Start("die", "real", "first", "first=blue")
	d.TabTo(".console input")
	d.Command("2", "Blue: the die shows 2.", "Cannot move.", "Throw the die for the bot.")

	browser.Eval[string](d, `document.cookie = "playfield.language=pl; path=/"`)
	d.Visit("/study/football?options=pitch=junior&position=e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/away")
	d.See(".desk[data-offer]")
	d.TabTo(".console input")
	d.Command("PILKA", "Piłka leży wolna na e7.")
	d.Command("ball", "Piłka leży wolna na e7.")
	d.Command("zagrożenia", "Rywal grozi golem na", "Pionek idzie z e5 na e7.")
}

func TestLessonsPuzzlesAndReviewsAreSpoken(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Desktop, "/learn/aeroplane/jump")
	d.Hear("Land on blue, and jump", "Roll the die.")
	d.TabTo(".console input")
	d.Command("roll", "the die shows 3.", "The coach’s move: A plane flies from step 3 to 6. It jumps to 10.", "Choice 2:")
	d.Command("3 6", "it can go further.", "Choice 2:")
	d.Command("3 10", "It jumps to 10.", "Well done!")
	d.See(browser.Button("next") + ":focus")
	d.Keys(kb.Enter)
	d.See(".console input:focus")
	d.Hear("The shortcut")

	d.Follow("/puzzles/aeroplane/daily")
	d.Hear("Find the best move.", "Choice 1:")
	d.Command("threats", "The coach does not help here")
	d.Command("show me", "The coach’s move:")
	d.Command(d.Advice(), "Solved, with a little help.")

	d.Follow("/study/football?edit=1&options=pitch=junior&position=e2,b3,c3,e5,g3/f10,b7,b9,h7,h9/e7/home")
	d.See(".editor .board")
	d.TabTo(".board")
	d.PressUntil(kb.PageDown, "[data-cursor=e7]")
	d.Keys(kb.Enter + kb.ArrowUp + kb.Enter)
	d.Hear("e8: ", "ball on e8")

	c := browser.Slips["aeroplane"]
	d.Follow("/review")
	d.Upload(fmt.Sprintf("[Game \"aeroplane\"]\n[Options %q]\n[Position %q]\n%s\n", c.Options, c.Position, c.Moves))
	d.See(".review-status[hidden]")
	d.Read(".graph-summary", "After move 2: Blue")
	d.Command("mistake", "Move 1 of 2.", "the die shows 4.", "from step 53", "Blunder.", "Missed a chance", "Better: A plane flies from step 41 to 45.", "Chance to win: Blue", "%")
	d.Command("chances", "At the start: Blue")
	d.Keys(kb.Escape + kb.End)
	d.Hear("Move 2 of 2.", "Green: A plane flies from step 19 to 25.", "<b>mine</b>")
}

func TestAProposalIsToldAndTheFocusIsNeverLost(t *testing.T) {
	host, guest, _ := browser.TwoPhones(t, "football")
	guest.TabTo(".console input")
	host.TabTo(browser.Button("menu"))
	host.Keys(kb.Enter)
	host.See(".drawer.open :focus")
	host.TabTo(browser.Button("pause"))
	host.Keys(kb.Enter)
	host.See(browser.Button("menu") + ":focus")

	guest.Hear("Kim (Orange) would like a pause.", "Type “yes” or “no”.")
	guest.See(browser.Button("accept") + ":enabled")
	guest.Command("yes", "Paused.")
	host.Hear("Kim (Navy): takes a seat.", "Your turn.", "Waiting for Kim (Navy)", "Paused.")
	host.TabTo(browser.Button("resume"))
	host.Keys(kb.Enter)
	host.See(".board:focus")
	host.Hear("The match goes on.", "Your turn.")

	// Any pawn of a line-up can be moved, and the focus outlives the button that ends it.
	host.See(browser.Button("ready"))
	host.Keys(kb.PageDown + kb.Enter)
	host.Hear("Chosen: ")
	host.Keys(kb.ArrowUp)
	field := browser.Await[string](host, `document.querySelector("[data-cursor]")?.dataset.cursor`)
	host.Keys(kb.Enter)
	host.See(fmt.Sprintf(".board [data-pawn=%s]", field))
	host.TabTo(browser.Button("ready"))
	host.Keys(kb.Enter)
	host.See(".board:focus")
	guest.Hear("Kim (Orange): The keeper is on", field, "Your turn.")
}
