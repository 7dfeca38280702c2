package footballpuzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/puzzle"
)

// The kinds of puzzle.
const (
	GoalInOne   = "goal-in-one"
	GoalInTwo   = "goal-in-two"
	GoalInThree = "goal-in-three"
	OnlyDefence = "only-defence"
)

// goalKinds has the kind for a goal in n turns at n-1.
var goalKinds = []string{GoalInOne, GoalInTwo, GoalInThree}

// DefenceTurns is how many of the attacker's turns a wrong defence fails within.
const DefenceTurns = 2

// Entry is a line of the puzzle file.
type Entry struct {
	Grade    int
	Kind     string
	Position football.Position
	// Answers has every right first move, for the kinds where finding them takes
	// too long for a person to wait: GoalInThree and OnlyDefence.
	Answers []football.Move
}

func (e Entry) String() string {
	line := fmt.Sprint(e.Grade, " ", e.Kind, " ", e.Position.Pitch().Name(), " ", e.Position)
	for _, move := range e.Answers {
		line += " " + move.String()
	}
	return line
}

func parseEntry(line string) (e Entry, err error) {
	var name, position string
	if _, err := fmt.Sscan(line, &e.Grade, &e.Kind, &name, &position); err != nil {
		return e, fmt.Errorf("want a grade, a kind, a pitch and a position, not %q: %w", line, err)
	}
	pitch, known := football.BuiltinPitch(name)
	if !known {
		return e, fmt.Errorf("there is no pitch %q", name)
	}
	if e.Position, err = football.ParsePosition(pitch, position); err != nil {
		return e, err
	}
	for _, word := range strings.Fields(line)[4:] {
		move, err := football.ParseMove(word)
		if err != nil {
			return e, err
		}
		e.Answers = append(e.Answers, move)
	}
	return e, nil
}

// Puzzle returns the entry without its answers.
func (e Entry) Puzzle() puzzle.Puzzle {
	pitch, position := e.Position.Pitch().Name(), e.Position.String()
	return puzzle.Puzzle{ID: puzzle.ID(pitch + " " + position), Kind: e.Kind, Grade: e.Grade, Options: "pitch=" + pitch, Position: position}
}

// turns counts the solver's moves.
func (e Entry) turns() int { return max(1, slices.Index(goalKinds, e.Kind)+1) }
