package aeroplane

// Play returns the position after a move. If the move is illegal, it returns p
// and a [*RuleError]. A position does not record whether a 6 has just been
// played, so it refuses every stop: play those with [Match.Play].
func (p Position) Play(m Move) (Position, error) {
	var r route
	if why := p.judge(&r, m); why != allowed {
		return p, why.err()
	}
	switch {
	case !m.IsPass():
		p.follow(&r)
		p.afterRoll(m.Roll())
	case p.isThirdSix(m.Roll()):
		p.sendToBase(p.planesOut())
		p.endTurn()
	default:
		p.endTurn()
	}
	return p, nil
}

// follow takes a plane along its route.
func (p *Position) follow(r *route) {
	var victims planeSet
	for i := range r.length {
		victims |= p.victims(r, i)
	}
	to := r.end()
	if r.crashed {
		to = Base
	}
	p.planes[p.turn][p.slotOf(r.from)] = to
	p.sort(p.turn)
	p.sendToBase(victims)

	p.perch = noPerch
	if r.perched {
		p.perch = to
	}
}
