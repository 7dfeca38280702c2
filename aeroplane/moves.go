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
	before := len(buf)
	squadrons := p.enemySquadrons()
	planes := &p.planes[p.turn]
	for slot, from := range planes {
		if slot > 0 && from == planes[slot-1] || p.hindrance(from, roll) != allowed {
			continue
		}
		var r route
		p.route(&r, from, roll, squadrons)
		buf = append(buf, r.move())
		if r.declineJump() {
			buf = append(buf, r.move())
		}
	}
	if len(buf) == before {
		buf = append(buf, pass(roll))
	}
	return buf
}

// CanMove returns nil if the mover has a plane on a step that can move with the
// roll, and otherwise a [*RuleError] that says why not.
func (p Position) CanMove(from Step, roll int) error {
	if why := p.judgeRoll(roll); why != allowed {
		return why.err()
	}
	return p.judgePlane(from, roll).err()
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
