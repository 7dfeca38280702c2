package football

import "github.com/playfield/playfield/football/internal/board"

// A Run is a legal first step of a turn.
type Run struct {
	Move     Move // the run alone, for [Position.Kicks] or, if MayEnd, to play
	From, To Field
	Route    []Field // a shortest route, field by field, with both ends
	MayEnd   bool    // the turn may end without a kick
}

// A Kick is a legal second step of a turn.
type Kick struct {
	Move    Move // the whole turn; only [Position.Leg] names its bounces
	To      Field
	Route   []Field // the start, each bounce and the end; from [Position.Kicks], fewest bounces, then fewest fields
	Goal    bool    // it scores for the kicker
	OwnGoal bool    // it scores for the opponent
}

// Runs returns every run that begins a legal turn. With [Position.Kicks] it
// offers a turn in two steps, where [Position.AppendMoves] would be too long a list.
func (p Position) Runs() []Run {
	if p.NeedsLineUp() {
		return nil
	}
	var (
		runs   []Run
		routes board.Routes
		runner board.Cell
	)
	for choice := range p.pitch.board.Choices(p.state) {
		if choice.From == board.None {
			continue
		}
		if choice.From != runner {
			runner, routes = choice.From, p.runRoutes(choice.From, board.None)
		}
		from, to := p.pitch.fields[choice.From], p.pitch.fields[choice.To]
		runs = append(runs, Run{
			Move: NewTurn(from, to, Field{}), From: from, To: to,
			Route: p.pitch.fieldsOf(routes.To(choice.To)), MayEnd: choice.MayEnd,
		})
	}
	return runs
}

// Kicks returns every kick that can follow the move's run; pass the zero Move
// for the kicks without a run. There are none if no pawn of the side to move is
// then on the ball. An illegal run, or a line-up being due, gives a [*RuleError].
func (p Position) Kicks(run Move) ([]Kick, error) {
	turn, err := p.checkRun(run)
	if err != nil {
		return nil, err
	}
	ready := p.afterRun(turn)
	if !ready.MustKick() {
		return nil, nil
	}
	var kicks []Kick
	routes := ready.kickRoutes(board.None)
	reach := p.pitch.board.Kicks(p.state.Ball, ready.state.Pawns(), board.MaxBounces)
	for turn.Kick = range reach.All() {
		kicks = append(kicks, p.kick(turn, p.pitch.fieldsOf(routes.To(turn.Kick))))
	}
	return kicks, nil
}

func (p Position) kick(turn board.Turn, route []Field) Kick {
	to, outcome := p.pitch.fields[turn.Kick], p.outcome(p.state.After(turn))
	return Kick{
		Move: NewTurn(p.pitch.fields[turn.From], p.pitch.fields[turn.To], to), To: to, Route: route,
		Goal: outcome.Goal && !outcome.OwnGoal, OwnGoal: outcome.OwnGoal,
	}
}

// Routes returns the ways that the pawn and the ball take in a move, as in [Run]
// and [Kick]; a kick that names its bounces keeps them. A route is nil if the
// move has no such part. An illegal move gives a [*RuleError].
func (p Position) Routes(m Move) (run, ball []Field, err error) {
	if m.lineUp {
		return nil, nil, p.checkLineUp(m.fields[:])
	}
	turn, err := p.checkTurn(m)
	if err != nil {
		return nil, nil, err
	}
	if turn.From != board.None {
		run = p.pitch.fieldsOf(p.runRoutes(turn.From, turn.To).To(turn.To))
	}
	if bounces := m.Bounces(); bounces != nil {
		ball = append(append([]Field{p.Ball()}, bounces...), m.fields[kickTo])
	} else if turn.Kick != board.None {
		ball = p.pitch.fieldsOf(p.afterRun(turn).kickRoutes(turn.Kick).To(turn.Kick))
	}
	return run, ball, nil
}

func (p Position) runRoutes(from, wanted board.Cell) board.Routes {
	b, s := p.pitch.board, p.state
	return b.RunRoutes(from, wanted, b.Allowed(s.Turn, s.Teams[s.Turn].Index(from)).Minus(s.Pawns()))
}

func (p Position) kickRoutes(wanted board.Cell) board.Routes {
	return p.pitch.board.KickRoutes(p.state.Ball, wanted, p.state.Pawns(), board.MaxBounces)
}
