package football

import "github.com/playfield/playfield/football/internal/board"

// Leg offers a kick one straight line at a time, where [Position.Kicks] finds the routes
// itself. After the move's run and these bounces, it returns the kicks that end without
// another bounce, and the blue fields at which the ball could bounce next. There are
// neither if no pawn of the side to move is then on the ball. An illegal run or bounce
// gives a [*RuleError].
func (p Position) Leg(run Move, bounces []Field) (kicks []Kick, next []Field, err error) {
	turn, err := p.checkRun(run)
	if err != nil {
		return nil, nil, err
	}
	ready := p.afterRun(turn)
	if !ready.MustKick() {
		return nil, nil, nil
	}
	if err := ready.checkAimed(bounces); err != nil {
		return nil, nil, err
	}
	route := append([]Field{p.Ball()}, bounces...)
	sight := p.pitch.board.Sight(p.pitch.cell(route[len(bounces)]), ready.state.Pawns())
	for turn.Kick = range sight.All() {
		switch to := p.pitch.fields[turn.Kick]; {
		case p.pitch.Kind(to) != Blue && to != p.Ball():
			kick := p.kick(turn, append(route[:len(route):len(route)], to))
			copy(kick.Move.fields[firstBounce:], bounces)
			kicks = append(kicks, kick)
		case p.pitch.Kind(to) == Blue && len(bounces) < board.MaxBounces:
			next = append(next, to)
		}
	}
	return kicks, next, nil
}

// checkAimed checks a kick as far as its last bounce.
func (p Position) checkAimed(bounces []Field) error {
	if len(bounces) == 0 {
		return nil
	}
	if len(bounces) > board.MaxBounces {
		return tooManyBounces.at(bounces[board.MaxBounces])
	}
	last := len(bounces) - 1
	if p.pitch.Kind(bounces[last]) != Blue {
		return bounceNotOnBoards.at(bounces[last])
	}
	return p.checkBounces(bounces[last], bounces[:last:last])
}
