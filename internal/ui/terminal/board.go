package terminal

import (
	"fmt"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

// stateOf is a state that gives the match of its game's rules package.
type stateOf[M any] interface {
	game.State
	Match() M
}

func newBoard(m *match.Local, say *words.Catalogue) (board, error) {
	switch m.Current.(type) {
	case stateOf[football.Match]:
		return &pitch{Local: m, say: say}, nil
	case stateOf[aeroplane.Match]:
		return &airfield{Local: m, say: say}, nil
	}
	return nil, fmt.Errorf("%s has no board for the terminal: play it in a browser, with playfield serve", m.Setup.Game)
}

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

	// loadChoices finds what the seat in turn can do. It comes before ask, read, and a draw that is asking.
	loadChoices() error
	// ask says what a person can do now.
	ask() question
	// read interprets what they typed, which has been through record.Plain.
	read(typed string) reading
	// forget drops a turn that is half made, and reports whether there was one.
	forget() bool
	// mayDecline reports whether the next roll need not be taken.
	mayDecline() bool

	// remark tells what a move did, if that is worth telling.
	remark(game.Detail) string
	// route marks the way that a move of the seat in turn would go.
	route(move string, detail game.Detail) marks
	// danger shows and tells what the coach's Danger gave.
	danger(threats game.Danger) (marks, []string)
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
