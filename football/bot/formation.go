package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// A formation places a team on a pitch of any size. Both measures start at the
// centre: across reaches ±1 at the side, and back reaches 1 at the own goal.
type formation [board.TeamSize]struct{ across, back float64 }

var (
	// The second pawn of an attack takes the kick-off.
	attacking = formation{{0, 0.86}, {0, 0}, {-0.6, 0.16}, {0.6, 0.16}, {0, 0.45}}
	defending = formation{{0, 0.86}, {-0.2, 0.57}, {0.2, 0.57}, {-0.45, 0.3}, {0.45, 0.3}}
)

// varied moves each place of a formation at random.
func (f formation) varied(random *rand.Rand) formation {
	const across, back = 0.45, 0.25
	for pawn := range f {
		f[pawn].across += across * (2*random.Float64() - 1)
		f[pawn].back += back * (2*random.Float64() - 1)
	}
	return f
}

// complete puts the pawns that the team lacks on the free fields nearest to
// their places in the formation.
func (p *pitch) complete(team board.Team, side board.Side, f formation) board.Team {
	centre, goal := p.Spots[p.Centre], p.Spots[p.Goal[side].First()]
	halfWidth := float64(p.Spots[len(p.Spots)-1].Column) / 2
	for pawn, place := range f {
		if team[pawn] != board.None {
			continue
		}
		column := float64(centre.Column) + place.across*halfWidth
		row := float64(centre.Row) + place.back*float64(goal.Row-centre.Row)
		fields, least := p.lineUpFields(side, pawn), math.Inf(1)
		for c := range fields.All() {
			distance := math.Hypot(float64(p.Spots[c].Column)-column, float64(p.Spots[c].Row)-row)
			if distance < least && !team.Has(c) {
				team[pawn], least = c, distance
			}
		}
	}
	slices.Sort(team[board.Keeper+1:])
	return team
}

func (p *pitch) lineUpFields(side board.Side, pawn int) board.Set {
	if pawn == board.Keeper {
		return p.Area[side]
	}
	return p.Half[side]
}
