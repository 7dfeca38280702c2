package bot

import (
	"cmp"
	"context"
	"time"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game/deadline"
	"github.com/playfield/playfield/internal/games/aeroplane/race"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
)

const (
	// defaultTimeLimit matters only on slow machines; elsewhere the search ends long before it.
	defaultTimeLimit = 700 * time.Millisecond

	// Solving maxRacePositions takes about 0.1 s. Each counts as racePositionNodes nodes.
	maxRacePositions  = 20_000
	racePositionNodes = 10
)

func (pl Player) search(ctx context.Context, p aeroplane.Position, moves []aeroplane.Move) (aeroplane.Move, error) {
	limited := ctx
	if pl.Time > 0 || pl.Nodes == 0 {
		var cancel context.CancelFunc
		limited, cancel = deadline.WithTimeout(ctx, cmp.Or(pl.Time, defaultTimeLimit))
		defer cancel()
	}
	s := search.New(p.Options())
	move := s.Deepen(limited, p, moves, search.MaxDepth, pl.Nodes)
	if s.IsRace(p) {
		limit := maxRacePositions
		if pl.Nodes > 0 {
			limit = min(limit, (pl.Nodes-s.Nodes)/racePositionNodes)
		}
		if exact, solved := race.BestMove(limited, p, moves, limit); solved {
			move = exact
		}
	}
	if err := ctx.Err(); err != nil {
		return aeroplane.Move{}, err
	}
	return move, nil
}
