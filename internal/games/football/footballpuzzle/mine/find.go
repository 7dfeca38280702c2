package main

import (
	"context"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/games/football/footballpuzzle"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

// With more right first moves than these, among thousands, a lucky guess is too
// likely. One right kick that may follow any run makes some hundred of them.
const (
	maxAnswersInTwo   = 8
	maxAnswersInThree = 120
)

func goalInOne(_ context.Context, p football.Position) (int, []football.Move) {
	shots := tactics.Shots(p)
	if len(shots) == 0 || len(shots) > 2 {
		return 0, nil
	}
	// The board marks a goal that can be kicked to, so only one that a team-mate blocks has to be looked for.
	hidden := p.MustKick() && !slices.ContainsFunc(shots, func(shot tactics.Shot) bool { return len(shot.Run) == 0 })
	return 1 + oneIf(hidden) + oneIf(hidden && len(shots[0].Ball) == 4), nil
}

func goalInTwo(ctx context.Context, p football.Position) (int, []football.Move) {
	answers, ok := fewAnswers(ctx, p, 2, maxAnswersInTwo)
	if !ok {
		return 0, nil
	}
	first := tactics.Simplest(p, answers)
	return 2 + oneIf(len(answers) <= 2) + oneIf(tactics.Bounces(p, first) == 2), nil
}

// goalInThree requires the ball. Without it the answer is nearly always just to pick it up.
func goalInThree(ctx context.Context, p football.Position) (int, []football.Move) {
	if !p.MustKick() {
		return 0, nil
	}
	answers, ok := fewAnswers(ctx, p, 3, maxAnswersInThree)
	if !ok {
		return 0, nil
	}
	return 4 + oneIf(len(answers) <= 20), answers
}

// fewAnswers finds a goal in exactly so many turns, by few first moves.
func fewAnswers(ctx context.Context, p football.Position, turns, most int) ([]football.Move, bool) {
	quickest, answers := tactics.Quickest(ctx, p, turns)
	return answers, quickest == turns && len(answers) <= most
}

// onlyDefence finds a position in which one run holds, and every other move concedes by force.
func onlyDefence(ctx context.Context, p football.Position) (int, []football.Move) {
	shots := tactics.Shots(tactics.WithTurn(p, p.Turn().Other()))
	if p.MustKick() || len(shots) == 0 {
		return 0, nil
	}
	var answers []football.Move
	decoys := 0 // moves that stop the shot, and lose a turn later
	for move, conceded := range tactics.Outcomes(ctx, p, footballpuzzle.DefenceTurns) {
		decoys += oneIf(conceded > 1)
		if conceded == 0 {
			answers = append(answers, move)
		}
		if len(answers) > 1 {
			return 0, nil
		}
	}
	if len(answers) == 0 {
		return 0, nil
	}
	bounced := len(shots[0].Ball) > 2
	return 1 + oneIf(bounced || len(shots) > 1) + oneIf(decoys > 0) + oneIf(decoys > 3), answers
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
