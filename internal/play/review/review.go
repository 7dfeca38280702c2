// Package review has a game's coach weigh moves, one or a whole match of them.
package review

import (
	"context"
	"fmt"
	"io"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/play/fault"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

// maxMoves is ten long matches.
const maxMoves = 5000

// Hint is a move to draw, and the reason for it.
type Hint struct {
	Move   string       `json:"move"`
	Detail game.Detail  `json:"detail,omitempty"`
	Reason coach.Reason `json:"reason"`
}

// Judged is what the coach makes of a move.
type Judged struct {
	// Outlook is each seat's after the move.
	Outlook map[string]float64 `json:"outlook"`
	Loss    float64            `json:"loss"`
	Luck    float64            `json:"luck"`
	Grade   coach.Grade        `json:"grade,omitempty"`
	// Better has the reason why the move that was played is worse.
	Better *Hint `json:"better,omitempty"`
}

// Totals sums up one seat's match.
type Totals struct {
	Luck         float64 `json:"luck"`
	Skill        float64 `json:"skill"`
	Inaccuracies int     `json:"inaccuracy"`
	Mistakes     int     `json:"mistake"`
	Blunders     int     `json:"blunder"`
}

// Advise suggests a move.
func Advise(ctx context.Context, state game.State, roll int) (*Hint, error) {
	advice, err := state.Hint(ctx, roll)
	if err != nil {
		return nil, err
	}
	return hint(state, advice)
}

func hint(state game.State, advice coach.Advice) (*Hint, error) {
	_, played, err := state.Play(advice.Move)
	return &Hint{Move: played.Move, Detail: played.Detail, Reason: advice.Reason}, err
}

// Judge weighs one move.
func Judge(ctx context.Context, state game.State, move string) (Judged, error) {
	after, _, err := state.Play(move)
	if err != nil {
		return Judged{}, err
	}
	verdict, err := state.Judge(ctx, move)
	if err != nil {
		return Judged{}, err
	}
	judged := Judged{Loss: verdict.Loss, Luck: verdict.Luck, Grade: verdict.Grade}
	if verdict.Grade != "" {
		if judged.Better, err = hint(state, coach.Advice{Move: verdict.Better, Reason: verdict.Reason}); err != nil {
			return Judged{}, err
		}
	}
	judged.Outlook, err = after.Outlook(ctx)
	return judged, err
}

// Read reads a record file and plays it through. One that is too long to review is refused before any work is done on it.
func Read(file io.Reader) (record.Record, *match.Local, error) {
	r, err := record.Parse(file)
	if err != nil {
		return r, nil, err
	}
	if len(r.Steps) > maxMoves {
		return r, nil, fault.Named("too-many-moves", fmt.Errorf("a review takes up to %d moves, and this record has %d", maxMoves, len(r.Steps)))
	}
	m, err := match.FromRecord(r)
	return r, m, err
}

// Queue runs a piece of work when its turn comes.
type Queue func(ctx context.Context, work func() error) error

// AtOnce is the Queue in which nothing waits.
func AtOnce(_ context.Context, work func() error) error { return work() }

// Reviewer goes through a match.
type Reviewer struct {
	// Think runs each short piece of the work.
	Think Queue
	// Report is told of each move in order, with its number from 1. Number 0 is
	// the start, which has only an outlook.
	Report func(number int, judged Judged) error
}

// Review judges every move, and returns each seat's totals.
func (r Reviewer) Review(ctx context.Context, m *match.Local) (map[string]*Totals, error) {
	totals := map[string]*Totals{}
	for _, seat := range m.Setup.Seats {
		totals[seat] = &Totals{}
	}
	for number := range len(m.Line) + 1 {
		var judged Judged
		err := r.Think(ctx, func() (err error) {
			if number == 0 {
				judged.Outlook, err = m.Start.Outlook(ctx)
				return err
			}
			move := m.Line[number-1]
			judged, err = Judge(ctx, move.Before, move.Move)
			totals[move.Seat].add(judged)
			return err
		})
		if err == nil {
			err = r.Report(number, judged)
		}
		if err != nil {
			return nil, err
		}
	}
	return totals, nil
}

func (t *Totals) add(judged Judged) {
	t.Luck += judged.Luck
	t.Skill -= judged.Loss
	switch judged.Grade {
	case coach.Inaccuracy:
		t.Inaccuracies++
	case coach.Mistake:
		t.Mistakes++
	case coach.Blunder:
		t.Blunders++
	}
}
