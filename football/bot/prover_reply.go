package bot

import "github.com/playfield/playfield/football/internal/board"

// doomed reports whether the side to move concedes whatever it does. It first
// tries the replies that take or keep the ball, or that have escaped before.
func (p *prover) doomed(s board.State, turns int) bool {
	mustKick := s.MustKick()
	if turns == 1 && !mustKick {
		return p.unblockable(s)
	}
	for _, pawn := range s.Teams[s.Turn] {
		keep := board.Turn{From: pawn, To: s.Ball}
		if mustKick {
			keep = board.Turn{Kick: pawn}
		} else if !p.strides[s.Turn][pawn].Has(s.Ball) {
			continue
		}
		if p.Legal(&s, keep) && p.saves(s, keep, turns) {
			return false
		}
	}
	for _, reply := range p.escapes {
		if p.Legal(&s, reply) && p.saves(s, reply, turns) {
			p.escapes.promote(reply)
			return false
		}
	}
	return !p.anySaves(s, turns)
}

// saves reports whether a legal reply keeps the opponent from forcing a goal.
func (p *prover) saves(s board.State, reply board.Turn, turns int) bool {
	next := s.After(reply)
	if conceder, goal := p.Conceder(&next); goal {
		return conceder != s.Turn
	}
	return !p.wins(next, turns)
}

// anySaves tries every reply. It stands apart because a loop over a function
// that recurses allocates, even in the calls that never get to it.
func (p *prover) anySaves(s board.State, turns int) bool {
	for choice := range p.choices(s) {
		ends := choice.Kicks
		if choice.MayEnd {
			ends.Add(board.None)
		}
		for !ends.Empty() {
			if reply := choice.Turn(ends.Pop()); p.saves(s, reply, turns) {
				if turns > 1 { // Last turns would crowd out the rest.
					p.escapes.promote(reply)
				}
				return true
			}
		}
	}
	return false
}
