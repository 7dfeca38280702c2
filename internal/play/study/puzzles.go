package study

import (
	"context"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
)

// PuzzleList is all of a game's puzzles.
type PuzzleList struct {
	Puzzles []puzzle.Puzzle `json:"puzzles"`
	Daily   string          `json:"daily" doc:"The id of the day's puzzle."`
}

// Puzzles takes the day as YYYY-MM-DD, since it turns at the player's midnight. Without one it uses now.
func Puzzles(g game.Game, day string, now time.Time) PuzzleList {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		date = now.UTC()
	}
	puzzles := g.Puzzles().List()
	return PuzzleList{puzzles, puzzle.Daily(puzzles, date).ID}
}

// Attempt is all the moves so far in a puzzle, with the replies.
type Attempt struct {
	Line []string `json:"line"`
}

// Revealed is a right next move in a puzzle.
type Revealed struct {
	Move string `json:"move"`
}

// Try judges the last move of an attempt.
func Try(ctx context.Context, g game.Game, id string, a Attempt) (puzzle.Outcome, error) {
	return g.Puzzles().Try(ctx, id, a.Line)
}

// Reveal gives away the next move of an attempt.
func Reveal(ctx context.Context, g game.Game, id string, a Attempt) (Revealed, error) {
	move, err := g.Puzzles().Reveal(ctx, id, a.Line)
	return Revealed{move}, err
}
