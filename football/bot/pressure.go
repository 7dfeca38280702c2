package bot

import "github.com/playfield/playfield/football/internal/board"

// The weights of pressure, tuned by self-play. Free attackers are those without
// the ball, and near is within a run of one.
const (
	heldValue    = 400 // fetching a loose ball would use up the run
	advanceValue = 39  // for each field that an attacker has come forward
	leadValue    = 50  // the same again for the foremost free one
	inAreaValue  = 66  // for each attacker in the penalty area
	poisedValue  = 93  // for each free attacker with a fatal cell in its reach
	holderValue  = 40  // for each fatal cell that the holder could run to later

	// For each cell of its kind:
	fatalValue, fatalNearValue, fatalFarValue = 17, 78, 18
	wideNearValue, wideKickValue              = 11, 7
	openValue, openNearValue, openKickValue   = 2, 3, 4
	kickValue, passValue                      = 2, 1
)

// pressure measures how near the side's pawns and kicks are to a defence's weak
// spots. It is never negative, so that having the ball is always the better lot.
func (p *pitch) pressure(state *board.State, side board.Side, d *defence, kicks *board.Set) int {
	var near, far board.Set
	value, lead := 0, 0
	for _, c := range state.Teams[side][board.Keeper+1:] {
		stride, advance := &p.strides[side][c], p.length-p.depth[side.Other()][c]
		if fatal := d.fatal.Shared(stride); c == state.Ball {
			value += holderValue * min(fatal, 3)
		} else {
			value += poisedValue * min(fatal, 1)
			near, lead = near.Or(*stride), max(lead, advance)
		}
		if p.Area[side.Other()].Has(c) {
			value += inAreaValue
		}
		value += advanceValue * advance
		far = far.Or(p.hikes[side][c])
	}
	if state.Teams[side].Has(state.Ball) {
		value += heldValue
	}
	return value + leadValue*lead +
		fatalValue*d.fatal.Len() + fatalNearValue*min(d.fatal.Shared(&near), 8) + fatalFarValue*min(d.fatal.Shared(&far), 24) +
		wideNearValue*d.wide.Shared(&near) + wideKickValue*d.wide.Shared(kicks) +
		openValue*d.open.Len() + openNearValue*d.open.Shared(&near) + openKickValue*d.open.Shared(kicks) +
		kickValue*kicks.Len() + passValue*near.Shared(kicks)
}
