package aeroplane

// maxMoves is the most that one roll can offer: each plane, with and without a jump.
const maxMoves = 2 * maxPlanes

// AppendMoves appends the legal moves for a roll to buf and returns the
// extended slice. If no plane can move, the one legal move is a pass. Nothing
// is appended if the match is over or the roll is not 1 to 6.
//
// Planes on the same step are alike and give their moves once. A roll has at
// most eight moves; with room for them in buf, AppendMoves does not allocate.
func (p Position) AppendMoves(buf []Move, roll int) []Move {
	if !validRoll(roll) || p.Over() {
		return buf
	}
	movable := p.movable(roll)
	if movable == 0 {
		return append(buf, pass(roll))
	}
	_, squadrons := p.enemySteps()
	obstacles := p.options.obstacles(squadrons)
	for ; movable != 0; movable = movable.rest() {
		from := movable.first()
		c := p.options.cachedRoute(from, roll)
		longest, declined := c.longest, c.declined
		if c.steps&obstacles != 0 {
			longest, declined = p.planMoves(from, roll, squadrons)
		}
		buf = append(buf, longest)
		if declined != longest {
			buf = append(buf, declined)
		}
	}
	return buf
}

// planMoves returns a plane's move with and without its optional jump.
func (p Position) planMoves(from Step, roll int, squadrons stepSet) (longest, declined Move) {
	var r route
	p.route(&r, from, roll, squadrons)
	longest = r.move()
	r.declineJump()
	return longest, r.move()
}

// movable returns the steps from which the mover can play a roll. Squadrons and
// the finish never keep a plane from moving: they only change its route.
func (p Position) movable(roll int) stepSet {
	switch {
	case p.isThirdSix(roll):
		return 0
	case p.perch != noPerch:
		return p.perch.set()
	}
	return fleet(p.board.near).set() &^ p.options.stuck(roll)
}

// CanMove returns nil if the mover has a plane on a step that can move with the
// roll, and otherwise a [*RuleError] that says why not.
func (p Position) CanMove(from Step, roll int) error {
	if why := p.checkRoll(roll); why != nil {
		return why.err()
	}
	return p.checkPlane(from, roll).err()
}

// Perft counts the sequences of exactly depth moves, over all six rolls each
// time, for checking one move generator against another. A pass is a move and
// a stop is not. No sequence goes on after the match is over.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var count uint64
	var buf [maxMoves]Move
	for roll := 1; roll <= six; roll++ {
		moves := p.AppendMoves(buf[:0], roll)
		if depth == 1 {
			count += uint64(len(moves))
			continue
		}
		for _, m := range moves {
			next, _ := p.Play(m) // listed moves are legal
			count += next.Perft(depth - 1)
		}
	}
	return count
}
