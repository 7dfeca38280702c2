package footballcoach

import (
	"context"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

// Hint suggests a turn or a line-up, with the weightiest thing that is true of it.
func Hint(ctx context.Context, m football.Match) (coach.Advice, error) {
	o, err := best(ctx, m)
	if err != nil {
		return coach.Advice{}, err
	}
	return coach.Advice{Move: o.move.String(), Reason: coach.Reason{Code: merit(ctx, m, o)}}, ctx.Err()
}

func merit(ctx context.Context, m football.Match, o option) string {
	switch {
	case m.Position().NeedsLineUp():
		return lineUpMerit(o)
	case o.scoresIn > 0:
		return []string{score, scoreInTwo, scoreInThree}[o.scoresIn-1]
	case o.move.IsPass():
		return stuck
	case !o.outcome.Goal && (o.after.Over() || o.outcome.ShotClock):
		return playStops
	case o.concedesIn > 0:
		return bestTry
	case threatens(ctx, m, o.side.Other(), 1):
		return stopGoal
	case threatens(ctx, o.after, o.side, 1) && o.control() != theirs:
		return threaten
	case o.control() == ourOwn && m.Position().MustKick():
		return pass
	case o.control() == ourOwn:
		return takeBall
	case threatens(ctx, m, o.side.Other(), 2):
		return stopGoalInTwo
	case o.control() == inReach:
		return firstToBall
	}
	return stayReady
}

func lineUpMerit(o option) string {
	switch {
	case o.after.Position().NeedsLineUp():
		return lineUpToAttack
	case o.concedesIn == 1:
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
