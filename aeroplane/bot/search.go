package bot

import (
	"cmp"
	"context"
	"time"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/race"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
)

const (
	// usualTime is a backstop for slow machines: the search ends long before it on others.
	usualTime = 700 * time.Millisecond

	// maxRacePositions take about a tenth of a second to solve, each as long as so many nodes.
	maxRacePositions  = 20_000
	racePositionNodes = 10
)

func (pl Player) search(ctx context.Context, p aeroplane.Position, moves []aeroplane.Move) (aeroplane.Move, error) {
	thinking := ctx
	if pl.Time > 0 || pl.Nodes == 0 {
		var cancel context.CancelFunc
		thinking, cancel = context.WithTimeout(ctx, cmp.Or(pl.Time, usualTime))
		defer cancel()
	}
	s := search.New(p.Options())
	move := s.Deepen(thinking, p, moves, search.MaxDepth, pl.Nodes)
	if s.IsRace(p) {
		limit := maxRacePositions
		if pl.Nodes > 0 {
			limit = min(limit, (pl.Nodes-s.Nodes)/racePositionNodes)
		}
		if exact, solved := race.BestMove(thinking, p, moves, limit); solved {
			move = exact
		}
	}
	if err := ctx.Err(); err != nil {
		return aeroplane.Move{}, err
	}
	return move, nil
}
