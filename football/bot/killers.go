package bot

import (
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
