package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// A search chooses one turn: it ranks them all by a quick estimate, and then
// checks the best ones exactly.
type search struct {
	*pitch
	style
	random *rand.Rand
	depth  [2][]int // by side and cell: the distance from that side's goal
}

type candidate struct {
	turn    board.Turn
	worth   int
	threat  bool
	ownGoal bool
}

func (s *search) best(ctx context.Context, state board.State) (board.Turn, error) {
	if shot, ok := s.Shot(state, s.bounces); ok {
		return shot, nil
	}
	ranked := s.rank(state)
	if len(ranked) == 0 {
		return board.Turn{}, nil
	}
	best, bestIsSafe, tests := ranked[0].turn, false, s.lookAhead
	for _, c := range ranked {
		if err := ctx.Err(); err != nil {
			return board.Turn{}, err
		}
		if c.ownGoal || bestIsSafe && tests == 0 {
			break
		}
		if bestIsSafe && !c.threat {
			continue
		}
		next := state.After(c.turn)
		if _, concedes := s.Shot(next, s.bounces); concedes {
			continue
		}
		if !bestIsSafe {
			best, bestIsSafe = c.turn, true
		}
		if c.threat && tests > 0 {
			tests--
			if s.unstoppable(next) {
				return c.turn, nil
			}
		}
	}
	return best, nil
}

// rank returns every legal turn, the most promising first.
func (s *search) rank(state board.State) []candidate {
	s.depth = [2][]int{s.depths(board.Home), s.depths(board.Away)}
	var ranked []candidate
	for choice := range s.Choices(state) {
		view := s.survey(state, choice)
		for turn := range choice.Turns() {
			c := s.estimate(&view, turn)
			c.worth += s.random.IntN(s.whim)
			ranked = append(ranked, c)
		}
	}
	slices.SortFunc(ranked, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	return ranked
}

// unstoppable reports whether the side to move concedes whatever it does.
// Getting to the ball is taken to be a defence.
func (s *search) unstoppable(state board.State) bool {
	for reply := range s.Choices(state) {
		if !reply.Kicks.Empty() {
			return false
		}
		if _, scores := s.Shot(state.After(board.Turn{From: reply.From, To: reply.To}), s.bounces); !scores {
			return false
		}
	}
	return true
}
