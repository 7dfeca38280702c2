package aeroplane

// WithTurn returns the same board with s about to begin a turn. It is not a
// move: it serves to ask what a seat threatens. It reports false if s has no
// plane to bring home, or if a plane is perched and so must move first.
func (p Position) WithTurn(s Seat) (Position, bool) {
	if !p.racing().has(s) || p.perch != noPerch {
		return p, false
	}
	p.turn, p.sixes = s, 0
	return p, true
}

// afterRoll gives a 6 its extra roll (rule 3), or else ends the turn.
func (p *Position) afterRoll(roll int) {
	if roll != six || !p.racing().has(p.turn) {
		p.endTurn()
	} else if p.options.thirdSix == thirdSixBase {
		p.sixes++
	}
}

// endTurn hands the die clockwise to the next seat that has planes left.
// There always is one, since play ends before the last seat is home.
func (p *Position) endTurn() {
	racing := p.racing()
	p.turn = p.turn.next()
	for !racing.has(p.turn) {
		p.turn = p.turn.next()
	}
	p.perch, p.sixes = noPerch, 0
}

func (p *Position) isThirdSix(roll int) bool { return roll == six && p.sixes == 2 }
