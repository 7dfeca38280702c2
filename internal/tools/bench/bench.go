// Package bench times the rules, the solver and the bots. docs/bots/levels.md says what
// each figure means.
package bench

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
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

// attempts at each rate are made and the best kept: other work on the machine only ever slows one.
const attempts = 5

// meter takes the measurements of one game.
type meter struct {
	Effort
	game   string
	report func(Measurement)
}

func (m meter) note(name string, value float64, unit string) {
	m.report(Measurement{m.game, name, value, unit})
}

// rate repeats work, which returns how many things it has done. Each call must
// be long enough to dwarf a look at the clock.
func (m meter) rate(name, things string, work func() int) {
	var best float64
	for range attempts {
		done, start := 0, time.Now()
		for done == 0 || time.Since(start) < m.Span {
			done += work()
		}
		best = max(best, float64(done)/time.Since(start).Seconds())
	}
	m.note(name, best, things+"/s")
}

// moveGeneration times work, which lists the moves of so many positions.
func (m meter) moveGeneration(positions int, work func()) {
	m.rate("move generation", "positions", func() int {
		work()
		return positions
	})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	// Whole ones only, since the count includes the odd one of the runtime's own.
	m.note("move generation", float64(int(after.Mallocs-before.Mallocs)/positions), "allocations")
}

// times does count tasks, and notes the median and the longest, since times are skewed.
func (m meter) times(name string, count int, task func(i int) error) error {
	took := make([]float64, count)
	for i := range took {
		start := time.Now()
		if err := task(i); err != nil {
			return err
		}
		took[i] = time.Since(start).Seconds() * 1000
	}
	slices.Sort(took)
	m.note(name+", median", took[count/2], "ms")
	m.note(name+", longest", took[count-1], "ms")
	return nil
}

// levels times each level on count choices.
func (m meter) levels(count int, choose func(level, i int) error) error {
	for level := 1; level <= game.MaxLevel; level++ {
		if err := m.times(fmt.Sprint("level ", level), count, func(i int) error { return choose(level, i) }); err != nil {
			return err
		}
	}
	return nil
}
