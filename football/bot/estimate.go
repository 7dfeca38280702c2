package bot

import (
	"cmp"

	"github.com/playfield/playfield/football/internal/board"
)

// The weights that all styles share.
const (
	advanceWorth = 8  // for each field that the ball is nearer the opponent's goal
	chaseWorth   = 12 // for each field that the nearest pawn is nearer the ball
	supportWorth = 2  // for each field that a pawn is nearer the opponent's goal
	shooterWorth = 20 // for each pawn that stands where it could score from

	overlookedWorth = -1 << 20 // a kick that the style does not see is a last resort,
	ownGoalWorth    = -1 << 24 // though still better than this
)

// A view is what holds for every kick after one run. Working it out once makes
// each of some hundred kicks a matter of a few look-ups.
type view struct {
	board.State           // after the run, with the mover still to move
	seen        board.Set // the kicks that the style sees
	ownGoal     board.Set
	scoring     [2]board.Set // by side: where it could score from
	reach       [2]board.Set // by side: where it could run to
	attack      int          // the worth of the pawns' places with the ball,
	defence     int          // and without it
}

func (s *search) survey(state board.State, choice board.Choice) view {
	state.Teams = state.After(board.Turn{From: choice.From, To: choice.To}).Teams
	us, them, pawns := state.Turn, state.Turn.Other(), state.Pawns()
	v := view{State: state, seen: s.Kicks(state.Ball, pawns, s.bounces), ownGoal: s.OpenGoal(us, pawns)}
	var shooters [2]int
	for side := range board.Side(2) {
		v.scoring[side] = s.Scoring(side, pawns, s.bounces)
		for pawn, c := range state.Teams[side] {
			v.reach[side] = v.reach[side].Or(s.PawnRuns(&state, side, pawn, pawns))
			if v.scoring[side].Has(c) {
				shooters[side]++
			}
		}
	}
	v.attack = shooterWorth * shooters[us]
	for _, c := range state.Teams[us][board.Keeper+1:] {
		v.attack -= supportWorth * s.depth[them][c]
	}
	v.defence = -v.scoring[them].Len() - shooterWorth*shooters[them]
	return v
}

func (s *search) estimate(v *view, turn board.Turn) candidate {
	c := candidate{turn: turn}
	us, them, ball := v.Turn, v.Turn.Other(), cmp.Or(turn.Kick, v.Ball)
	if v.ownGoal.Has(ball) {
		c.worth, c.ownGoal = ownGoalWorth, true
		return c
	}
	c.worth = v.attack/2 + v.defence/2 - advanceWorth*s.depth[them][ball]
	switch {
	case v.Teams[us].Has(ball):
		c.worth += s.possession
		c.threat = v.scoring[us].Has(ball)
	case v.Teams[them].Has(ball) || v.reach[them].Has(ball):
		c.worth += v.defence - s.possession - chaseWorth*s.gap(v, ball)/2
	case v.reach[us].Has(ball):
		// The opponent may yet cut the runner off, so this is not quite possession.
		c.worth += s.possession * 3 / 4
		c.threat = v.scoring[us].Has(ball)
	default:
		c.worth -= chaseWorth * s.gap(v, ball)
	}
	if c.threat {
		c.worth += s.threat
	}
	if turn.Kick != board.None && !v.seen.Has(ball) {
		c.worth += overlookedWorth
	}
	return c
}

// gap is the distance to the ball from the mover's nearest pawn that may go there.
func (s *search) gap(v *view, ball board.Cell) int {
	team := v.Teams[v.Turn]
	if s.Area[v.Turn].Has(ball) {
		return s.Distance(team[board.Keeper], ball)
	}
	gap := board.MaxSize
	for _, c := range team[board.Keeper+1:] {
		gap = min(gap, s.Distance(c, ball))
	}
	return gap
}
