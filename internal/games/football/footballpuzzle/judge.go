package footballpuzzle

import (
	"context"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

// The codes of the reasons that come with an outcome.
const (
	scored       = "puzzle-scored"
	onCourse     = "puzzle-on-course"
	held         = "puzzle-held"
	ownGoal      = "puzzle-own-goal"
	noGoal       = "puzzle-no-goal"
	parried      = "puzzle-parried"
	concedes     = "puzzle-concedes"
	concedesSoon = "puzzle-concedes-in-two"
)

// A stage is a point in a puzzle at which the solver is to move.
type stage struct {
	defending bool
	position  football.Position
	turnsLeft int
	answers   []football.Move
}

func (s stage) judge(ctx context.Context, move football.Move) puzzle.Outcome {
	next, played, _ := s.position.Play(move)
	right := slices.Contains(s.answers, move)
	switch {
	case played.OwnGoal:
		return puzzle.Outcome{Reason: coach.Reason{Code: ownGoal}}
	case played.Goal:
		return puzzle.Outcome{Right: true, Solved: true, Reason: coach.Reason{Code: scored}}
	case right && s.defending:
		return puzzle.Outcome{Right: true, Solved: true, Reason: coach.Reason{Code: held}}
	case right:
		reply := bestDefence(ctx, next, s.turnsLeft-1)
		return puzzle.Outcome{Right: true, Reply: reply.String(), Reason: coach.Reason{Code: onCourse}}
	}
	reply, code := s.refute(ctx, next)
	return puzzle.Outcome{Reply: reply, Reason: coach.Reason{Code: code}}
}

// refute answers a wrong move, which has led to next.
func (s stage) refute(ctx context.Context, next football.Position) (reply, code string) {
	limit := 1
	if s.defending {
		limit = DefenceTurns
	}
	switch turns, moves := tactics.Quickest(ctx, next, limit); {
	case turns == 1:
		return tactics.Simplest(next, moves).String(), concedes
	case turns > 1:
		return tactics.Simplest(next, moves).String(), concedesSoon
	case s.turnsLeft == 1:
		return "", noGoal
	}
	if escape, found, _ := tactics.Escape(ctx, next, s.turnsLeft-1); found {
		reply = escape.String()
	}
	return reply, parried
}

// bestDefence returns the reply of a side that must concede within so many
// turns. It holds out longest, and then leaves the fewest ways to score.
func bestDefence(ctx context.Context, p football.Position, turns int) football.Move {
	return tactics.BestDefence(ctx, p, func(next football.Position, _ football.Outcome) []int {
		lasts, winners := tactics.Quickest(ctx, next, turns)
		if lasts == 0 {
			return []int{0}
		}
		return []int{lasts, -len(winners), tactics.Bounces(next, winners[0])}
	})
}
