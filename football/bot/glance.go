package bot

import (
	"cmp"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// glance is how a beginner chooses: it ranks all turns by their looks, and takes
// the first after which it sees no shot for the opponent.
func (t *thought) glance(state board.State) board.Turn {
	ranked := t.rank(state)
	for _, c := range ranked {
		next := state.After(c.turn)
		if _, goal := t.Conceder(&next); goal {
			continue // It is an own goal, or a shot that the style does not see.
		}
		if _, concedes := t.shot(&next); !concedes || t.careless {
			return c.turn
		}
	}
	return ranked[0].turn
}

// shot finds a goal in one that the style sees.
func (t *thought) shot(state *board.State) (board.Turn, bool) {
	shot, ok := t.Shot(state, t.bounces)
	return shot, ok && t.Distance(state.Ball, shot.Kick) <= t.kick
}

// rank returns every legal turn, the most promising first.
func (t *thought) rank(state board.State) []candidate {
	var ranked []candidate
	for choice := range t.choices(state) {
		view, kicks := t.view(state, choice), choice.Kicks
		if choice.MayEnd {
			kicks.Add(board.None)
		}
		for kick := range kicks.All() {
			worth := t.estimate(&view, kick) + t.random.IntN(t.whim)
			ranked = append(ranked, candidate{choice.Turn(kick), worth})
		}
	}
	slices.SortFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	return ranked
}
