package bot

import "github.com/playfield/playfield/football/internal/board"

// The weights that put an attacker's turns in order, tuned by self-play.
const (
	fatalReachWorth     = 22  // for each fatal cell within a run of the runner
	multiLaneReachWorth = 5   // likewise for each multi-lane one
	goalDistanceWorth   = -18 // for each field between the runner and the goal
	fatalBallWorth      = 1000
	multiLaneBallWorth  = 55
	openBallWorth       = 25
	looseBallWorth      = -150
)

// generateAttacks offers the turns that keep the ball: passes, and threatening kicks
// into space that only the mover can reach. These are some 600 of 10,000. One
// flood fill serves all the runs of a pawn, so a few may be illegal: the runner gets
// in the way of the kick.
func (s *searcher) generateAttacks(state *board.State, list *shortlist) {
	us, them, team := state.Turn, state.Turn.Other(), &state.Teams[state.Turn]
	d := s.defences.of(s.pitch, them, &state.Teams[them])
	pawns, hasBall := state.Pawns(), state.MustKick()
	for pawn, from := range team {
		var runs board.Set
		if from == state.Ball {
			runs.Add(board.None) // The holder stands for the turns without a run.
			from = board.None
		} else if runs = s.PawnRuns(state, us, pawn, pawns); !hasBall {
			if !runs.Has(state.Ball) {
				continue
			}
			runs = board.Set{}
			runs.Add(state.Ball)
		}
		blockers := pawns
		blockers.Remove(from)
		blockers.Add(state.Ball)
		kicks := s.Kicks(state.Ball, blockers, board.MaxBounces)
		space := kicks.And(d.open).Minus(d.reach).Minus(blockers).Minus(s.Goal[them])

		var near board.Set
		receivers := make(shortlist, 0, board.TeamSize)
		for _, c := range team {
			if c == from {
				continue
			}
			near = near.Or(s.oneRun[us][c])
			if kicks.Has(c) {
				receivers.offer(board.Turn{Kick: c}, ballWorth(d, c))
			}
		}
		left := s.attackerWorth(d, us, from)
		for to := range runs.All() {
			gain := s.attackerWorth(d, us, to) - left
			if to == state.Ball {
				list.offer(board.Turn{From: from, To: to}, gain+ballWorth(d, to))
			} else if kicks.Has(to) {
				list.offer(board.Turn{From: from, To: to, Kick: to}, gain+ballWorth(d, to))
			}
			for _, r := range receivers {
				list.offer(board.Turn{From: from, To: to, Kick: r.turn.Kick}, gain+r.worth)
			}
			for c := range space.All() {
				if c != to && (near.Has(c) || s.oneRun[us][to].Has(c)) {
					list.offer(board.Turn{From: from, To: to, Kick: c}, gain+ballWorth(d, c)+looseBallWorth)
				}
			}
		}
	}
}

// attackerWorth estimates the value of an attacker on a cell.
func (s *searcher) attackerWorth(d *defence, side board.Side, c board.Cell) int {
	if !s.Outfield[side].Has(c) {
		return 0
	}
	reach := &s.oneRun[side][c]
	return fatalReachWorth*min(d.fatal.CountShared(reach), 8) + multiLaneReachWorth*d.multiLane.CountShared(reach) + goalDistanceWorth*s.goalDistance[side.Other()][c]
}

// ballWorth estimates the value of playing the ball to a cell.
func ballWorth(d *defence, c board.Cell) int {
	switch {
	case d.fatal.Has(c):
		return fatalBallWorth
	case d.multiLane.Has(c):
		return multiLaneBallWorth
	case d.open.Has(c):
		return openBallWorth
	}
	return 0
}
