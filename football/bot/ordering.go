package bot

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

type candidate struct {
	turn  board.Turn
	worth int
}

// A shortlist keeps the best candidates, in order, as far as its capacity goes.
type shortlist []candidate

func (l *shortlist) offer(t board.Turn, worth int) {
	list := *l
	if len(list) < cap(list) {
		list = list[:len(list)+1]
		*l = list
	} else if worth <= list[len(list)-1].worth {
		return
	}
	i := len(list) - 1
	for ; i > 0 && list[i-1].worth < worth; i-- {
		list[i] = list[i-1]
	}
	list[i] = candidate{t, worth}
}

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
