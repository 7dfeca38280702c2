// Package footballlesson judges the moves of football's lessons on tactics. The page
// holds their positions, and names what each asks for.
package footballlesson

import (
	"context"
	"fmt"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

// Why a move is wrong. Each code's words are the message football.coach.CODE.
const (
	ownGoal  = "lesson-own-goal"
	ballLost = "lesson-ball-lost"
	noPass   = "lesson-no-pass"
	noGoal   = "lesson-no-goal"
	noThreat = "lesson-no-threat"
	parried  = "lesson-parried"
	laneOpen = "lesson-lane-open"
)

// Each aim judges the position after a move that was no goal.
var aims = map[string]func(context.Context, football.Position) puzzle.Outcome{
	"keep-ball":  keepBall,
	"score":      score,
	"force-goal": forceGoal,
	"stop-shots": stopShots,
}

var solved = puzzle.Outcome{Right: true, Solved: true}

// Examine says whether a move does what an aim asks. A goal always does. If the move
// is right but the aim is not yet reached, what is left after the reply is to score.
func Examine(ctx context.Context, p football.Position, aim string, move football.Move) (puzzle.Outcome, error) {
	judge, known := aims[aim]
	if !known {
		return puzzle.Outcome{}, fmt.Errorf("no lesson has the aim %.40q", aim)
	}
	next, played, err := p.Play(move)
	switch {
	case err != nil:
		return puzzle.Outcome{}, err
	case played.OwnGoal:
		return wrong(ownGoal, ""), nil
	case played.Goal:
		return solved, nil
	case next.NeedsLineUp():
		return puzzle.Outcome{}, fmt.Errorf("the aim %s needs both teams on the pitch", aim)
	}
	return judge(ctx, next), ctx.Err()
}

func wrong(code, reply string) puzzle.Outcome {
	return puzzle.Outcome{Reply: reply, Reason: coach.Reason{Code: code}}
}

func score(context.Context, football.Position) puzzle.Outcome { return wrong(noGoal, "") }

func keepBall(_ context.Context, next football.Position) puzzle.Outcome {
	if slices.Contains(next.Pawns(next.Turn().Other()), next.Ball()) {
		return solved
	}
	if reply, taken := tactics.TakeBall(next); taken {
		return wrong(ballLost, reply)
	}
	return wrong(noPass, "")
}

func stopShots(_ context.Context, next football.Position) puzzle.Outcome {
	if shots := tactics.Shots(next); len(shots) > 0 {
		return wrong(laneOpen, shots[0].Move().String())
	}
	return solved
}

func forceGoal(ctx context.Context, next football.Position) puzzle.Outcome {
	escape, found, _ := tactics.Escape(ctx, next, 1)
	if !found {
		return puzzle.Outcome{Right: true, Reply: tactics.BestDefence(ctx, next, fewestShots).String()}
	}
	if reply, taken := tactics.TakeBall(next); taken {
		return wrong(ballLost, reply)
	}
	if len(tactics.Shots(tactics.WithTurn(next, next.Turn().Other()))) == 0 {
		return wrong(noThreat, "")
	}
	return wrong(parried, escape.String())
}

// fewestShots prefers the turn that leaves the opponent the fewest, and rules out an own goal.
func fewestShots(next football.Position, played football.Outcome) []int {
	if played.Goal {
		return nil
	}
	return []int{-len(tactics.Shots(next))}
}
