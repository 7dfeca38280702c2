package bot

import (
	"context"
	"iter"

	"github.com/playfield/playfield/football/internal/board"
)

// A prover searches for forced goals. All its pruning is exact. What it learns
// holds for any position on its board, at any depth and for either side. It
// serves one goroutine.
//
// Depths count the attacker's turns. Once ctx ends a prover proves nothing more,
// so a negative answer counts only if ctx has not ended.
type prover struct {
	*pitch
	runMemo
	ctx            context.Context
	blocks         map[board.Team][]blockingRun
	defences       defenceCache
	attackKillers  killers
	defenceKillers killers
	release        func()
}

func newProver(ctx context.Context, p *pitch) *prover {
	w := takeWorkspace(p, 1000) // A few dozen defences are enough.
	return &prover{pitch: p, runMemo: w.runMemo, ctx: ctx, defences: w.defences, blocks: map[board.Team][]blockingRun{}, release: w.release}
}

// mayConcede reports whether a turn may let the opponent force a goal in the turns
// that the clock leaves it.
func (p *prover) mayConcede(s board.State, t board.Turn, c clock, turns int) bool {
	next, c := s.After(t), c.after(s.Turn, t)
	if conceder, goal := p.Conceder(&next); goal || c.expired() {
		return goal && conceder == s.Turn
	}
	return p.mayWin(next, min(turns, c.turnsToScore(next.Turn)))
}

// mayWin is [prover.wins], except that it reports true if the time runs out.
func (p *prover) mayWin(s board.State, turns int) bool {
	late := func() bool { return turns > 1 && p.ctx.Err() != nil }
	return late() || p.wins(s, turns) || late()
}

// forcing yields each turn of the side to move that forces a goal.
func (p *prover) forcing(s board.State, turns int) iter.Seq[board.Turn] {
	return func(yield func(board.Turn) bool) {
		// Without the ball, a run leads to a goal in two only if it gets in
		// the way of the reply that defends.
		defenceCells, defended := board.Set{}, false
		if turns == 2 && !s.MustKick() {
			defenceCells, defended = p.defenceCells(s.After(board.Turn{}))
		}
		for choice := range p.Choices(s) {
			if defended && !defenceCells.Has(choice.To) && choice.To != s.Ball {
				continue
			}
			if p.ctx.Err() != nil {
				return
			}
			for kicks := p.candidateKicks(s, &choice, turns); !kicks.Empty(); {
				if turn := choice.Turn(kicks.Pop()); p.forces(s, turn, turns) && !yield(turn) {
					return
				}
			}
		}
	}
}

// candidateKicks returns the ways of finishing a choice that may force a goal: kicks, and
// None for the run alone.
func (p *prover) candidateKicks(s board.State, choice *board.Choice, turns int) board.Set {
	ran, kicks := s.After(choice.Turn(board.None)), choice.Kicks
	if choice.MayEnd {
		kicks.Add(s.Ball)
	}
	switch goals := kicks.And(p.OpenGoal(ran.Turn, ran.Pawns())); turns {
	case 1:
		return goals
	case 2:
		kicks = goals.Or(p.pruneBallCells(ran, kicks))
	}
	if kicks.Has(s.Ball) {
		kicks.Remove(s.Ball)
		kicks.Add(board.None)
	}
	return kicks
}

// forces reports whether a legal turn forces a goal.
func (p *prover) forces(s board.State, t board.Turn, turns int) bool {
	next := s.After(t)
	if conceder, goal := p.Conceder(&next); goal {
		return conceder != s.Turn
	}
	return turns > 1 && p.loses(next, turns-1)
}

// wins reports whether the side to move can force a goal.
func (p *prover) wins(s board.State, turns int) bool {
	if _, scores := p.Shot(&s, board.MaxBounces); scores || turns == 1 {
		return scores
	}
	for _, turn := range p.attackKillers {
		if p.Legal(&s, turn) && p.forces(s, turn, turns) {
			p.attackKillers.promote(turn)
			return true
		}
	}
	if p.canKick(&s) {
		d := p.defences.of(p.pitch, s.Turn.Other(), &s.Teams[s.Turn.Other()])
		if pass, found := p.fatalPass(&s, d, &d.fatal); found && p.forces(s, pass, turns) {
			p.attackKillers.promote(pass)
			return true
		}
	}
	return p.anyForces(s, turns)
}

// anyForces tries every turn. It is a separate function for the same reason as [prover.anyDefends].
func (p *prover) anyForces(s board.State, turns int) bool {
	for turn := range p.forcing(s, turns) {
		p.attackKillers.promote(turn)
		return true
	}
	return false
}
