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

// An option is a legal move, with what it leads to for its player. A goal that
// it forces counts this turn too.
type option struct {
	prospect
	move    football.Move
	side    football.Side
	after   football.Match
	outcome football.Outcome
}

func weigh(ctx context.Context, m football.Match, move football.Move) (option, error) {
	after, outcome, err := m.Play(move)
	o := option{move: move, side: m.Position().Turn(), after: after, outcome: outcome}
	switch {
	case err != nil:
		return o, err
	case outcome.OwnGoal:
		o.prospect = prospect{chance: 0, concedesIn: 1}
	case outcome.Goal:
		o.prospect = prospect{chance: 1, scoresIn: 1}
	default:
		if o.prospect = foresee(ctx, after).reversed(); o.scoresIn > 0 {
			o.scoresIn++
		}
	}
	return o, ctx.Err()
}

// best takes the quickest forced goal, or else the adviser's move, unless that
// concedes by force and another holds out for longer.
func best(ctx context.Context, m football.Match) (option, error) {
	position := m.Position()
	if turns, winners := tactics.Quickest(ctx, position, horizon(m, position.Turn())); turns > 0 && !m.Over() {
		o, err := weigh(ctx, m, tactics.Plainest(position, winners))
		// The solver has seen all replies, where weighing may have stopped short.
		o.chance, o.scoresIn = forced(turns-1).chance, turns
		return o, err
	}
	move, err := Adviser.Choose(ctx, m)
	if err != nil {
		return option{}, err
	}
	chosen, err := weigh(ctx, m, move)
	if err != nil || chosen.concedesIn == 0 || position.NeedsLineUp() {
		return chosen, err
	}
	for turns := horizon(m, position.Turn().Other()); turns >= chosen.concedesIn; turns-- {
		if escape, found, _ := tactics.Escape(ctx, position, turns); found {
			return weigh(ctx, m, escape)
		}
	}
	return chosen, ctx.Err()
}

// control says who gets the ball after a move.
type control int

const (
	theirs  control = iota // the opponent has it, or can run to it
	nobodys                // neither side can run to it
	inReach                // only the mover can run to it
	ourOwn                 // the mover has it
)

func (o option) control() control {
	p := o.after.Position()
	switch {
	case p.NeedsLineUp():
		return nobodys
	case slices.Contains(p.Pawns(o.side), p.Ball()):
		return ourOwn
	case reaches(p):
		return theirs
	case reaches(tactics.WithTurn(p, o.side)):
		return inReach
	}
	return nobodys
}

// reaches reports whether the side to move has the ball or can run to it.
func reaches(p football.Position) bool {
	return p.MustKick() || slices.ContainsFunc(p.Runs(), func(run football.Run) bool { return run.To == p.Ball() })
}

// threatens reports whether a side could force a goal within so many turns, were it to move now.
func threatens(ctx context.Context, m football.Match, side football.Side, turns int) bool {
	return turns <= horizon(m, side) && len(tactics.Winners(ctx, tactics.WithTurn(m.Position(), side), turns)) > 0
}
