package bot

import "github.com/playfield/playfield/football/internal/board"

// The weights of pressure, tuned by self-play. Free attackers are those without
// the ball, and near is within a run of one.
const (
	heldValue    = 400 // fetching a loose ball would use up the run
	advanceValue = 39  // for each field that an attacker has come forward
	leadValue    = 50  // the same again for the foremost free one
	inAreaValue  = 66  // for each attacker in the penalty area
	inRangeValue = 93  // for each free attacker with a fatal cell in its reach
	holderValue  = 40  // for each fatal cell that the holder could run to later

	// For each cell of its kind:
	fatalValue, fatalNearValue, fatalFarValue = 17, 78, 18
	multiLaneNearValue, multiLaneKickValue    = 11, 7
	openValue, openNearValue, openKickValue   = 2, 3, 4
	kickValue, passValue                      = 2, 1
)

// pressure measures how near the side's pawns and kicks are to a defence's weak
// spots. It is never negative, so that having the ball is always better.
func (p *pitch) pressure(state *board.State, side board.Side, d *defence, kicks *board.Set) int {
	var near, far board.Set
	value, lead := 0, 0
	for _, c := range state.Teams[side][board.Keeper+1:] {
		reach, advance := &p.oneRun[side][c], p.maxGoalDistance-p.goalDistance[side.Other()][c]
		if fatal := d.fatal.CountShared(reach); c == state.Ball {
			value += holderValue * min(fatal, 3)
		} else {
			value += inRangeValue * min(fatal, 1)
			near, lead = near.Or(*reach), max(lead, advance)
		}
		if p.Area[side.Other()].Has(c) {
			value += inAreaValue
		}
		value += advanceValue * advance
		far = far.Or(p.twoRuns[side][c])
	}
	if state.Teams[side].Has(state.Ball) {
		value += heldValue
	}
	return value + leadValue*lead +
		fatalValue*d.fatal.Len() + fatalNearValue*min(d.fatal.CountShared(&near), 8) + fatalFarValue*min(d.fatal.CountShared(&far), 24) +
		multiLaneNearValue*d.multiLane.CountShared(&near) + multiLaneKickValue*d.multiLane.CountShared(kicks) +
		openValue*d.open.Len() + openNearValue*d.open.CountShared(&near) + openKickValue*d.open.CountShared(kicks) +
		kickValue*kicks.Len() + passValue*near.CountShared(kicks)
}
