// Package aeroplanepuzzle holds the puzzles of Aeroplane Chess. Each asks for
// the one best move with a roll.
package aeroplanepuzzle

import (
	"context"
	_ "embed"
	"errors"
	"fmt"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanecoach"
)

//go:embed puzzles.txt
var file string

var entries = puzzle.ParseFile(file, parseEntry)

type set struct{ puzzle.File[Entry] }

// New returns the puzzles that are built in.
func New() puzzle.Set { return set{entries} }

func (set) Try(_ context.Context, id string, line []string) (puzzle.Outcome, error) {
	e, err := entries.Find(id)
	if err != nil {
		return puzzle.Outcome{}, err
	}
	if len(line) != 1 {
		return puzzle.Outcome{}, fmt.Errorf("the answer is one move, not %d", len(line))
	}
	move, err := aeroplane.ParseMove(line[0])
	if err != nil {
		return puzzle.Outcome{}, err
	}
	if move.Roll() != e.Answer.Roll() {
		return puzzle.Outcome{}, fmt.Errorf("the move %v does not use the roll, which is %d", move, e.Answer.Roll())
	}
	if _, err := e.Position.Play(move); err != nil {
		return puzzle.Outcome{}, err
	}
	if move != e.Answer {
		return puzzle.Outcome{Reason: aeroplanecoach.Fault(e.Position, move, e.Answer)}, nil
	}
	return puzzle.Outcome{Right: true, Solved: true, Reason: aeroplanecoach.Praise(e.Position, move)}, nil
}

func (set) Reveal(_ context.Context, id string, line []string) (string, error) {
	e, err := entries.Find(id)
	if err != nil {
		return "", err
	}
	if len(line) > 0 {
		return "", errors.New("the puzzle ends with its first move, so the line must be empty")
	}
	return e.Answer.String(), nil
}
