package bot

import "github.com/playfield/playfield/football/internal/board"

// A style is what a level sees and what it cares about.
type style struct {
	bounces    int // in the shots that it sees
	possession int // the worth of having the ball
	threat     int // the worth of threatening to score
	whim       int // the most that chance adds to a turn's worth

	// One kick in this many just sends the ball forward. There is no tackling,
	// so against a bot that only passed a child would never get the ball, and
	// between two such bots whoever kicked off would always score: a match that
	// needs a lead of two would never end.
	longBall int
}

var (
	gentle = style{bounces: 0, possession: 30, threat: 40, whim: 40, longBall: 3}
	sharp  = style{bounces: board.MaxBounces, possession: 400, threat: 120, whim: 16, longBall: 12}
)
