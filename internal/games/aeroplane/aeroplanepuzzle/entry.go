package aeroplanepuzzle

import (
	"crypto/sha256"
	"fmt"

	"github.com/playfield/playfield/aeroplane"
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

func (e Entry) id() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %v %d", e.Options, e.Position, e.Answer.Roll()))
	return fmt.Sprintf("%x", sum[:4])
}
