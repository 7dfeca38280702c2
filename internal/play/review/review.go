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
	// Hopeless is set if every move is proved to concede a goal.
	Hopeless bool `json:"hopeless,omitempty"`
	// ForcedFrom is set only by a review.
	ForcedFrom int `json:"forced_from,omitempty" doc:"For a goal, the move from which on it is proved that it could not be stopped."`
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
	if verdict.Outlook == nil {
		if verdict.Outlook, err = after.Outlook(ctx); err != nil {
			return Judged{}, err
		}
	}
	return judgedAs(state, verdict)
}

func judgedAs(state game.State, verdict coach.Verdict) (judged Judged, err error) {
	judged = Judged{Outlook: verdict.Outlook, Loss: verdict.Loss, Luck: verdict.Luck, Grade: verdict.Grade, Hopeless: verdict.Hopeless}
	if verdict.Grade != "" {
		judged.Better, err = hint(state, coach.Advice{Move: verdict.Better, Reason: verdict.Reason})
	}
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
