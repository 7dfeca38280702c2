package bot

import "github.com/playfield/playfield/football/internal/board"

const (
	// A run that gains n fields is guessed n-1 times in runOneIn, and a receiver once in receiverOneIn.
	runOneIn, receiverOneIn = 6, 3

	guessedRunWorth  = 80 // twice if the ball can follow
	guessedPassWorth = 300
)

// A guess is a random sample of what the opponent may do next. A defender that gets
// in its way is hard to foresee, so an attack that was learnt by heart breaks down.
type guess struct {
	runs      [board.TeamSize]board.Set // by pawn
	receivers board.Set
}

// drawGuess favours the runs that gain most ground, and those that end beside the goal line.
func (p *planner) drawGuess(state *board.State) (g guess) {
	them, toGoal := state.Turn.Other(), p.goalDistance[state.Turn]
	for pawn, from := range state.Teams[them] {
		if from == state.Ball {
			continue
		}
		if p.random.IntN(receiverOneIn) == 0 {
			g.receivers.Add(from)
		}
		if pawn == board.Keeper {
			continue
		}
		for to := range p.oneRun[them][from].All() {
			gain := max(toGoal[from]-toGoal[to], 6-2*toGoal[to])
			if p.random.IntN(runOneIn) < gain-1 {
				g.runs[pawn].Add(to)
			}
		}
	}
	return g
}

// unmarked is the worth to the opponent of the guessed moves that are left after a run.
func (p *planner) unmarked(ran *board.State, them board.Side) int {
	if p.guess == (guess{}) {
		return 0
	}
	pawns := ran.Pawns()
	kicks := p.Kicks(ran.Ball, pawns, board.MaxBounces)
	worth := guessedPassWorth * p.guess.receivers.CountShared(&kicks)
	for pawn, guessed := range p.guess.runs {
		left := guessed.And(p.PawnRuns(ran, them, pawn, pawns))
		worth += guessedRunWorth * (left.Len() + left.CountShared(&kicks))
	}
	return worth
}
