package aeroplanepuzzle

import (
	"fmt"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game/puzzle"
)

// Entry is a line of the puzzle file.
type Entry struct {
	Grade    int
	Options  string
	Position aeroplane.Position
	Answer   aeroplane.Move
	// Margin is the answer's lead over the next best move, in points of winning chance.
	Margin float64
}

func (e Entry) String() string {
	return fmt.Sprintf("%d %s %v %v %.1f", e.Grade, e.Options, e.Position, e.Answer, e.Margin)
}

func parseEntry(line string) (e Entry, err error) {
	var position, answer string
	if _, err := fmt.Sscanln(line, &e.Grade, &e.Options, &position, &answer, &e.Margin); err != nil {
		return e, fmt.Errorf("want a grade, options, a position, an answer and a margin, not %q: %w", line, err)
	}
	options, err := aeroplane.ParseOptions(e.Options)
	if err != nil {
		return e, err
	}
	if e.Position, err = aeroplane.ParsePosition(options, position); err != nil {
		return e, err
	}
	e.Answer, err = aeroplane.ParseMove(answer)
	return e, err
}

// Puzzle returns the entry without its answer.
func (e Entry) Puzzle() puzzle.Puzzle {
	id := puzzle.ID(fmt.Sprintf("%s %v %d", e.Options, e.Position, e.Answer.Roll()))
	return puzzle.Puzzle{ID: id, Kind: "best-move", Grade: e.Grade, Options: e.Options, Position: e.Position.String(), Roll: e.Answer.Roll()}
}
