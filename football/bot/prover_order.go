package bot

import (
	"iter"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// killers are the turns that worked last, the latest first. Positions that are
// searched one after another differ by a pawn or two, so they often work again.
type killers [8]board.Turn

func (k *killers) promote(t board.Turn) {
	i := slices.Index(k[:], t)
	if i < 0 {
		i = len(k) - 1
	}
	copy(k[1:], k[:i])
	k[0] = t
}

// replies yields every legal turn, some of them twice: first those that take or
// keep the ball, or that have escaped before.
func (p *prover) replies(s board.State) iter.Seq[board.Turn] {
	return func(yield func(board.Turn) bool) {
		offer := func(t board.Turn) bool {
			_, legal := p.Needs(s, t)
			return !legal || yield(t)
		}
		for _, pawn := range s.Teams[s.Turn] {
			keep := board.Turn{From: pawn, To: s.Ball}
			if s.MustKick() {
				keep = board.Turn{Kick: pawn}
			}
			if !offer(keep) {
				return
			}
		}
		for _, turn := range p.escapes {
			if !offer(turn) {
				return
			}
		}
		for choice := range p.choices(s) {
			ends := choice.Kicks
			if choice.MayEnd {
				ends.Add(board.None)
			}
			for kick := range ends.All() {
				if !yield(choice.Turn(kick)) {
					return
				}
			}
		}
	}
}
