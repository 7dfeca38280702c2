package bot

import "github.com/playfield/playfield/football/internal/board"

// loses reports whether the side to move concedes whatever it does. It first
// tries the replies that take or keep the ball, or that have worked before.
func (p *prover) loses(s board.State, turns int) bool {
	mustKick := s.MustKick()
	if turns == 1 && !mustKick {
		return p.unblockable(s)
	}
	for _, pawn := range s.Teams[s.Turn] {
		keep := board.Turn{From: pawn, To: s.Ball}
		if mustKick {
			keep = board.Turn{Kick: pawn}
		} else if !p.oneRun[s.Turn][pawn].Has(s.Ball) {
			continue
		}
		if p.Legal(&s, keep) && p.defends(s, keep, turns) {
			return false
		}
	}
	for _, reply := range p.defenceKillers {
		if p.Legal(&s, reply) && p.defends(s, reply, turns) {
			p.defenceKillers.promote(reply)
			return false
		}
	}
	return !p.anyDefends(s, turns)
}

// defends reports whether a legal reply keeps the opponent from forcing a goal.
func (p *prover) defends(s board.State, reply board.Turn, turns int) bool {
	next := s.After(reply)
	if conceder, goal := p.Conceder(&next); goal {
		return conceder != s.Turn
	}
	return !p.wins(next, turns)
}

// anyDefends tries every reply. It is a separate function because a recursive
// range-over-func loop allocates even in calls that return before it.
func (p *prover) anyDefends(s board.State, turns int) bool {
	for choice := range p.Choices(s) {
		for kicks := choice.Ends(); !kicks.Empty(); {
			if reply := choice.Turn(kicks.Pop()); p.defends(s, reply, turns) {
				if turns > 1 { // Replies at the last turn would evict the more useful ones.
					p.defenceKillers.promote(reply)
				}
				return true
			}
		}
	}
	return false
}

// unblockable reports whether the side to move, which does not have the ball,
// concedes in the next turn whatever it does. A shot that refutes one run
// refutes all that stay out of its way, so a few shots cover 150 runs.
func (p *prover) unblockable(s board.State) bool {
	attackers, aim := &s.Teams[s.Turn.Other()], &p.Aims[s.Turn.Other()][s.Ball]
	if attackers.Has(s.Ball) && !p.stoppable(aim, aim.Open(attackers), s.Turn, &s.Teams[s.Turn]) {
		return true
	}
	untried, all := p.runs(&s)
	if all.Has(s.Ball) {
		return false // It takes the ball and holds it.
	}
	needs, threatened := p.threat(s.After(board.Turn{}))
	if all.Empty() {
		return threatened
	}
	for pawn, from := range s.Teams[s.Turn] {
		if threatened {
			untried[pawn] = untried[pawn].And(needs)
		}
		for !untried[pawn].Empty() {
			answer, scores := p.threat(s.After(board.Turn{From: from, To: untried[pawn].First()}))
			if !scores {
				return false
			}
			untried[pawn] = untried[pawn].And(answer)
			// A shot through the field that this pawn left refutes only its runs.
			for other := pawn + 1; other < board.TeamSize && !answer.Has(from); other++ {
				untried[other] = untried[other].And(answer)
			}
		}
	}
	return true
}

// threat finds a goal in one, and returns the cells that it needs.
func (p *prover) threat(s board.State) (needs board.Set, scores bool) {
	shot, scores := p.Shot(&s, board.MaxBounces)
	if !scores {
		return board.Set{}, false
	}
	return p.CellsUsed(s, shot)
}
