// Package pitchcheck says what is wrong with a football pitch, and how it plays.
package pitchcheck

import (
	"context"
	"strconv"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/coach"
)

// Report is what is known of a drawing.
type Report struct {
	Faults []Fault `json:"faults"`
	// Drawing is the clean form. It is missing if the marks make no grid.
	Drawing string `json:"drawing,omitempty"`
	// The rest is there only if there are no faults.
	Name    string `json:"name,omitempty"`
	Columns int    `json:"columns,omitempty"`
	Rows    int    `json:"rows,omitempty"`
	Play    *Play  `json:"play,omitempty"`

	pitch *football.Pitch
}

// Fault is the message pitch.fault.CODE. It has its place in the text, from 1,
// unless it is of the whole text.
type Fault struct {
	coach.Reason
	Row    int `json:"row,omitempty"`
	Column int `json:"column,omitempty"`
}

// Submission is what the pitch editor sends.
type Submission struct {
	Drawing string `json:"drawing"`
	// Play asks for the self-play too, which takes seconds.
	Play bool `json:"play"`
}

// Answer checks the drawing, and plays on it if that is wanted.
func (q Submission) Answer(ctx context.Context, schedule Scheduler) (report Report, err error) {
	report = Check(q.Drawing)
	if q.Play {
		err = report.SelfPlay(ctx, schedule)
	}
	return report, err
}

// Check finds a drawing's faults.
func Check(drawing string) Report {
	clean, faults := football.CheckPitch(drawing)
	report := Report{Faults: []Fault{}, Drawing: clean}
	for _, fault := range faults {
		report.Faults = append(report.Faults, Fault{coach.Reason{Code: fault.Reason, Values: valuesOf(fault)}, fault.Row, fault.Column})
	}
	if len(faults) == 0 {
		report.pitch, _ = football.ParsePitch(clean)
		report.Name = report.pitch.Name()
		report.Columns, report.Rows = report.pitch.Size()
	}
	return report
}

func valuesOf(fault *football.PitchError) map[string]any {
	switch fault.Reason {
	case "unknown-mark", "out-of-step", "line-to-nowhere":
		mark := string(fault.Mark)
		if !strconv.IsGraphic(fault.Mark) {
			mark = strconv.QuoteRuneToASCII(fault.Mark)
		}
		return map[string]any{"mark": mark}
	case "no-goal", "goal-unreachable":
		return map[string]any{"seat": fault.Side.String()}
	case "little-room":
		return map[string]any{"seat": fault.Side.String(), "count": fault.Count}
	}
	return nil
}
