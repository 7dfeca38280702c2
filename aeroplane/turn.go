package aeroplane

// turnState is what a position knows beside its planes and options.
type turnState struct {
	turn  Seat
	perch Step  // of the mover's perched plane, or noPerch
	sixes uint8 // so far this turn; counted only with third-six=base
	over  bool  // follows from the planes; stored because every move reads it
}

// noPerch is a step off the ring, where no plane can perch.
const noPerch = Start

// WithTurn returns the same board with s about to begin a turn. It is not a
// move: it serves to ask what a seat threatens. It reports false if s has no
// plane to bring home, or if a plane is perched and so must move first.
func (p Position) WithTurn(s Seat) (Position, bool) {
	if !p.racing().has(s) || p.perch != noPerch {
		return p, false
	}
	p.sixes = 0
	return p.turnedTo(s), true
}

func (p Position) turnedTo(s Seat) Position {
	for p.turn != s {
		p.board, p.turn = p.board.turned(), p.turn.next()
	}
	return p
}

// afterRoll gives a 6 its extra roll (rule 3), or else ends the turn.
func (p Position) afterRoll(roll int) Position {
	switch {
	case p.board.fleet(moverPlace) == allHome:
		p.over = p.decided()
	case roll == six:
		if p.options.has(thirdSixBase) {
			p.sixes++
		}
		return p
	}
	return p.endTurn()
}

// endTurn passes the turn clockwise to the next seat that has planes left.
// There always is one, since play ends before the last seat is home.
func (p Position) endTurn() Position {
	p.perch, p.sixes = noPerch, 0
	for {
		p.board, p.turn = p.board.turned(), p.turn.next()
		if fleet(p.board.near) != allHome {
			return p
		}
	}
}

func (p Position) isThirdSix(roll int) bool { return p.sixes == 2 && roll == six }
