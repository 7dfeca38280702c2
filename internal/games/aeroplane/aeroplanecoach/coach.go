// Package aeroplanecoach evaluates and explains moves of Aeroplane Chess.
// docs/developers/coach-aeroplane.md says what its numbers mean.
package aeroplanecoach

import (
	"context"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// The rolls looked ahead. Three reach every enemy's reply.
const (
	moveDepth = 3
	luckDepth = 2
)

// The least loss of each grade.
const (
	inaccuracyLoss = 0.015
	mistakeLoss    = 0.03
	blunderLoss    = 0.06
)

// Hint returns the best move for a roll, and its capture or else what sets it apart from the next best.
func Hint(ctx context.Context, m aeroplane.Match, roll int) (coach.Advice, error) {
	p := m.Position()
	moves := p.AppendMoves(nil, roll)
	if len(moves) == 0 { // CanMove says why.
		return coach.Advice{}, p.CanMove(aeroplane.Base, roll)
	}
	best := search.New(p.Options()).Deepen(ctx, p, moves, moveDepth, 0)
	reason := Praise(p, best)
	// A capture is always mentioned, even if the next best move captures too.
	if taken := captureDifference(factsOf(p, best), facts{}); taken.weight > 0 && reason.Code != lastPlane {
		reason = taken.praise
	}
	return coach.Advice{Move: best.String(), Reason: reason}, ctx.Err()
}

// Judge evaluates a move of the seat in turn.
func Judge(ctx context.Context, m aeroplane.Match, move aeroplane.Move) (coach.Verdict, error) {
	next, err := m.Play(move)
	if err != nil {
		return coach.Verdict{}, err
	}
	p := m.Position()
	s, mover := search.New(p.Options()), p.Turn()
	if move.IsStop() { // It has no grade, since no one move would have been better.
		loss := s.Value(p, moveDepth)[mover] - s.Value(next.Position(), moveDepth)[mover]
		return coach.Verdict{Loss: float64(max(loss, 0))}, ctx.Err()
	}

	verdict := coach.Verdict{Luck: luck(s, p, move.Roll())}
	best := s.Deepen(ctx, p, p.AppendMoves(nil, move.Roll()), moveDepth, 0)
	if best != move {
		loss := s.EvaluateMove(p, best, moveDepth).Chances[mover] - s.EvaluateMove(p, move, moveDepth).Chances[mover]
		verdict.Loss = float64(max(loss, 0))
	}
	if verdict.Grade = gradeOf(verdict.Loss); verdict.Grade != "" {
		verdict.Better, verdict.Reason = best.String(), Fault(p, move, best)
	}
	return verdict, ctx.Err()
}

func luck(s *search.Searcher, p aeroplane.Position, thrown int) (luck float64) {
	for roll := 1; roll <= spec.DieFaces; roll++ {
		worth := float64(s.Best(p, roll, luckDepth).Chances[p.Turn()])
		luck -= worth / spec.DieFaces
		if roll == thrown {
			luck += worth
		}
	}
	return luck
}

func gradeOf(loss float64) coach.Grade {
	switch {
	case loss >= blunderLoss:
		return coach.Blunder
	case loss >= mistakeLoss:
		return coach.Mistake
	case loss >= inaccuracyLoss:
		return coach.Inaccuracy
	}
	return ""
}

// Praise says what is good about the best move of a position.
func Praise(p aeroplane.Position, best aeroplane.Move) coach.Reason {
	s, mover := search.New(p.Options()), p.Turn()
	others := slices.DeleteFunc(p.AppendMoves(nil, best.Roll()), func(m aeroplane.Move) bool { return m == best })
	switch {
	case best.IsPass():
		return reasonOf(noMove)
	case s.Wins(s.EvaluateMove(p, best, 0), mover):
		return reasonOf(lastPlane)
	case len(others) == 0:
		return reasonOf(onlyMove)
	}
	second := s.Deepen(context.Background(), p, others, 1, 0)
	return mainDifference(p, best, second, s.IsRace(p)).praise
}

// Fault says why one legal move is worse than another.
func Fault(p aeroplane.Position, played, better aeroplane.Move) coach.Reason {
	return mainDifference(p, better, played, search.New(p.Options()).IsRace(p)).fault
}
