package bot

import (
	"cmp"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// greedyTurn chooses without a search. It ranks all turns by a static estimate, and
// takes the first after which the level sees no shot for the opponent.
func (p *planner) greedyTurn(state board.State) board.Turn {
	ranked := p.rank(state)
	for _, c := range ranked {
		next := state.After(c.turn)
		if _, goal := p.Conceder(&next); goal {
			continue // It is an own goal, or a shot that the level does not see.
		}
		if !p.seesThreat(&next) {
			return c.turn
		}
	}
	return ranked[0].turn
}

// seesThreat reports whether the level sees a goal in one for the opponent, who is to move.
func (p *planner) seesThreat(next *board.State) bool {
	if p.ignoresShots || p.lapses {
		return false
	}
	_, scores := p.Shot(next, board.MaxBounces)
	return scores
}

// shot finds a goal in one that the level sees.
func (p *planner) shot(state *board.State) (board.Turn, bool) {
	shot, ok := p.Shot(state, p.bounces)
	return shot, ok && p.Distance(state.Ball, shot.Kick) <= p.kick
}

// doubleThreat finds a pass after which no run stops every shot, if the level looks for one.
func (p *planner) doubleThreat(state *board.State) (board.Turn, bool) {
	if !p.doubleThreats || p.speculative || !p.canKick(state) {
		return board.Turn{}, false
	}
	var d defence
	d.compute(p.pitch, state.Turn.Other(), &state.Teams[state.Turn.Other()])
	pass, found := p.fatalPass(state, &d, &d.fatal)
	next := state.After(pass)
	return pass, found && !p.seesThreat(&next)
}

// rank returns every legal turn, the most promising first.
func (p *planner) rank(state board.State) []candidate {
	var ranked []candidate
	for choice := range p.Choices(state) {
		run, kicks := p.afterRun(state, choice), choice.Ends()
		for kick := range kicks.All() {
			worth := p.estimate(&run, kick) + p.random.IntN(p.noise)
			ranked = append(ranked, candidate{choice.Turn(kick), worth})
		}
	}
	slices.SortFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	return ranked
}

// The weights that all levels share.
const (
	advanceWorth     = 8   // for each field that the ball is nearer the opponent's goal
	chaseWorth       = 12  // for each field that the nearest pawn is nearer the ball
	supportWorth     = 2   // for each field that a pawn is nearer the opponent's goal
	attackWorth      = 16  // the same while its side can kick
	shooterWorth     = 20  // for each pawn that stands where it could score from
	speculativeWorth = 100 // for a speculative kick into space, over a pass

	overlookedWorth = -1 << 20 // for a turn that the level does not see
	ownGoalWorth    = -1 << 24 // lower still, so that it is the last resort
)

// An afterRun holds what all kicks after one run share. It is computed once, so that
// estimating each of some hundred kicks takes only a few look-ups.
type afterRun struct {
	board.State           // after the run, with the mover still to move
	seen        board.Set // the kicks that the level sees
	ownGoal     board.Set
	scoring     [2]board.Set // by side: where it could score from
	reach       [2]board.Set // by side: where it could run to
	shape       int          // the worth of where the pawns stand
}

func (p *planner) afterRun(state board.State, choice board.Choice) afterRun {
	// The weight is set before the run, or it would count against fetching the ball.
	forward := supportWorth
	if !p.ignoresShots && p.canKick(&state) {
		forward = attackWorth
	}
	state.Teams = state.After(choice.Turn(board.None)).Teams
	us, them, pawns := state.Turn, state.Turn.Other(), state.Pawns()
	v := afterRun{State: state, seen: p.Kicks(state.Ball, pawns, p.bounces), ownGoal: p.OpenGoal(us, pawns)}
	var shooters [2]int
	for side := range board.Side(2) {
		v.scoring[side] = p.Scoring(side, pawns, p.bounces)
		for pawn, c := range state.Teams[side] {
			v.reach[side] = v.reach[side].Or(p.PawnRuns(&state, side, pawn, pawns))
			if v.scoring[side].Has(c) {
				shooters[side]++
			}
		}
	}
	if !p.ignoresShots {
		v.shape = shooterWorth*(shooters[us]-shooters[them]) - v.scoring[them].Len()
	}
	if choice.To != state.Ball && p.Distance(choice.From, choice.To) > p.run {
		v.shape += overlookedWorth
	}
	for _, c := range state.Teams[us][board.Keeper+1:] {
		v.shape -= forward * p.goalDistance[them][c]
	}
	return v
}

// estimate gives the worth of ending the turn with a kick, or with None.
func (p *planner) estimate(v *afterRun, kick board.Cell) int {
	us, them, ball := v.Turn, v.Turn.Other(), cmp.Or(kick, v.Ball)
	if v.ownGoal.Has(ball) {
		return ownGoalWorth
	}
	worth := v.shape - advanceWorth*p.goalDistance[them][ball]
	if kick == board.None {
		worth -= chaseWorth*p.ballDistance(&v.State, us) + p.unmarked(&v.State, them)
	} else if !v.seen.Has(kick) || p.Distance(v.Ball, kick) > p.kick {
		worth += overlookedWorth
	}
	switch {
	case v.Teams[us].Has(ball):
		worth += p.possession
	case v.Teams[them].Has(ball) || v.reach[them].Has(ball) && !p.overlooks(v, ball):
		return worth - p.possession
	case v.reach[us].Has(ball) && p.speculative:
		worth += p.possession + speculativeWorth
	case v.reach[us].Has(ball):
		// The opponent may yet cut the runner off, so this is not quite possession.
		worth += p.possession * 3 / 4
	default:
		return worth
	}
	if v.scoring[us].Has(ball) {
		worth += p.threat
	}
	return worth
}

// overlooks reports whether a speculative kick is made as if no opponent could get to it.
func (p *planner) overlooks(v *afterRun, ball board.Cell) bool {
	kicked := v.State
	kicked.Ball = ball
	return p.speculative && p.ballDistance(&kicked, v.Turn.Other()) > 1
}
