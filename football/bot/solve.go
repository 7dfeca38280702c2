package bot

import (
	"context"
	"errors"
	"fmt"

	"github.com/playfield/playfield/football"
)

// maxSolveTurns keeps a search within seconds: each turn more multiplies the
// work by a thousand.
const maxSolveTurns = 3

// Solve returns every move with which the side to move forces a goal within so
// many of its own turns, this one included, whatever the opponent replies. An
// own goal counts as a reply that fails. The answer is exact, and in the order
// of [football.Position.AppendMoves]. The limits of a match, such as the shot
// clock, play no part.
//
// Solve fails at once if a line-up is due or turns is not 1 to 3, a limit that
// a later version may raise. Three turns can take seconds; it gives up with
// ctx's error when ctx ends.
func Solve(ctx context.Context, position football.Position, turns int) ([]football.Move, error) {
	switch {
	case turns < 1 || turns > maxSolveTurns:
		return nil, fmt.Errorf("the solver looks 1 to %d turns ahead, not %d", maxSolveTurns, turns)
	case position.NeedsLineUp():
		return nil, errors.New("there is nothing to solve until both sides have lined up")
	}
	p := pitchOf(position.Pitch())
	var moves []football.Move
	proofs := newProver(ctx, p)
	defer proofs.release()
	for turn := range proofs.forcing(p.state(position), turns) {
		moves = append(moves, p.move(turn))
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return moves, nil
}
