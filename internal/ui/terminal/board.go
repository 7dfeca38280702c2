package terminal

import (
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/ui/words"
)

var boards = map[string]func(*Match, *words.Catalogue) (board, error){"football": newPitch, "aeroplane": newAirfield}

// board is what the terminal must know of a game.
type board interface {
	// draw shows the match. Asking is set while a person is to answer.
	draw(over marks, asking bool, room room) []string
	// legend explains the drawing.
	legend() string
	// standing gives a seat's score, and where its pieces are.
	standing(seat string) (score, pieces string)
	// facts are the few options and counters that matter at every turn.
	facts() []string

	// ask says what a person can do now.
	ask() question
	// read makes sense of what they typed, which has been through record.Plain.
	read(typed string) reading
	// forget drops a turn that is half made, and reports whether there was one.
	forget() bool
	// mayDecline reports whether the next roll need not be taken.
	mayDecline() bool

	// remark tells what a move did, if that is worth telling.
	remark(record.Move) string
	// route marks the way that a move of the seat in turn would go.
	route(move string, detail any) marks
	// danger shows and tells what the coach's Danger gave.
	danger(threats any) (marks, []string)
}

// room is what a drawing may use.
type room struct {
	rows   int
	colour bool
}

// question is a prompt, perhaps with numbered answers.
type question struct {
	prompt  string
	choices []string
}

// reading is what an input meant. If all is empty, it was a step in a turn.
type reading struct {
	move string
	roll bool
	// err is a *game.Illegal, or errUnread.
	err error
	// note is any other reason why nothing happens.
	note string
}
