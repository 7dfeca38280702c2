// Package bot chooses moves in Aeroplane Chess, for any options and any number
// of players. It sees only the board and the roll, never the dice to come.
package bot

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"github.com/playfield/playfield/aeroplane"
)

const (
	maxLevel = 5
	dieFaces = 6
	maxMoves = 8 // for one roll
)

// Player is a computer player. It keeps no state, so one value can serve many
// matches at once. The zero value plays at the best level.
type Player struct {
	// Level is the strength, from 1 to 5, or 0 for the best. Level 1 suits a
	// small child: it races and captures, but overlooks danger. The higher
	// levels also weigh the risk of being captured; at present they play alike.
	Level int

	// Seed settles the choice between equally good moves.
	Seed uint64
}

// Choose returns a legal move for the roll, which is a pass if no plane can
// move. The same player, match and roll always give the same move, though a
// later version of this package may choose another.
//
// It fails if ctx is done or the level is unknown, and with an
// [*aeroplane.RuleError] if the match is over or the roll is not 1 to 6.
func (pl Player) Choose(ctx context.Context, m aeroplane.Match, roll int) (aeroplane.Move, error) {
	if err := ctx.Err(); err != nil {
		return aeroplane.Move{}, err
	}
	if pl.Level < 0 || pl.Level > maxLevel {
		return aeroplane.Move{}, fmt.Errorf("unknown level %d: want 1 to %d", pl.Level, maxLevel)
	}
	p := m.Position()
	moves := p.AppendMoves(make([]aeroplane.Move, 0, maxMoves), roll)
	switch len(moves) {
	case 0: // no plane can move, and the rules say why
		return aeroplane.Move{}, p.CanMove(aeroplane.Base, roll)
	case 1:
		return moves[0], nil
	}
	pl.shuffle(moves, p)
	return newJudge(p, pl.Level != 1).best(moves), nil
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
