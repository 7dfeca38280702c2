package bot

import (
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
	return p.lineUp(p.regularTeam(p.state(position)))
}

func (p *pitch) regularTeam(state board.State) board.Team {
	return p.safeTeam(state, attacking, defending, new(wallBudget))
}

// safeTeam takes the formation to attack or to defend, and changes the second until the kick-off cannot score.
func (p *pitch) safeTeam(state board.State, attack, defence formation, budget *int) board.Team {
	if !state.Teams[state.Turn.Other()].Placed() {
		return p.complete(board.Team{board.None, p.Centre}, state.Turn, attack)
	}
	side := state.Turn
	regular := p.complete(board.Team{}, side, defence)
	state.Turn = side.Other()
	w := wall{pitch: p, side: side, regular: regular, budget: budget}
	// Free the formation's pawns one by one, the keeper last.
	for kept := board.TeamSize; kept >= 0; kept-- {
		state.Teams[side] = board.Team{}
		copy(state.Teams[side][:], regular[:kept])
		if team, ok := w.build(state, board.Set{}); ok {
			return p.complete(team, side, defence)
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
