package bot

import "github.com/playfield/playfield/football/internal/board"

// The weights of pressure, tuned by self-play.
const (
	pressureBase   = 700
	fatalNearValue = 60   // for each fatal cell that a free attacker can run to
	fatalKickValue = 20   // for each that the ball can get to
	fatalValue     = 5    // for each at all
	wideKickValue  = 10   // for each wide cell that the ball can get to
	openKickValue  = 3    // likewise for each open one
	passValue      = 2    // for each cell where a runner could take a pass
	holderValue    = 40   // for each fatal cell that the holder could run to later
	hikerValue     = 30   // for each attacker within two runs of a fatal cell
	depthValue     = -25  // for each field between an attacker and the goal
	leadDepthValue = -40  // the same again for the foremost free attacker
	looseValue     = -500 // fetching the ball uses up the run
)

// pressure measures how near the side's pawns and kicks are to a defence's weak spots.
func (p *pitch) pressure(state *board.State, side board.Side, d *defence, kicks *board.Set) int {
	var near board.Set
	value, lead, depth := pressureBase, board.MaxSize-1, p.depth[side.Other()]
	for _, c := range state.Teams[side][board.Keeper+1:] {
		if stride := &p.strides[side][c]; c == state.Ball {
			value += holderValue * min(d.fatal.Shared(stride), 3)
		} else {
			near, lead = near.Or(*stride), min(lead, depth[c])
		}
		if d.fatal.Meets(&p.hikes[side][c]) {
			value += hikerValue
		}
		value += depthValue * depth[c]
	}
	if !state.Teams[side].Has(state.Ball) {
		value += looseValue
	}
	return value + leadDepthValue*lead + passValue*near.Shared(kicks) +
		fatalNearValue*min(d.fatal.Shared(&near), 8) + fatalValue*d.fatal.Len() +
		fatalKickValue*d.fatal.Shared(kicks) + wideKickValue*d.wide.Shared(kicks) + openKickValue*d.open.Shared(kicks)
}
