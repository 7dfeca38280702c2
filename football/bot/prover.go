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
// so a negative answer counts only if ctx is still alive.
type prover struct {
	*pitch
	runMemo
	ctx      context.Context
	covers   map[board.Team][]cover
	defences defences
	attacks  killers
	escapes  killers
	release  func()
}

func newProver(ctx context.Context, p *pitch) *prover {
	w := takeWorkspace(p, 1000) // A few dozen defences are enough.
	return &prover{pitch: p, runMemo: w.runMemo, ctx: ctx, defences: w.defences, covers: map[board.Team][]cover{}, release: w.release}
}

// allows reports whether a turn may let the opponent force a goal in the turns
// that the clock leaves it.
func (p *prover) allows(s board.State, t board.Turn, c clock, turns int) bool {
	next, c := s.After(t), c.after(s.Turn, t)
	if conceder, goal := p.Conceder(&next); goal || c.expired() {
		return goal && conceder == s.Turn
	}
	return p.mayWin(next, min(turns, c.spell(next.Turn)))
}

// mayWin is [prover.wins], except that it fears the worst of what it has no time to prove.
func (p *prover) mayWin(s board.State, turns int) bool {
	late := func() bool { return turns > 1 && p.ctx.Err() != nil }
	return late() || p.wins(s, turns) || late()
}

// forcing yields each turn of the side to move that forces a goal.
func (p *prover) forcing(s board.State, turns int) iter.Seq[board.Turn] {
	return func(yield func(board.Turn) bool) {
		// Without the ball, a run leads to a goal in two only if it gets in
		// the way of the reply that parries.
		parry, parried := board.Set{}, false
		if turns == 2 && !s.MustKick() {
			parry, parried = p.parry(s.After(board.Turn{}))
		}
		for choice := range p.choices(s) {
			if parried && !parry.Has(choice.To) && choice.To != s.Ball {
				continue
			}
			if p.ctx.Err() != nil {
				return
			}
			for ends := p.ends(s, &choice, turns); !ends.Empty(); {
				if turn := choice.Turn(ends.Pop()); p.forces(s, turn, turns) && !yield(turn) {
					return
				}
			}
		}
	}
}

// ends returns the ways of finishing a choice that may force a goal: kicks, and
// None for the run alone.
func (p *prover) ends(s board.State, choice *board.Choice, turns int) board.Set {
	ran, ends := s.After(choice.Turn(board.None)), choice.Kicks
	if choice.MayEnd {
		ends.Add(s.Ball)
	}
	switch goals := ends.And(p.OpenGoal(ran.Turn, ran.Pawns())); turns {
	case 1:
		return goals
	case 2:
		ends = goals.Or(p.sift(ran, ends))
	}
	if ends.Has(s.Ball) {
		ends.Remove(s.Ball)
		ends.Add(board.None)
	}
	return ends
}

// forces reports whether a legal turn forces a goal.
func (p *prover) forces(s board.State, t board.Turn, turns int) bool {
	next := s.After(t)
	if conceder, goal := p.Conceder(&next); goal {
		return conceder != s.Turn
	}
	return turns > 1 && p.doomed(next, turns-1)
}

// wins reports whether the side to move can force a goal.
func (p *prover) wins(s board.State, turns int) bool {
	if _, scores := p.Shot(&s, board.MaxBounces); scores || turns == 1 {
		return scores
	}
	for _, turn := range p.attacks {
		if p.Legal(&s, turn) && p.forces(s, turn, turns) {
			p.attacks.promote(turn)
			return true
		}
	}
	if p.canKick(&s) {
		d := p.defences.of(p.pitch, s.Turn.Other(), &s.Teams[s.Turn.Other()])
		if pass, found := p.fatalPass(&s, d, &d.fatal); found && p.forces(s, pass, turns) {
			p.attacks.promote(pass)
			return true
		}
	}
	return p.anyForces(s, turns)
}

// anyForces tries every turn. It stands apart for the reason that [prover.anySaves] does.
func (p *prover) anyForces(s board.State, turns int) bool {
	for turn := range p.forcing(s, turns) {
		p.attacks.promote(turn)
		return true
	}
	return false
}

// choices is [board.Board.Choices] with the pass of a side that is stuck.
func (p *pitch) choices(s board.State) iter.Seq[board.Choice] {
	return func(yield func(board.Choice) bool) {
		stuck := true
		for choice := range p.Choices(s) {
			stuck = false
			if !yield(choice) {
				return
			}
		}
		if stuck {
			yield(board.Choice{MayEnd: true})
		}
	}
}
