// Package puzzle has what any game's puzzles share. The puzzles themselves are
// in internal/games.
package puzzle

import (
	"cmp"
	"context"
	"hash/crc32"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game/coach"
)

// Puzzle is a position with a task. It does not hold its answer.
type Puzzle struct {
	// ID follows from the position, so that progress outlives a new set.
	ID string `json:"id"`
	// Kind names the task, whose words are the message GAME.puzzle.KIND.
	Kind string `json:"kind"`
	// Grade is from 1, the easiest, to 5.
	Grade    int    `json:"grade"`
	Options  string `json:"options"`
	Position string `json:"position"`
	Roll     int    `json:"roll,omitempty"`
}

// Outcome is the judgement of an answer's last move.
type Outcome struct {
	Right bool `json:"right"`
	// Solved is set if the move is right and nothing is left to find.
	Solved bool `json:"solved"`
	// Reply is the opponent's next move: the best defence against a right move,
	// or what refutes a wrong one, if anything can be shown.
	Reply  string       `json:"reply,omitempty"`
	Reason coach.Reason `json:"reason,omitzero"`
}

// Set is one game's puzzles. A line is all moves since the puzzle's position,
// the replies included. An unknown id or an impossible line is an error.
type Set interface {
	// List gives the puzzles from the easiest to the hardest.
	List() []Puzzle
	// Try judges a line that ends with the solver's move. Every winning answer is right.
	Try(ctx context.Context, id string, line []string) (Outcome, error)
	// Reveal gives a right next move after a line that is right so far.
	Reveal(ctx context.Context, id string, line []string) (string, error)
}

const secondsADay = 24 * 60 * 60

// Daily returns a day's puzzle. Every puzzle has its day before any comes again.
func Daily(puzzles []Puzzle, day time.Time) Puzzle {
	// In the order of a checksum, so that easy and hard ones alternate.
	shuffled := slices.SortedFunc(slices.Values(puzzles), func(a, b Puzzle) int {
		return cmp.Compare(crc32.ChecksumIEEE([]byte(a.ID)), crc32.ChecksumIEEE([]byte(b.ID)))
	})
	return shuffled[max(0, day.Unix())/secondsADay%int64(len(shuffled))]
}
