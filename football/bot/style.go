package bot

import (
	"time"

	"github.com/playfield/playfield/football/internal/board"
)

// A style is what a level sees and what it cares about.
type style struct {
	sight
	possession int // the worth of having the ball
	threat     int // the worth of threatening to score
	whim       int // the most that chance adds to a turn's worth

	// One kick in this many is hopeful: it sends the ball forward into space, and
	// overlooks every opponent that is not right beside it. There is no tackling,
	// so against a bot that only passed nobody would ever get the ball.
	lapse int

	effort // none for a level that only glances at the turns
}

// sight limits the turns that a level thinks of, its own and the opponent's.
type sight struct {
	careless bool // it overlooks all the opponent's shots
	bounces  int
	kick     int // the distance from the ball to where it stops
	run      int // the same for a run, unless that fetches the ball
}

// effort is how a level searches.
type effort struct {
	horizon    int // in turns of both sides, after the first
	searchWhim int // the most that chance adds to a turn's value
	nodes      int // for each thread: a clock may stand still, as it does in tests
	time       time.Duration
	allOut     bool // it uses every free core, and searches its line-up for a kick-off too
}

var (
	fullSight = sight{bounces: board.MaxBounces, kick: board.MaxSize, run: board.MaxSteps}

	styles = [maxLevel + 1]style{
		1: {sight: sight{careless: true, kick: 3, run: 2}, possession: 10, whim: 40, lapse: 3},
		2: {sight: sight{bounces: 1, kick: 7, run: 2}, possession: 200, threat: 80, whim: 30, lapse: 3},
		3: {sight: fullSight, possession: 400, threat: 80, whim: 16, lapse: 4},
		4: {
			sight: fullSight, possession: 400, threat: 80, whim: 16, lapse: 6,
			effort: effort{horizon: 1, searchWhim: 200, nodes: 10_000, time: 150 * time.Millisecond},
		},
		5: {
			sight: fullSight, possession: 400, threat: 80, whim: 16,
			effort: effort{horizon: maxDepth, searchWhim: 16, nodes: 2_000_000, time: 900 * time.Millisecond, allOut: true},
		},
	}
)
