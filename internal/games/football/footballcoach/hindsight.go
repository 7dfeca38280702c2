package footballcoach

import (
	"context"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game/coach"
)

// hindsightSteps bounds the search for a goal in three, which on a large pitch could take many seconds.
const hindsightSteps = 70_000

// Rejudge weighs a move after which the opponent is known to force a goal in three
// turns. It gives a grade only if the hint is proved to allow no such goal.
func Rejudge(ctx context.Context, m football.Match, move football.Move) (coach.Verdict, error) {
	const turns = proofTurns + 1
	played, err := evaluateMove(ctx, m, move)
	if err != nil || played.concedesIn > 0 {
		return coach.Verdict{}, err
	}
	better, err := bestMove(ctx, m, played)
	if err != nil || better.concedesIn > 0 || better.scoresIn > 0 || better.after == played.after {
		return coach.Verdict{}, err
	}
	// An error is a search that was cut short, or a line-up that is still due.
	if goals, err := bot.Solve(&stepLimit{ctx, hindsightSteps}, better.after.Position(), turns); err != nil || len(goals) > 0 {
		return coach.Verdict{}, ctx.Err()
	}
	best, worst := outlooksAfterGoal(m)
	verdict := coach.Verdict{
		Loss: (better.chance - forced(turns).reversed().chance) * (best - worst), Grade: coach.Mistake,
		Better: better.move.String(), Reason: coach.Reason{Code: allowedGoalInThree},
		Outlook: bySeat(outlook(played.after, forced(turns))),
	}
	if m.Position().NeedsLineUp() {
		verdict.Reason.Code = lineUpConcedesInThree
	}
	return verdict, nil
}

// A stepLimit ends once a search has asked it so many times. Unlike a deadline, it always gives the same answer.
type stepLimit struct {
	context.Context
	left int
}

func (l *stepLimit) Err() error {
	if l.left--; l.left < 0 {
		return context.DeadlineExceeded
	}
	return l.Context.Err()
}
