package footballcoach

import (
	"cmp"
	"context"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

// maxFormations bounds the time of a suggestion on a pitch where none holds.
const maxFormations = 20

// LineUp suggests one for a person, which should look like a team. For a defender it is the
// most regular formation against which the kick-off forces no goal, or the adviser's if there is none.
func LineUp(ctx context.Context, m football.Match) (football.Move, error) {
	position := m.Position()
	if _, _, kicksOff := position.LineUpFields(); kicksOff {
		return bot.LineUp(position), nil
	}
	for _, lineUp := range formations(position) {
		kickOff, _, _ := position.Play(lineUp)
		if _, concedes := bot.Concedes(position, lineUp); !concedes && len(tactics.WinningMoves(ctx, kickOff, proofTurns)) == 0 {
			return lineUp, ctx.Err()
		}
	}
	return adviser.Choose(ctx, m)
}

// A place is given in parts of the way from the centre to the side and to the goal.
type place struct{ across, back float64 }

var keeperPlace, backPlace, wingPlace = place{0, 0.85}, place{0.2, 0.6}, place{0.72, 0.35}

// formations lists line-ups with the keeper in the middle and two pairs that are alike on
// the left and the right. Those nearest to two backs and two wingers come first.
func formations(p football.Position) []football.Move {
	keepers, outfield, _ := p.LineUpFields()
	centre := p.Ball()
	columns, rows := p.Pitch().Size()
	// offPlace is the square of a field's distance from a place.
	offPlace := func(f football.Field, to place) float64 {
		x := float64(f.Column()-centre.Column()) - to.across*float64(columns/2)
		y := float64(max(f.Row()-centre.Row(), centre.Row()-f.Row())) - to.back*float64(rows/2)
		return x*x + y*y
	}
	var pairs [][2]football.Field
	for _, right := range outfield {
		for _, left := range outfield {
			if left.Row() == right.Row() && left.Column() < centre.Column() && left.Column()+right.Column() == 2*centre.Column() {
				pairs = append(pairs, [2]football.Field{left, right})
			}
		}
	}
	type formation struct {
		lineUp football.Move
		off    float64
	}
	var all []formation
	for _, keeper := range keepers {
		if keeper.Column() != centre.Column() {
			continue
		}
		for i, a := range pairs {
			for _, b := range pairs[:i] {
				off := min(offPlace(a[1], backPlace)+offPlace(b[1], wingPlace), offPlace(b[1], backPlace)+offPlace(a[1], wingPlace))
				all = append(all, formation{football.NewLineUp(keeper, [4]football.Field{a[0], a[1], b[0], b[1]}), off + offPlace(keeper, keeperPlace)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b formation) int { return cmp.Compare(a.off, b.off) })
	lineUps := make([]football.Move, min(len(all), maxFormations))
	for i := range lineUps {
		lineUps[i] = all[i].lineUp
	}
	return lineUps
}
