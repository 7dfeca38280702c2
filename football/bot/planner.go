package bot

import (
	"context"
	"math/rand/v2"

	"github.com/playfield/playfield/football/internal/board"
)

const (
	maxAttacks = 1024 // at the root
	fewAttacks = 8    // with fewer than these, clearing the ball is searched too
)

// A planner holds the state of one call of [Player.Choose].
type planner struct {
	*pitch
	config
	clock       clock
	random      *rand.Rand
	threads     int
	speculative bool  // see config.speculativeOneIn
	lapses      bool  // see config.lapseOneIn
	guess       guess // empty for a side that can kick

	// searchCtx ends earlier than proofCtx, which leaves time for the exact checks.
	searchCtx, proofCtx context.Context
}

func (p *planner) turn(state board.State) board.Turn {
	if shot, ok := p.shot(&state); ok {
		return shot
	}
	p.speculative = p.speculativeOneIn > 0 && p.canKick(&state) && p.random.IntN(p.speculativeOneIn) == 0
	p.lapses = p.lapseOneIn > 0 && p.random.IntN(p.lapseOneIn) == 0
	if !p.ignoresShots && !p.canKick(&state) {
		p.guess = p.drawGuess(&state)
	}
	if pass, ok := p.doubleThreat(&state); ok {
		return pass
	}
	if p.horizon == 0 || p.speculative {
		return p.greedyTurn(state)
	}
	proofs := newProver(p.proofCtx, p.pitch)
	defer proofs.release()
	for turn := range proofs.forcing(state, 2) {
		if p.clock.allowsAnother(state.Turn, turn) {
			return turn
		}
	}
	return p.searchTurn(proofs, state)
}

// searchTurn returns the search's best turn of those that are proved safe. One is
// found beforehand, in case the time runs out.
func (p *planner) searchTurn(proofs *prover, state board.State) board.Turn {
	s := newSearcher(p.searchCtx, p.pitch, p.nodes, nil)
	defer s.release()
	roots := p.rootMoves(s, state)
	fallback, safeFor := p.safest(proofs, state, roots)

	pool := acquireThreads(s, p.threads)
	defer pool.release()
	// Each iteration ends where the side with the ball is to move.
	if p.canKick(&state) {
		pool.deepen(roots, 1, p.horizon, p.clock.depth(state.Turn)-1)
	} else {
		pool.deepen(roots, 0, p.horizon, p.clock.depth(state.Turn.Other()))
	}
	for _, o := range roots {
		if safeFor == 0 || !proofs.mayConcede(state, o.turn, p.clock, safeFor) {
			return o.turn
		}
	}
	return fallback
}

// rootMoves returns the turns worth searching, the most promising first. There is at least one.
func (p *planner) rootMoves(s *searcher, state board.State) []rootMove {
	var roots []rootMove
	add := func(turn board.Turn) {
		next := state.After(turn)
		if _, ownGoal := p.Conceder(&next); !ownGoal {
			noise := p.random.IntN(p.searchNoise) - p.unmarked(&next, state.Turn.Other())*p.marking/16
			roots = append(roots, rootMove{turn: turn, next: next, clock: p.clock.after(state.Turn, turn), noise: noise})
		}
	}
	if p.canKick(&state) {
		list := make(shortlist, 0, maxAttacks)
		s.generateAttacks(&state, &list)
		for _, c := range list {
			if p.Legal(&state, c.turn) {
				add(c.turn)
			}
		}
	}
	if len(roots) < fewAttacks {
		ranked := p.rank(state)
		for _, c := range ranked[:min(len(ranked), maxRuns)] {
			add(c.turn)
		}
		if len(roots) == 0 {
			return []rootMove{{turn: ranked[0].turn}} // Every turn is an own goal.
		}
	}
	return roots
}

// safest finds a turn that allows no goal in two, or else none in one, and
// returns how many of the opponent's turns it is safe for.
func (p *planner) safest(proofs *prover, state board.State, roots []rootMove) (board.Turn, int) {
	var ranked []candidate
	for turns := 2; turns > 0; turns-- {
		for _, o := range roots {
			if !proofs.mayConcede(state, o.turn, p.clock, turns) {
				return o.turn, turns
			}
		}
		if ranked == nil {
			ranked = p.rank(state)
		}
		for _, c := range ranked {
			if !proofs.mayConcede(state, c.turn, p.clock, turns) {
				return c.turn, turns
			}
		}
	}
	return board.Turn{}, 0
}
