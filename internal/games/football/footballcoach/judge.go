package footballcoach

import (
	"context"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/coach"
)

// The least that each grade throws away of the chance of the next goal. The
// score plays no part, so a blunder is one at 0:2 as well.
const (
	inaccuracyFrom = 0.1
	mistakeFrom    = 0.2
	blunderFrom    = 0.35
)

// Judge compares a legal move with the one that Hint gives.
func Judge(ctx context.Context, m football.Match, move football.Move) (coach.Verdict, error) {
	played, err := weigh(ctx, m, move)
	if err != nil || played.scoresIn == 1 {
		return coach.Verdict{}, err
	}
	better, err := best(ctx, m)
	drop := better.chance - played.chance
	if err != nil || drop <= 0 || hopeless(m, played, better) || played.unsettled && better.scoresIn != 1 {
		return coach.Verdict{}, err
	}
	high, low := stakes(m)
	verdict := coach.Verdict{Loss: drop * (high - low), Grade: grade(drop, played, better)}
	if verdict.Grade != "" {
		verdict.Better, verdict.Reason.Code = better.move.String(), fault(ctx, m, played, better)
	}
	return verdict, ctx.Err()
}

// hopeless reports whether the better move concedes too. Line-ups are too many
// to try, so there it is enough that the better one survives the kick-off.
func hopeless(m football.Match, played, better option) bool {
	if m.Position().NeedsLineUp() && played.concedesIn == 1 {
		return better.concedesIn == 1
	}
	return better.concedesIn > 0
}

// grade is at least a mistake where a goal is known to have been thrown away.
func grade(drop float64, played, better option) coach.Grade {
	missed := better.scoresIn > 0 && better.scoresIn <= proofTurns
	switch {
	case drop >= blunderFrom || played.concedesIn == 1 || better.scoresIn == 1 && played.scoresIn == 0:
		return coach.Blunder
	case drop >= mistakeFrom || played.concedesIn > 0 || missed && played.scoresIn == 0:
		return coach.Mistake
	case drop >= inaccuracyFrom || better.scoresIn == 1:
		return coach.Inaccuracy
	}
	return ""
}

// fault names the weightiest thing that is true of the played move and not of the better one.
func fault(ctx context.Context, m football.Match, played, better option) string {
	switch {
	case m.Position().NeedsLineUp():
		return []string{weakLineUp, lineUpConcedes, lineUpConcedesInTwo}[played.concedesIn]
	case played.outcome.OwnGoal:
		return ownGoal
	case better.scoresIn == 1 && played.scoresIn > 0:
		return delayedGoal
	case better.scoresIn > 0 && (played.concedesIn == 0 || better.scoresIn <= played.concedesIn):
		return []string{missedGoal, missedGoalInTwo, missedGoalInThree}[better.scoresIn-1]
	case played.concedesIn > 0:
		return []string{allowedGoal, allowedGoalInTwo}[played.concedesIn-1]
	case played.control() == theirs && better.control() != theirs && m.Position().MustKick():
		return gaveAwayBall
	case played.control() != ourOwn && better.control() == ourOwn && !m.Position().MustKick():
		return leftBall
	case threatens(ctx, better.after, better.side, 1) && !threatens(ctx, played.after, played.side, 1):
		return missedThreat
	}
	return weakerPosition
}
