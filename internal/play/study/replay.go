package study

import (
	"context"
	"io"
	"strings"
	"unicode"

	"github.com/playfield/playfield/internal/play/fault"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/review"
)

// Replay is a record as a page shows it.
type Replay struct {
	Text    string                  `json:"text" doc:"The record in its clean form."`
	Start   Spot                    `json:"start"`
	Moves   []ReplayedMove          `json:"moves"`
	Players map[string]match.Sitter `json:"players"`
	Result  *match.Result           `json:"result,omitempty"`
	Differs *fault.Cause            `json:"differs,omitempty" doc:"How the record's Result tag differs from what its moves give."`
}

// ReplayedMove has its number, from 1, as its seq.
type ReplayedMove struct {
	match.Event
	Comment string `json:"comment,omitempty" doc:"What a person has written beside the move."`
}

// ReadReplay reads a record file.
func ReadReplay(file io.Reader) (Replay, error) {
	written, m, err := review.Read(file)
	if err != nil {
		return Replay{}, err
	}
	replay := Replay{
		Start: spotOf(m.Setup.Game, m.Setup.Rules, m.Start), Moves: []ReplayedMove{}, Players: m.Setup.Sitters, Result: m.Result,
	}
	if err := m.CheckResult(written); err != nil {
		cause, _ := fault.CauseOf(err)
		cause.Line, replay.Differs = 0, &cause // The clean form has other lines than the file.
	}
	for i, step := range written.Steps {
		if step.Move == "" {
			continue
		}
		if len(replay.Moves) == len(m.Line) {
			written.Steps = written.Steps[:i] // A closing result.
			break
		}
		move := m.Line[len(replay.Moves)]
		event, err := match.MoveEvent(move.Seat, move.Played, move.After)
		if err != nil {
			return Replay{}, err
		}
		event.Seq, written.Steps[i].Move = len(replay.Moves)+1, move.Move
		replay.Moves = append(replay.Moves, ReplayedMove{event, withoutControls(move.Comment)})
	}
	replay.Text = withoutControls(written.String())
	return replay, nil
}

// withoutControls drops the characters that no page shows, and that take six bytes each in JSON.
func withoutControls(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && !unicode.IsSpace(r) {
			return -1
		}
		if r == '\v' {
			return ' '
		}
		return r
	}, text)
}

// ReviewLine is one step of a review, so that a page can show progress.
type ReviewLine struct {
	Type      string                    `json:"type" enum:"start,move,done,failed"`
	Number    int                       `json:"number,omitempty"`
	Judged    *review.Judged            `json:"judged,omitempty" doc:"At the start it has only the outlook."`
	Totals    map[string]*review.Totals `json:"totals,omitempty"`
	Headlines []review.Headline         `json:"headlines,omitempty" doc:"One for each seat, the weightiest first."`
	Detail    string                    `json:"detail,omitempty"`
}

// StreamReview sends a line for the start, one for each move, and a last one with the summary or the failure.
func StreamReview(ctx context.Context, m *match.Local, think review.Queue, send func(ReviewLine) error) error {
	reviewer := review.Reviewer{Think: think, Report: func(number int, judged review.Judged) error {
		if number == 0 {
			return send(ReviewLine{Type: "start", Judged: &judged})
		}
		return send(ReviewLine{Type: "move", Number: number, Judged: &judged})
	}}
	summary, err := reviewer.Review(ctx, m)
	if err != nil {
		return send(ReviewLine{Type: "failed", Detail: err.Error()})
	}
	return send(ReviewLine{Type: "done", Totals: summary.Totals, Headlines: summary.Headlines})
}
