package footballcoach

import (
	"context"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

// Adviser picks a move where nothing is forced. It is the best level, since the
// others overlook things, with a search short enough to review a match in seconds.
var Adviser = bot.Player{Nodes: 3000}

// A candidate is a legal move, with what it leads to for its player. A goal that
// it forces counts this turn too.
type candidate struct {
	evaluation
	move    football.Move
	side    football.Side
	after   football.Match
	outcome football.Outcome
}

func evaluateMove(ctx context.Context, m football.Match, move football.Move) (candidate, error) {
	after, outcome, err := m.Play(move)
	c := candidate{move: move, side: m.Position().Turn(), after: after, outcome: outcome}
	switch {
	case err != nil:
		return c, err
	case outcome.OwnGoal:
		c.evaluation = evaluation{chance: 0, concedesIn: 1}
	case outcome.Goal:
		c.evaluation = evaluation{chance: 1, scoresIn: 1}
	default:
		if c.evaluation = evaluate(ctx, after).reversed(); c.scoresIn > 0 {
			c.scoresIn++
		}
	}
	return c, ctx.Err()
}

// bestMove takes the quickest forced goal, or else the adviser's move, unless that
// concedes by force and another holds out for longer.
func bestMove(ctx context.Context, m football.Match) (candidate, error) {
	position := m.Position()
	if turns, winners := tactics.Quickest(ctx, position, horizon(m, position.Turn())); turns > 0 && !m.Over() {
		c, err := evaluateMove(ctx, m, tactics.Simplest(position, winners))
		// The solver has seen all replies, where evaluateMove may have stopped early.
		c.chance, c.scoresIn = forced(turns-1).chance, turns
		return c, err
	}
	move, err := Adviser.Choose(ctx, m)
	if err != nil {
		return candidate{}, err
	}
	chosen, err := evaluateMove(ctx, m, move)
	if err != nil || chosen.concedesIn == 0 || position.NeedsLineUp() {
		return chosen, err
	}
	for turns := horizon(m, position.Turn().Other()); turns >= chosen.concedesIn; turns-- {
		if escape, found, _ := tactics.Escape(ctx, position, turns); found {
			return evaluateMove(ctx, m, escape)
		}
	}
	return chosen, ctx.Err()
}

// possession says who gets the ball after a move.
type possession int

const (
	opponentsBall   possession = iota // the opponent has it, or can run to it
	unreachableBall                   // neither side can run to it
	reachableBall                     // only the mover can run to it
	ownBall                           // the mover has it
)

func (c candidate) possession() possession {
	p := c.after.Position()
	switch {
	case p.NeedsLineUp():
		return unreachableBall
	case slices.Contains(p.Pawns(c.side), p.Ball()):
		return ownBall
	case reaches(p):
		return opponentsBall
	case reaches(tactics.WithTurn(p, c.side)):
		return reachableBall
	}
	return unreachableBall
}

// reaches reports whether the side to move has the ball or can run to it.
func reaches(p football.Position) bool {
	return p.MustKick() || slices.ContainsFunc(p.Runs(), func(run football.Run) bool { return run.To == p.Ball() })
}

// threatens reports whether a side could force a goal within so many turns, were it to move now.
func threatens(ctx context.Context, m football.Match, side football.Side, turns int) bool {
	return turns <= horizon(m, side) && len(tactics.WinningMoves(ctx, tactics.WithTurn(m.Position(), side), turns)) > 0
}
