package bot

import "github.com/playfield/playfield/football/internal/board"

// The weights that put an attacker's turns in order, tuned by self-play.
const (
	fatalPostWorth = 22  // for each fatal cell within a run of the runner
	widePostWorth  = 5   // likewise for each wide one
	postDepthWorth = -18 // for each field between the runner and the goal
	fatalBallWorth = 1000
	wideBallWorth  = 55
	openBallWorth  = 25
	looseBallWorth = -150
)

// attacks offers the turns that keep the ball: passes, and threatening kicks
// into space that only the mover can reach. These are some 600 of 10,000. One
// flood serves all the runs of a pawn, so a few may be illegal: the runner gets
// in the way of the kick.
func (s *searcher) attacks(state *board.State, list *shortlist) {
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
			near = near.Or(s.strides[us][c])
			if kicks.Has(c) {
				receivers.offer(board.Turn{Kick: c}, ballWorth(d, c))
			}
		}
		left := s.postWorth(d, us, from)
		for to := range runs.All() {
			gain := s.postWorth(d, us, to) - left
			if to == state.Ball {
				list.offer(board.Turn{From: from, To: to}, gain+ballWorth(d, to))
			} else if kicks.Has(to) {
				list.offer(board.Turn{From: from, To: to, Kick: to}, gain+ballWorth(d, to))
			}
			for _, r := range receivers {
				list.offer(board.Turn{From: from, To: to, Kick: r.turn.Kick}, gain+r.worth)
			}
			for c := range space.All() {
				if c != to && (near.Has(c) || s.strides[us][to].Has(c)) {
					list.offer(board.Turn{From: from, To: to, Kick: c}, gain+ballWorth(d, c)+looseBallWorth)
				}
			}
		}
	}
}

// postWorth guesses the use of an attacker on a cell.
func (s *searcher) postWorth(d *defence, side board.Side, c board.Cell) int {
	if !s.Ground[side].Has(c) {
		return 0
	}
	stride := &s.strides[side][c]
	return fatalPostWorth*min(d.fatal.Shared(stride), 8) + widePostWorth*d.wide.Shared(stride) + postDepthWorth*s.depth[side.Other()][c]
}

// ballWorth guesses the use of playing the ball to a cell.
func ballWorth(d *defence, c board.Cell) int {
	switch {
	case d.fatal.Has(c):
		return fatalBallWorth
	case d.wide.Has(c):
		return wideBallWorth
	case d.open.Has(c):
		return openBallWorth
	}
	return 0
}
