package football

import "github.com/playfield/playfield/football/internal/board"

// checkKick checks the second phase of a turn, in the position after the run.
func (p Position) checkKick(to Field, bounces []Field) error {
	switch {
	case !p.state.Teams[p.state.Turn].Has(p.state.Ball):
		return notOnBall.at(p.Ball())
	case p.pitch.Kind(to) == OffPitch:
		return ballOffPitch.at(to)
	case p.pitch.Kind(to) == Blue:
		return restsOnBoards.at(to)
	case to == p.Ball():
		return kickGoesNowhere.at(to)
	case len(bounces) > 0:
		return p.checkBounces(to, bounces)
	}
	if reach := p.pitch.board.Kicks(p.state.Ball, p.state.Pawns(), board.MaxBounces); !reach.Has(p.pitch.cell(to)) {
		return p.explainKick(to)
	}
	return nil
}

// checkBounces checks a kick along the route that it names.
func (p Position) checkBounces(to Field, bounces []Field) error {
	route := []board.Cell{p.state.Ball}
	for _, f := range append(bounces, to) {
		if len(route) <= len(bounces) && p.pitch.Kind(f) != Blue {
			return bounceNotOnBoards.at(f)
		}
		c := p.pitch.cell(f)
		if sight := p.pitch.board.Sight(route[len(route)-1], board.Set{}); !sight.Has(c) {
			return noRoute.at(f)
		}
		route = append(route, c)
	}
	return p.checkClear(route)
}

// explainKick finds what keeps the ball from a field, by trying on an empty pitch.
func (p Position) explainKick(to Field) error {
	b, end := p.pitch.board, p.pitch.cell(to)
	const unlimited = board.MaxSize * board.MaxSize
	route := b.KickRoutes(p.state.Ball, end, board.Set{}, unlimited).To(end)
	switch bounces := len(route) - 2; {
	case route == nil:
		return noRoute.at(to)
	case bounces > board.MaxBounces:
		return tooManyBounces.at(to)
	}
	return p.checkClear(route)
}

// checkClear reports the first pawn that the ball would have to pass.
func (p Position) checkClear(route []board.Cell) error {
	pawns, crossed := p.state.Pawns(), p.pitch.board.Crossed(route)
	for _, c := range crossed[:len(crossed)-1] {
		if pawns.Has(c) {
			return ballBlocked.at(p.pitch.fields[c])
		}
	}
	return nil
}
