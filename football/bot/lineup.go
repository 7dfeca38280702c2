package bot

import (
	"math"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

// LineUp returns a safe line-up for the side that is to line up, always the
// same for the same position: a regular formation, changed as far as it takes
// to stop a goal straight from the kick-off. The search for that change is
// bounded, so on a large and wide open custom pitch it may miss one; [Concedes]
// tells. If no line-up is due, LineUp returns the zero Move.
func LineUp(position football.Position) football.Move {
	if !position.NeedsLineUp() {
		return football.Move{}
	}
	p := pitchOf(position.Pitch())
	return p.lineUp(p.safeTeam(p.state(position)))
}

func (p *pitch) safeTeam(state board.State) board.Team {
	if !state.Teams[state.Turn.Other()].Placed() {
		return p.complete(board.Team{board.None, p.Centre}, state.Turn, attacking)
	}
	side := state.Turn
	regular := p.complete(board.Team{}, side, defending)
	state.Turn = side.Other()
	w := wall{pitch: p, side: side, regular: regular, budget: wallBudget}
	// Free the formation's pawns one by one, the keeper last.
	for kept := board.TeamSize; kept >= 0; kept-- {
		state.Teams[side] = board.Team{}
		copy(state.Teams[side][:], regular[:kept])
		if team, ok := w.build(state, board.Set{}); ok {
			return p.complete(team, side, defending)
		}
	}
	return regular
}

// Concedes reports whether a line-up lets the opponent score straight from the
// kick-off, and with which move. It reports false for an illegal line-up, and
// for that of the side kicking off.
func Concedes(position football.Position, lineUp football.Move) (football.Move, bool) {
	kickOff, _, err := position.Play(lineUp)
	if err != nil || !position.NeedsLineUp() || kickOff.NeedsLineUp() {
		return football.Move{}, false
	}
	p := pitchOf(position.Pitch())
	state := p.state(kickOff)
	shot, ok := p.Shot(&state, board.MaxBounces)
	return p.move(shot), ok
}

// A formation places a team on a pitch of any size. Both measures start at the
// centre: across reaches ±1 at the side, and back reaches 1 at the own goal.
type formation [board.TeamSize]struct{ across, back float64 }

var (
	// The second pawn of an attack takes the kick-off.
	attacking = formation{{0, 0.86}, {0, 0}, {-0.6, 0.16}, {0.6, 0.16}, {0, 0.45}}
	defending = formation{{0, 0.86}, {-0.2, 0.57}, {0.2, 0.57}, {-0.45, 0.3}, {0.45, 0.3}}
)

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
