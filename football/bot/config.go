package bot

import (
	"time"

	"github.com/playfield/playfield/football/internal/board"
)

// A config holds the limits and weights of one level.
type config struct {
	vision
	possession int // the worth of having the ball
	threat     int // the worth of threatening to score
	noise      int // the bound of the random term in a turn's worth

	// One kick in this many is speculative: it sends the ball forward into space, and
	// overlooks every opponent that is not right beside it. There is no tackling,
	// so against a bot that only passed nobody would ever get the ball.
	speculativeOneIn int

	// doubleThreats has it take a goal in two, where a pass makes one. A level that searches has its solver for that.
	doubleThreats bool

	// In one turn of this many, it overlooks the opponent's shots. The lapses are random,
	// since a blind spot would let one trick score every time.
	lapseOneIn int

	searchLimits // zero for a level that does not search
}

// vision limits the turns that a level considers.
type vision struct {
	ignoresShots bool // it overlooks all the opponent's shots
	bounces      int
	kick         int // the distance from the ball to where it stops
	run          int // the same for a run, unless that fetches the ball
}

// searchLimits bound a level's search.
type searchLimits struct {
	horizon      int // in turns of both sides, after the first
	searchNoise  int // the bound of the random term in a root move's value
	marking      int // in sixteenths, how much a [guess] counts beside the search
	nodes        int // for each thread; it also ends a search under the fake clock of tests
	time         time.Duration
	fullStrength bool // it uses every free core, and searches its line-up for a kick-off too
}

var (
	fullVision = vision{bounces: board.MaxBounces, kick: board.MaxSize, run: board.MaxSteps}

	configs = [maxLevel + 1]config{
		1: {vision: vision{ignoresShots: true, kick: 3, run: 2}, possession: 10, noise: 40, speculativeOneIn: 3},
		2: {vision: vision{bounces: 1, kick: 7, run: board.MaxSteps}, possession: 200, threat: 80, noise: 30, speculativeOneIn: 4, lapseOneIn: 4},
		3: {vision: fullVision, possession: 400, threat: 80, noise: 16, speculativeOneIn: 8, doubleThreats: true},
		4: {
			vision: fullVision, possession: 400, threat: 80, noise: 16, speculativeOneIn: 12,
			searchLimits: searchLimits{horizon: 1, searchNoise: 200, marking: 32, nodes: 10_000, time: 150 * time.Millisecond},
		},
		5: {
			vision: fullVision, possession: 400, threat: 80, noise: 16,
			searchLimits: searchLimits{horizon: maxDepth, searchNoise: 16, marking: 2, nodes: 2_000_000, time: 900 * time.Millisecond, fullStrength: true},
		},
	}
)
