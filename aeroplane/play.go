package aeroplane

// Play returns the position after a move. If the move is illegal, it returns p
// and a [*RuleError]. A position does not record whether a 6 has just been
// played, so it refuses every stop: play those with [Match.Play].
func (p Position) Play(m Move) (Position, error) {
	roll, from := m.Roll(), m.From()
	if p.checkRoll(roll) != nil {
		return p.playSlow(m)
	}
	movable := p.movable(roll)
	if movable == 0 && m == pass(roll) {
		return p.pass(roll), nil
	}
	held, squadrons := p.enemySteps()
	c := p.options.cachedRoute(from, roll)
	meets := c.landings&held | c.steps&p.options.obstacles(squadrons)
	if meets != 0 || !movable.has(from) || m != c.longest && m != c.declined {
		return p.playSlow(m)
	}
	p.board, p.perch = p.board.moved(from, m.To()), noPerch
	return p.afterRoll(roll), nil
}

// playSlow handles what the route cache does not: moves that meet an enemy, and illegal ones.
func (p Position) playSlow(m Move) (Position, error) {
	var r route
	if why := p.checkMove(&r, m); why != nil {
		return p, why.err()
	}
	var victims planeSet
	for i := range r.length {
		victims |= p.victims(&r, i)
	}
	to := r.end()
	if r.crashed {
		to = Base
	}
	p = p.sendToBase(victims)
	p.board, p.perch = p.board.moved(r.from, to), noPerch
	if r.perched {
		p.perch = to
	}
	return p.afterRoll(m.Roll()), nil
}

func (p Position) pass(roll int) Position {
	if p.isThirdSix(roll) {
		p = p.sendToBase(p.planesOut())
	}
	return p.endTurn()
}

// moved returns the board with one of the mover's planes on another step.
func (b board) moved(from, to Step) board {
	f := b.fleet(moverPlace)
	return b.with(moverPlace, f.with(f.slotOf(from), to).sorted())
}
