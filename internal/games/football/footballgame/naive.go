package footballgame

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game"
)

func naive(s game.State, _ int, chance *rand.Rand) (string, error) {
	return Naive(s.(state).match.Position(), chance).String(), nil
}

// Naive is the baseline with no search: it scores if it can, else passes forward,
// else chases the ball. A pitch on which it keeps up with the bots does not reward skill.
func Naive(p football.Position, chance *rand.Rand) (best football.Move) {
	if p.NeedsLineUp() {
		return bot.LineUp(p)
	}
	_, rows := p.Pitch().Size()
	goalRow := [...]int{football.Home: rows - 1, football.Away: 0}[p.Turn()]
	own, opponents := p.Pawns(p.Turn()), p.Pawns(p.Turn().Other())
	team, most := slices.Clone(own), math.Inf(-1)
	for _, move := range p.AppendMoves(nil) {
		copy(team, own)
		if from, to, runs := move.Run(); runs {
			team[slices.Index(team, from)] = to
		}
		var worth float64
		switch to, kicks := move.Kick(); {
		case !kicks:
			worth = chance.Float64()/2 - float64(nearest(team, p.Ball()))
		case slices.Contains(team, to):
			worth = 100 + 3*chance.Float64() - float64(abs(goalRow-to.Row()))
		case p.Pitch().Kind(to) != football.Red || slices.Contains(opponents, to):
			worth = -50 + 3*chance.Float64() - float64(abs(goalRow-to.Row()))
		default:
			if _, outcome, _ := p.Play(move); !outcome.OwnGoal {
				return move
			}
			worth = -1000
		}
		if worth > most {
			best, most = move, worth
		}
	}
	return best
}

// nearest is the distance from the ball to the nearest pawn, as if the pitch had every line.
func nearest(team []football.Field, ball football.Field) int {
	least := math.MaxInt
	for _, f := range team {
		least = min(least, max(abs(f.Column()-ball.Column()), abs(f.Row()-ball.Row())))
	}
	return least
}

func abs(n int) int { return max(n, -n) }
