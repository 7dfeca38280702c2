package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// A search chooses one turn: it ranks them all by a quick estimate, and takes
// the first after which the opponent has no shot.
type search struct {
	*pitch
	style
	random *rand.Rand
	depth  [2][]int // by side and cell: the distance from that side's goal
}

type candidate struct {
	turn  board.Turn
	worth int
}

func (s *search) best(ctx context.Context, state board.State) (board.Turn, error) {
	if shot, ok := s.Shot(state, s.bounces); ok {
		return shot, nil
	}
	if state.MustKick() && s.random.IntN(s.longBall) == 0 {
		s.possession, s.threat = 0, 0
	}
	ranked := s.rank(state)
	if len(ranked) == 0 {
		return board.Turn{}, nil
	}
	for _, c := range ranked {
		if err := ctx.Err(); err != nil {
			return board.Turn{}, err
		}
		next := state.After(c.turn)
		if _, ownGoal := s.Conceder(&next); ownGoal {
			continue
		}
		if _, concedes := s.Shot(next, s.bounces); !concedes {
			return c.turn, nil
		}
	}
	return ranked[0].turn, nil
}

// rank returns every legal turn, the most promising first.
func (s *search) rank(state board.State) []candidate {
	s.depth = [2][]int{s.depths(board.Home), s.depths(board.Away)}
	var ranked []candidate
	for choice := range s.Choices(state) {
		view, kicks := s.survey(state, choice), choice.Kicks
		if choice.MayEnd {
			kicks.Add(board.None)
		}
		for kick := range kicks.All() {
			worth := s.estimate(&view, kick) + s.random.IntN(s.whim)
			ranked = append(ranked, candidate{choice.Turn(kick), worth})
		}
	}
	slices.SortFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	return ranked
}
