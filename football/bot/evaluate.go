package bot

import "github.com/playfield/playfield/football/internal/board"

// Values are for the side to move. A goal is worth less for each turn that it is away.
const (
	goalValue       = 30000
	decisive        = goalValue - 2*maxClockTurns // and above: a goal is forced
	possessionValue = 1000
	raceValue       = 40 // for each field nearer to a ball that nobody can reach
)

// evaluate gives the value of a position without searching, for a side that
// can kick and has no shot.
func (s *searcher) evaluate(state *board.State, c clock, ply int) int {
	us, them := state.Turn, state.Turn.Other()
	d := s.defences.of(s.pitch, them, &state.Teams[them])
	var blockers board.Set
	// The other attackers are left out, since one of them can make way.
	for _, defender := range state.Teams[them] {
		blockers.Add(defender)
	}
	blockers.Add(state.Ball)
	kicks := s.Kicks(state.Ball, blockers, board.MaxBounces)
	turnsToScore := c.turnsToScore(us)
	if turnsToScore > 1 && kicks.Intersects(&d.fatal) {
		if _, found := s.fatalPass(state, d, &kicks); found {
			return goalValue - ply - 3
		}
	}
	return scaleByTurnsLeft(possessionValue+s.pressure(state, us, d, &kicks), turnsToScore)
}

// scaleByTurnsLeft scales the value of an attack that needs at least three turns to those that it has.
func scaleByTurnsLeft(value, turnsToScore int) int {
	sixteenths := [...]int{1, 1, 2, 7, 11, 13, 15, 16}
	return value * sixteenths[min(turnsToScore, len(sixteenths)-1)] / 16
}

// evaluateChase gives the value of a position for a side that cannot kick.
func (s *searcher) evaluateChase(state *board.State, c clock) int {
	us, them := state.Turn, state.Turn.Other()
	d := s.defences.of(s.pitch, us, &state.Teams[us])
	waited := state.After(board.Turn{})
	if s.canKick(&waited) {
		kicks := s.Kicks(state.Ball, state.Pawns(), board.MaxBounces)
		return -scaleByTurnsLeft(possessionValue+s.pressure(state, them, d, &kicks), c.turnsToScore(them))
	}
	// Moving first is worth half a run.
	lead := 2*(s.ballDistance(state, them)-s.ballDistance(state, us)) + board.MaxSteps
	return raceValue*lead + s.goalDistance[us][state.Ball] - s.goalDistance[them][state.Ball]
}
