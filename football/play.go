package football

import "github.com/playfield/playfield/football/internal/board"

// An Outcome tells whether a move stopped play. It is zero if play goes on.
type Outcome struct {
	Goal      bool
	Scorer    Side // the side that the goal counts for
	OwnGoal   bool // the other side kicked it
	ShotClock bool // the shot clock or the round clock ran out; only a [Match] has one
}

// Play returns the position after a move. After a goal that is the empty pitch,
// with the side that conceded to line up. An illegal move gives p itself and a
// [*RuleError].
func (p Position) Play(m Move) (Position, Outcome, error) {
	if m.lineUp {
		next, err := p.lineUp(m.fields[:])
		return next, Outcome{}, err
	}
	turn, err := p.checkTurn(m)
	if err != nil {
		return p, Outcome{}, err
	}
	next := p.state.After(turn)
	if outcome := p.outcome(next); outcome.Goal {
		return emptyPitch(p.pitch, outcome.Scorer.Other()), outcome, nil
	}
	return Position{p.pitch, next}, Outcome{}, nil
}

// outcome judges the state that a turn from p has led to.
func (p Position) outcome(next board.State) Outcome {
	conceder, goal := p.pitch.board.Conceder(&next)
	if !goal {
		return Outcome{}
	}
	return Outcome{Goal: true, Scorer: Side(conceder.Other()), OwnGoal: conceder == p.state.Turn}
}

func (p Position) checkTurn(m Move) (board.Turn, error) {
	turn, err := p.checkRun(m)
	if err != nil {
		return turn, err
	}
	to, kicks := m.Kick()
	switch {
	case kicks:
		turn.Kick = p.pitch.cell(to)
		return turn, p.afterRun(turn).checkKick(to, m.Bounces())
	case m.IsPass() && p.pitch.board.Stuck(p.state):
		return turn, nil
	case p.MustKick():
		return turn, mustKick.at(p.Ball())
	case m.IsPass():
		return turn, mustMove.at(Field{})
	}
	return turn, nil
}

// afterRun returns the position in the middle of a turn, before the kick.
func (p Position) afterRun(t board.Turn) Position {
	p.state.Teams = p.state.After(t).Teams
	return p
}
