package footballcoach

import (
	"context"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

// Hint suggests a turn or a line-up, with the most important reason for it.
func Hint(ctx context.Context, m football.Match) (coach.Advice, error) {
	c, err := bestMove(ctx, m)
	if err != nil {
		return coach.Advice{}, err
	}
	return coach.Advice{Move: c.move.String(), Reason: coach.Reason{Code: hintReason(ctx, m, c)}}, ctx.Err()
}

func hintReason(ctx context.Context, m football.Match, c candidate) string {
	switch {
	case m.Position().NeedsLineUp():
		return lineUpReason(c)
	case c.scoresIn > 0:
		return []string{score, scoreInTwo, scoreInThree}[c.scoresIn-1]
	case c.move.IsPass():
		return stuck
	case !c.outcome.Goal && (c.after.Over() || c.outcome.ShotClock):
		return playStops
	case c.concedesIn > 0:
		return bestTry
	case threatens(ctx, m, c.side.Other(), 1):
		return stopGoal
	case threatens(ctx, c.after, c.side, 1) && c.possession() != opponentsBall:
		return threaten
	case c.possession() == ownBall && m.Position().MustKick():
		return pass
	case c.possession() == ownBall:
		return takeBall
	case threatens(ctx, m, c.side.Other(), 2):
		return stopGoalInTwo
	case c.possession() == reachableBall:
		return firstToBall
	}
	return stayReady
}

func lineUpReason(c candidate) string {
	switch {
	case c.after.Position().NeedsLineUp():
		return lineUpToAttack
	case c.concedesIn == 1:
		return bestTry
	}
	return lineUpToDefend
}

// Danger gives every route by which the opponent of a side could score if it were to move now.
func Danger(m football.Match, side football.Side) []tactics.Shot {
	if m.Over() || m.Position().NeedsLineUp() {
		return nil
	}
	return tactics.Shots(tactics.WithTurn(m.Position(), side.Other()))
}
