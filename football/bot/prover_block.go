package bot

import "github.com/playfield/playfield/football/internal/board"

// unblockable reports whether the side to move, which does not have the ball,
// concedes in the next turn whatever it does. A shot that answers one run
// answers all that stay out of its way, so a few shots settle 150 runs.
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
			// A shot through the field that this pawn left answers only its runs.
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
	return p.Needs(s, shot)
}
