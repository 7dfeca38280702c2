package bot

import (
	"cmp"

	"github.com/playfield/playfield/football/internal/board"
)

// The weights that all styles share.
const (
	advanceWorth = 8   // for each field that the ball is nearer the opponent's goal
	chaseWorth   = 12  // for each field that the nearest pawn is nearer the ball
	supportWorth = 2   // for each field that a pawn is nearer the opponent's goal
	shooterWorth = 20  // for each pawn that stands where it could score from
	hopeWorth    = 100 // for a hopeful kick into space, over a pass

	overlookedWorth = -1 << 20 // a turn that the style does not see is a last resort,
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
	shape       int          // the worth of where the pawns stand
}

func (t *thought) view(state board.State, choice board.Choice) view {
	state.Teams = state.After(choice.Turn(board.None)).Teams
	us, them, pawns := state.Turn, state.Turn.Other(), state.Pawns()
	v := view{State: state, seen: t.Kicks(state.Ball, pawns, t.bounces), ownGoal: t.OpenGoal(us, pawns)}
	var shooters [2]int
	for side := range board.Side(2) {
		v.scoring[side] = t.Scoring(side, pawns, t.bounces)
		for pawn, c := range state.Teams[side] {
			v.reach[side] = v.reach[side].Or(t.PawnRuns(&state, side, pawn, pawns))
			if v.scoring[side].Has(c) {
				shooters[side]++
			}
		}
	}
	if !t.careless {
		v.shape = shooterWorth*(shooters[us]-shooters[them]) - v.scoring[them].Len()
	}
	if choice.To != state.Ball && t.Distance(choice.From, choice.To) > t.run {
		v.shape += overlookedWorth
	}
	for _, c := range state.Teams[us][board.Keeper+1:] {
		v.shape -= supportWorth * t.depth[them][c]
	}
	return v
}

// estimate gives the worth of ending the turn with a kick, or with None.
func (t *thought) estimate(v *view, kick board.Cell) int {
	us, them, ball := v.Turn, v.Turn.Other(), cmp.Or(kick, v.Ball)
	if v.ownGoal.Has(ball) {
		return ownGoalWorth
	}
	worth := v.shape - advanceWorth*t.depth[them][ball]
	if kick == board.None {
		worth -= chaseWorth * t.gap(&v.State, us)
	} else if !v.seen.Has(kick) || t.Distance(v.Ball, kick) > t.kick {
		worth += overlookedWorth
	}
	switch {
	case v.Teams[us].Has(ball):
		worth += t.possession
	case v.Teams[them].Has(ball) || v.reach[them].Has(ball) && !t.overlooks(v, ball):
		return worth - t.possession
	case v.reach[us].Has(ball) && t.hopeful:
		worth += t.possession + hopeWorth
	case v.reach[us].Has(ball):
		// The opponent may yet cut the runner off, so this is not quite possession.
		worth += t.possession * 3 / 4
	default:
		return worth
	}
	if v.scoring[us].Has(ball) {
		worth += t.threat
	}
	return worth
}

// overlooks reports whether a hopeful kick is made as if no opponent could get to it.
func (t *thought) overlooks(v *view, ball board.Cell) bool {
	kicked := v.State
	kicked.Ball = ball
	return t.hopeful && t.gap(&kicked, v.Turn.Other()) > 1
}
