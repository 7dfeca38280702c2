package bot

import "github.com/playfield/playfield/football/internal/board"

// A style is what a level sees and what it cares about.
type style struct {
	bounces    int // in the shots that it sees
	lookAhead  int // how many of its best threats it tests against every reply
	possession int // the worth of having the ball
	threat     int // the worth of threatening to score
	whim       int // the most that chance adds to a turn's worth
}

var (
	// gentle cares little for possession: there is no tackling, so a child
	// would never get the ball from a bot that only passed.
	gentle = style{bounces: 0, lookAhead: 0, possession: 30, threat: 40, whim: 40}
	sharp  = style{bounces: board.MaxBounces, lookAhead: 200, possession: 400, threat: 120, whim: 16}
)
