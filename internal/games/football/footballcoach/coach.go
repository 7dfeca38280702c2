package footballcoach

import (
	"context"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

// The least loss of each grade, in the chance of the next goal. The
// score plays no part, so a blunder is one at 0:2 as well.
const (
	inaccuracyFrom = 0.1
	mistakeFrom    = 0.2
	blunderFrom    = 0.35
)

// Judge compares a legal move with the one that Hint gives.
func Judge(ctx context.Context, m football.Match, move football.Move) (coach.Verdict, error) {
	played, err := evaluateMove(ctx, m, move)
	if err != nil {
		return coach.Verdict{}, err
	}
	verdict := coach.Verdict{Outlook: bySeat(outlook(played.after, played.next))}
	if played.scoresIn == 1 || asGoodAsAGoal(m, played) {
		return verdict, nil
	}
	better, err := bestMove(ctx, m, played)
	verdict.Hopeless = better.hopeless
	drop := better.chance - played.chance
	if err != nil || drop <= 0 || lostAnyway(played, better) || played.unproved && better.scoresIn != 1 {
		return verdict, err
	}
	best, worst := outlooksAfterGoal(m)
	verdict.Loss, verdict.Grade = drop*(best-worst), grade(drop, played, better.candidate)
	if verdict.Grade != "" {
		verdict.Better, verdict.Reason.Code = better.move.String(), faultReason(ctx, m, played, better.candidate)
	}
	return verdict, ctx.Err()
}

// asGoodAsAGoal reports whether a move runs out the clock on a round that a goal would have left the same.
func asGoodAsAGoal(m football.Match, played candidate) bool {
	round, _ := m.Round()
	return round.Second && played.outcome.ShotClock && played.after.Tally().Score == afterGoal(m, played.side).Tally().Score
}

// bySeat gives both sides' advantage, given home's.
func bySeat(home float64) map[string]float64 {
	return map[string]float64{football.Home.String(): home, football.Away.String(): 1 - home}
}

// lostAnyway reports whether the better move concedes too. Where the moves were
// too many to try, it is enough that the better one survives the next turn.
func lostAnyway(played candidate, better choice) bool {
	if !better.hopeless && played.concedesIn == 1 {
		return better.concedesIn == 1
	}
	return better.concedesIn > 0
}

// grade is at least a mistake where a goal is known to have been missed or allowed.
func grade(drop float64, played, better candidate) coach.Grade {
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

// faultReason names the most important way in which the played move is worse than the better one.
func faultReason(ctx context.Context, m football.Match, played, better candidate) string {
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
	case played.possession() == opponentsBall && better.possession() != opponentsBall && m.Position().MustKick():
		return gaveAwayBall
	case played.possession() != ownBall && better.possession() == ownBall && !m.Position().MustKick():
		return leftBall
	case threatens(ctx, better.after, better.side, 1) && !threatens(ctx, played.after, played.side, 1):
		return missedThreat
	}
	return weakerPosition
}

// Hint suggests a turn or a line-up, with the most important reason for it.
func Hint(ctx context.Context, m football.Match) (coach.Advice, error) {
	c, err := bestMove(ctx, m)
	if err != nil {
		return coach.Advice{}, err
	}
	return coach.Advice{Move: c.move.String(), Reason: coach.Reason{Code: hintReason(ctx, m, c.candidate)}}, ctx.Err()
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
// There is none if play stops before the opponent's turn.
func Danger(m football.Match, side football.Side) []tactics.Shot {
	if m.Over() || horizon(m, side.Other()) == 0 {
		return nil
	}
	return tactics.Shots(tactics.WithTurn(m.Position(), side.Other()))
}
