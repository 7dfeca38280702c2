// Package footballpuzzle holds football's puzzles, and judges answers with the solver.
package footballpuzzle

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

//go:embed puzzles.txt
var file string

var entries = puzzle.ParseFile(file, parseEntry)

type set struct{ puzzle.File[Entry] }

// New returns the puzzles that are built in.
func New() puzzle.Set { return set{entries} }

// Entries returns the built-in puzzles with their answers.
func Entries() []Entry { return entries() }

func (set) Try(ctx context.Context, id string, line []string) (puzzle.Outcome, error) {
	if len(line)%2 == 0 {
		return puzzle.Outcome{}, errors.New("the line must end with the solver's move")
	}
	at, err := replayLine(ctx, id, line[:len(line)-1])
	if err != nil {
		return puzzle.Outcome{}, err
	}
	move, err := parseLegalTurn(at.position, line[len(line)-1])
	if err != nil {
		return puzzle.Outcome{}, err
	}
	return at.judge(ctx, move), ctx.Err()
}

func (set) Reveal(ctx context.Context, id string, line []string) (string, error) {
	if len(line)%2 != 0 {
		return "", errors.New("the line must end with a reply, or be empty")
	}
	at, err := replayLine(ctx, id, line)
	if err != nil {
		return "", err
	}
	_, quickest := tactics.Quickest(ctx, at.position, min(at.turnsLeft-1, 1))
	if quickest == nil {
		quickest = at.answers
	}
	return tactics.Simplest(at.position, quickest).String(), ctx.Err()
}

// replayLine plays pairs of a right move and any reply.
func replayLine(ctx context.Context, id string, line []string) (stage, error) {
	entry, err := entries.Find(id)
	if err != nil {
		return stage{}, err
	}
	at := stage{entry.Kind == OnlyDefence, entry.Position, entry.turns(), entry.Answers}
	if at.answers == nil {
		at.answers = tactics.WinningMoves(ctx, at.position, at.turnsLeft)
	}
	for number, text := range line {
		move, err := parseLegalTurn(at.position, text)
		if err != nil {
			return stage{}, err
		}
		if number%2 == 0 && !slices.Contains(at.answers, move) {
			return stage{}, cmp.Or(ctx.Err(), fmt.Errorf("the line goes on after the wrong move %s", move))
		}
		at.position, _, _ = at.position.Play(move)
		if at.position.NeedsLineUp() || at.turnsLeft == 1 {
			return stage{}, fmt.Errorf("the puzzle has ended with %s", move)
		}
		if number%2 == 1 {
			at.turnsLeft--
			at.answers = tactics.WinningMoves(ctx, at.position, at.turnsLeft)
		}
	}
	return at, ctx.Err()
}

// parseLegalTurn reads and checks a turn, and returns it as the solver lists it: without bounces.
func parseLegalTurn(p football.Position, text string) (football.Move, error) {
	move, err := football.ParseMove(text)
	if err != nil {
		return move, err
	}
	if _, _, err := p.Play(move); err != nil {
		return move, err
	}
	from, to, _ := move.Run()
	kick, _ := move.Kick()
	return football.NewTurn(from, to, kick), nil
}
