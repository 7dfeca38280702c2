// Package bot chooses moves in Aeroplane Chess and estimates who will win, for
// any options and any number of players. It sees only the board and the roll,
// never the dice to come.
package bot

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

const maxLevel = 5

// Player is a computer player. It keeps no state, so one value can serve many
// matches at once. The zero value plays at the best level.
type Player struct {
	// Level is the strength, from 1 to 5, or 0 for the best.
	//
	//	1  looks only at its own planes, and suits a small child
	//	2  also captures, but overlooks danger
	//	3  also weighs the risk of being captured in the next round
	//	4  judges the whole board with a neural network, and pure races with tables
	//	5  also looks up to five rolls ahead, and solves the end of a race
	Level int

	// Seed settles the choice between equally good moves.
	Seed uint64

	// Time and Nodes cap the search of level 5, which weighs every move at least
	// once. Nodes counts the positions evaluated: the search begins no pass that
	// it expects to go beyond them. With neither, it takes less than a second.
	Time  time.Duration
	Nodes int
}

// Choose returns a legal move for the roll, which is a pass if no plane can
// move. The same player, match and roll give the same move unless the clock
// ends a search, which it never does if only Nodes is set. A later version of
// this package may choose another.
//
// It fails if ctx is done, the level is unknown or a cap is negative, and with
// an [*aeroplane.RuleError] if the match is over or the roll is not 1 to 6.
func (pl Player) Choose(ctx context.Context, m aeroplane.Match, roll int) (aeroplane.Move, error) {
	if err := ctx.Err(); err != nil {
		return aeroplane.Move{}, err
	}
	if pl.Level < 0 || pl.Level > maxLevel {
		return aeroplane.Move{}, fmt.Errorf("unknown level %d: want 1 to %d", pl.Level, maxLevel)
	}
	if pl.Time < 0 || pl.Nodes < 0 {
		return aeroplane.Move{}, fmt.Errorf("want no cap below 0, not time %v and nodes %d", pl.Time, pl.Nodes)
	}
	p := m.Position()
	moves := p.AppendMoves(make([]aeroplane.Move, 0, spec.MaxMoves), roll)
	switch len(moves) {
	case 0: // The match is over or the roll is invalid, and CanMove says which.
		return aeroplane.Move{}, p.CanMove(aeroplane.Base, roll)
	case 1:
		return moves[0], nil
	}
	pl.shuffle(moves, p)
	switch pl.Level {
	case 1:
		return bestBy(moves, rateIgnoringEnemies), nil
	case 2, 3:
		return bestBy(moves, newHeuristic(p, pl.Level == 3).rate), nil
	case 4:
		return search.New(p.Options()).Deepen(ctx, p, moves, 0, 0), nil
	}
	return pl.search(ctx, p, moves)
}

// bestBy returns the first of the highest-rated moves.
func bestBy(moves []aeroplane.Move, rate func(aeroplane.Move) float64) aeroplane.Move {
	best, highest := moves[0], rate(moves[0])
	for _, m := range moves[1:] {
		if rating := rate(m); rating > highest {
			best, highest = m, rating
		}
	}
	return best
}

// shuffle mixes the position into the seed, so that a player who keeps one
// seed for a whole match does not break every tie the same way.
func (pl Player) shuffle(moves []aeroplane.Move, p aeroplane.Position) {
	hash := fnv.New64a()
	hash.Write([]byte(p.String()))
	rand.New(rand.NewPCG(pl.Seed, hash.Sum64())).Shuffle(len(moves), func(i, j int) {
		moves[i], moves[j] = moves[j], moves[i]
	})
}
