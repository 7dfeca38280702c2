package footballcoach

import (
	"context"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/games/football/tactics"
)

// adviser picks a move where nothing is forced. It is the best level, since the
// others overlook things, with a search short enough to review a match in seconds.
var adviser = bot.Player{Nodes: 3000}

// A candidate is a legal move, with what it leads to for its player. A goal that
// it forces counts this turn too, and a round's kick-off without a goal as half a chance.
type candidate struct {
	evaluation
	move    football.Move
	side    football.Side
	after   football.Match
	outcome football.Outcome
	// next is the evaluation for the side to move after it.
	next evaluation
}

func playMove(m football.Match, move football.Move) (candidate, error) {
	after, outcome, err := m.Play(move)
	return candidate{move: move, side: m.Position().Turn(), after: after, outcome: outcome}, err
}

func evaluateMove(ctx context.Context, m football.Match, move football.Move) (candidate, error) {
	c, err := playMove(m, move)
	switch {
	case err != nil:
		return c, err
	case c.outcome.OwnGoal:
		c.evaluation = evaluation{chance: 0, concedesIn: 1}
	case c.outcome.Goal:
		c.evaluation = evaluation{chance: 1, scoresIn: 1}
	case c.outcome.ShotClock && m.Options().Rounds > 0:
		c.evaluation = evaluation{chance: 0.5}
	default:
		c.next = evaluate(ctx, c.after)
		c.evaluation = c.next.reversed()
		if c.scoresIn > 0 {
			c.scoresIn++
		}
		c.chance += c.goalless(c.after) * (0.5 - c.chance)
	}
	return c, ctx.Err()
}

// A choice is the best move that the coach finds.
type choice struct {
	candidate
	// hopeless is set if every move is proved to concede.
	hopeless bool
}

// bestMove takes the quickest forced goal, or else the adviser's move, unless that concedes
// by force and another holds out for longer. A known move is not evaluated again.
func bestMove(ctx context.Context, m football.Match, known ...candidate) (best choice, err error) {
	position := m.Position()
	if turns, winners := tactics.Quickest(ctx, position, horizon(m, position.Turn())); turns > 0 && !m.Over() {
		best.candidate, err = playMove(m, tactics.Simplest(position, winners))
		best.chance, best.scoresIn = forced(turns-1).chance, turns
		return best, err
	}
	move, err := adviser.Choose(ctx, m)
	if err != nil {
		return best, err
	}
	if i := slices.IndexFunc(known, func(c candidate) bool { return c.move == move }); i >= 0 {
		best.candidate = known[i]
	} else {
		best.candidate, err = evaluateMove(ctx, m, move)
	}
	if err != nil || best.concedesIn == 0 || position.NeedsLineUp() {
		return best, err
	}
	for turns := horizon(m, position.Turn().Other()); turns >= best.concedesIn; turns-- {
		escape, found, exhaustive := tactics.Escape(ctx, position, turns)
		best.hopeless = best.hopeless || exhaustive
		if found {
			best.candidate, err = evaluateMove(ctx, m, escape)
			return best, err
		}
	}
	return best, ctx.Err()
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

func reaches(p football.Position) bool {
	_, taken := tactics.TakeBall(p)
	return taken
}

// threatens reports whether a side could force a goal within so many turns, were it to move now.
func threatens(ctx context.Context, m football.Match, side football.Side, turns int) bool {
	return turns <= horizon(m, side) && len(tactics.WinningMoves(ctx, tactics.WithTurn(m.Position(), side), turns)) > 0
}
