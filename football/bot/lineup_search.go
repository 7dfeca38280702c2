package bot

import (
	"context"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

const (
	kickOffCandidates = 32
	defenceCandidates = 24
	maxDefences       = 8 * defenceCandidates
	formationDraws    = 256 // On classic, about one in 70 allows no goal in two.
	climbSteps        = 400
)

// team chooses a line-up.
func (p *planner) team(state board.State) board.Team {
	defends := state.Teams[state.Turn.Other()].Placed()
	var search func(*searcher, board.State) board.Team
	switch {
	case defends && p.horizon > 0:
		search = p.defendingTeam
	case p.fullStrength:
		search = p.kickingTeam
	default:
		return p.variedTeam(state)
	}
	s := newSearcher(p.searchCtx, p.pitch, p.nodes, nil)
	defer s.release()
	return search(s, state)
}

// variedTeam draws a safe line-up, so that no opening works twice. A level that
// defends draws again while the kick-off forces a goal in two.
func (p *planner) variedTeam(state board.State) board.Team {
	us, kickOff := state.Turn, state.After(board.Turn{})
	// The draws bound this, and a level with no search has no time of its own.
	proofs := newProver(context.Background(), p.pitch)
	defer proofs.release()
	budget := 4 * wallBudget
	for range formationDraws {
		kickOff.Teams[us] = p.safeTeam(state, attacking.varied(p.random), defending.varied(p.random), &budget)
		if p.ignoresShots || !state.Teams[us.Other()].Placed() || !proofs.wins(kickOff, 2) {
			break
		}
		if proofs.wins(kickOff, 1) {
			// The walls have spent their budget, as on a wide open pitch.
			return p.regularTeam(state)
		}
	}
	return kickOff.Teams[us]
}

// kickingTeam picks among random forward line-ups by successive halving. Each round
// looks for another defence against each, and drops the half that do worst.
func (p *planner) kickingTeam(s *searcher, state board.State) board.Team {
	us := state.Turn
	state.Teams[us.Other()] = p.complete(board.Team{}, us.Other(), defending)
	roots := make([]rootMove, max(min(s.limit/(2*climbSteps), kickOffCandidates), 1))
	for i := range roots {
		state.Teams[us] = p.forwardTeam(us)
		roots[i] = rootMove{next: state, value: goalValue}
	}
	for ; len(roots) > 1 && !s.exhausted; roots = roots[:len(roots)/2] {
		for i := range roots {
			_, value := p.hillClimb(s, roots[i].next)
			roots[i].value = min(roots[i].value, value)
		}
		slices.SortStableFunc(roots, byValue)
	}
	return roots[0].next.Teams[us]
}

// forwardTeam returns a random line-up for the kicker, with its pawns near the halfway line.
func (p *planner) forwardTeam(side board.Side) board.Team {
	f := attacking
	for pawn := range f {
		f[pawn].across = 2*p.random.Float64() - 1
		if pawn != board.Keeper {
			f[pawn].back = 0.2 * p.random.Float64()
		}
	}
	return p.complete(board.Team{board.None, p.Centre}, side, f)
}

// defendingTeam searches the kick-off against several line-ups, and against
// more for as long as all are found to concede.
func (p *planner) defendingTeam(s *searcher, state board.State) board.Team {
	us, kickOff := state.Turn, state.After(board.Turn{})
	kickOff.Teams[us] = p.variedTeam(state)
	pool := acquireThreads(s, p.threads)
	defer pool.release()
	var roots []rootMove
	for len(roots) == 0 || roots[0].value <= -decisive && !pool.exhausted() && len(roots) < maxDefences {
		batch := p.hillClimbs(s, kickOff)
		pool.deepen(batch, 2, p.horizon, p.clock.depth(kickOff.Turn))
		// The best batch goes first.
		if len(roots) == 0 || batch[0].value > roots[0].value && !pool.exhausted() {
			batch, roots = roots, batch
		}
		roots = append(roots, batch...)
	}

	roots = append(roots, rootMove{next: kickOff})
	proofs := newProver(p.proofCtx, p.pitch)
	defer proofs.release()
	for turns := min(2, p.clock.turnsToScore(kickOff.Turn)); turns > 0; turns-- {
		for _, o := range roots {
			if !proofs.mayWin(o.next, turns) {
				return o.next.Teams[us]
			}
		}
	}
	return kickOff.Teams[us]
}

// hillClimbs improves a line-up in several ways, with up to half the nodes that are left.
func (p *planner) hillClimbs(s *searcher, kickOff board.State) []rootMove {
	var roots []rootMove
	for limit := (s.nodes + s.limit) / 2; len(roots) == 0 || len(roots) < defenceCandidates && s.nodes < limit && !s.exhausted; {
		climbed, value := p.hillClimb(s, kickOff)
		roots = append(roots, rootMove{next: climbed, clock: p.clock, value: -value, noise: p.random.IntN(p.searchNoise)})
	}
	slices.SortStableFunc(roots, byValue)
	return roots
}

// hillClimb moves defenders at random, keeping each change that does not help
// the kicker. It returns the kick-off, and its value to the kicker.
func (p *planner) hillClimb(s *searcher, kickOff board.State) (board.State, int) {
	side := kickOff.Turn.Other()
	places := [...][]board.Cell{slices.Collect(p.Area[side].All()), slices.Collect(p.Half[side].All())}
	evaluate := func(state board.State) int { return s.search(&node{State: state, clock: p.clock, ply: 1}) }
	least := evaluate(kickOff)
	for step := 0; step < climbSteps && !s.exhausted; step++ {
		pawn, changed := p.random.IntN(board.TeamSize), kickOff
		team, free := &changed.Teams[side], places[min(pawn, 1)]
		if to := free[p.random.IntN(len(free))]; !team.Has(to) {
			team.Move(team[pawn], to)
			if value := evaluate(changed); value <= least && !s.exhausted {
				kickOff, least = changed, value
			}
		}
	}
	return kickOff, least
}
