// Package bench times the rules, the solver and the bots. docs/bots.md says what
// each figure means.
package bench

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"time"
)

// Measurement is one figure. Game, Name and Unit together identify it.
type Measurement struct {
	Game  string  `json:"game"`
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Unit  string  `json:"unit"`
}

// String is a line of a table, with at least three significant digits.
func (m Measurement) String() string {
	decimals := 0
	if m.Value > 0 {
		decimals = max(2-int(math.Floor(math.Log10(m.Value))), 0)
	}
	return fmt.Sprintf("%-10s %-34s %11.*f %s", m.Game, m.Name, decimals, m.Value, m.Unit)
}

// Effort says how much to measure.
type Effort struct {
	// Span is how long each attempt at a rate lasts.
	Span time.Duration
	// Positions is how many of each kind the solver and football's bots are timed on.
	Positions int
}

// Usual takes about half a minute.
var Usual = Effort{Span: 100 * time.Millisecond, Positions: 11}

// Run gives each figure to report as soon as it is known. It keeps the whole
// process to one core meanwhile.
func Run(ctx context.Context, effort Effort, report func(Measurement)) error {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if err := benchAeroplane(ctx, meter{effort, "aeroplane", report}); err != nil {
		return err
	}
	return benchFootball(ctx, meter{effort, "football", report})
}

// sampledLevel plays the matches that positions are taken from. It is sensible, yet quick.
const sampledLevel = 3
