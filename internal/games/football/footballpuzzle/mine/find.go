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

func goalInOne(_ context.Context, p football.Position) (footballpuzzle.Entry, bool) {
	shots := tactics.Shots(p)
	if len(shots) == 0 || len(shots) > 2 {
		return footballpuzzle.Entry{}, false
	}
	// The board marks a goal that can be kicked to, so only one that a team-mate blocks has to be looked for.
	hidden := p.MustKick() && !slices.ContainsFunc(shots, func(shot tactics.Shot) bool { return len(shot.Run) == 0 })
	grade := 1 + point(hidden) + point(hidden && len(shots[0].Ball) == 4)
	return footballpuzzle.Entry{Grade: grade, Kind: footballpuzzle.GoalInOne, Position: p}, true
}

func goalInTwo(ctx context.Context, p football.Position) (footballpuzzle.Entry, bool) {
	answers, ok := fewAnswers(ctx, p, 2, maxAnswersInTwo)
	if !ok {
		return footballpuzzle.Entry{}, false
	}
	first := tactics.Plainest(p, answers)
	grade := 2 + point(len(answers) <= 2) + point(tactics.Bounces(p, first) == 2)
	return footballpuzzle.Entry{Grade: grade, Kind: footballpuzzle.GoalInTwo, Position: p}, true
}

// goalInThree asks for the ball. Without it the answer is nearly always just to pick it up.
func goalInThree(ctx context.Context, p football.Position) (none footballpuzzle.Entry, _ bool) {
	if !p.MustKick() {
		return none, false
	}
	answers, ok := fewAnswers(ctx, p, 3, maxAnswersInThree)
	grade := 4 + point(len(answers) <= 20)
	return footballpuzzle.Entry{Grade: grade, Kind: footballpuzzle.GoalInThree, Position: p, Answers: answers}, ok
}

// fewAnswers finds a goal in exactly so many turns, by few first moves.
func fewAnswers(ctx context.Context, p football.Position, turns, most int) ([]football.Move, bool) {
	quickest, answers := tactics.Quickest(ctx, p, turns)
	return answers, quickest == turns && len(answers) <= most
}

// onlyDefence finds a position in which one run holds, and every other move concedes by force.
func onlyDefence(ctx context.Context, p football.Position) (none footballpuzzle.Entry, _ bool) {
	shots := tactics.Shots(tactics.WithTurn(p, p.Turn().Other()))
	if p.MustKick() || len(shots) == 0 {
		return none, false
	}
	var answers []football.Move
	decoys := 0 // moves that stop the shot, and lose a turn later
	for move, conceded := range tactics.Outcomes(ctx, p, footballpuzzle.DefenceTurns) {
		decoys += point(conceded > 1)
		if conceded == 0 {
			answers = append(answers, move)
		}
		if len(answers) > 1 {
			return none, false
		}
	}
	if len(answers) == 0 {
		return none, false
	}
	bounced := len(shots[0].Ball) > 2
	grade := 1 + point(bounced || len(shots) > 1) + point(decoys > 0) + point(decoys > 3)
	return footballpuzzle.Entry{Grade: grade, Kind: footballpuzzle.OnlyDefence, Position: p, Answers: answers}, true
}

func point(earned bool) int {
	if earned {
		return 1
	}
	return 0
}
