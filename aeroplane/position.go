package aeroplane

const maxPlanes = 4

// Position is where every plane stands, who rolls next, and the options in
// force. It comes from [NewMatch], from [ParsePosition], or from playing a move.
type Position struct {
	// The compiler keeps a struct of up to four fields and four words in
	// registers. Going beyond that, here or in Match, slows every move.
	board   board
	options Options
	turnState
}

// emptyBoard returns a position with no planes on it yet.
func emptyBoard(o Options) Position {
	const none = uint64(allHome)<<32 | uint64(allHome)
	return Position{board: board{none, none}, options: o}
}

// Options returns the options in force.
func (p Position) Options() Options { return p.options }

// Turn returns the seat that rolls next.
func (p Position) Turn() Seat { return p.turn }

// Planes returns a copy of the steps of a seat's planes, in rising order from
// [Base]. It returns nil for an empty seat.
func (p Position) Planes(s Seat) []Step {
	// Once this is inlined, the array can stay on the caller's stack.
	return p.planesInto(new([maxPlanes]Step), s)
}

func (p Position) planesInto(steps *[maxPlanes]Step, s Seat) []Step {
	if !p.options.seats().has(s) {
		return nil
	}
	f := p.fleet(s)
	steps[0], steps[1], steps[2], steps[3] = f.at(0), f.at(1), f.at(2), f.at(3)
	return steps[:p.options.planesEach()]
}

// Perched returns the step of the plane that must move next because a 6 left
// it on an enemy squadron (rule 10). It reports false if there is none.
func (p Position) Perched() (Step, bool) { return p.perch, p.perch != noPerch }

// Sixes returns how many sixes the mover has played in this turn. They are
// counted only with third-six=base.
func (p Position) Sixes() int { return int(p.sixes) }

// Over reports whether play has ended: a player or team has every plane home
// or, with places=on, only one player has not.
func (p Position) Over() bool { return p.over }

func (p Position) decided() bool {
	racing := p.racing()
	switch {
	case p.options.Teams():
		return racing&p.options.side(Blue) == 0 || racing&p.options.side(Yellow) == 0
	case p.options.playsForPlaces():
		return racing.len() < 2
	default:
		return racing != p.options.seats()
	}
}

// racing returns the seats that still have a plane to bring home.
func (p Position) racing() seatSet {
	var seats seatSet
	for s := range Seat(seatCount) {
		if p.fleet(s) != allHome {
			seats |= s.set()
		}
	}
	return seats
}

// finished returns the seats in play that have every plane home.
func (p Position) finished() seatSet { return p.options.seats() &^ p.racing() }

func (p Position) placeOf(s Seat) int    { return int(s-p.turn) & (seatCount - 1) }
func (p Position) seatAt(place int) Seat { return (p.turn + Seat(place)) & (seatCount - 1) }

func (p Position) fleet(s Seat) fleet { return p.board.fleet(p.placeOf(s)) }

func (p Position) withFleet(s Seat, f fleet) Position {
	p.board = p.board.with(p.placeOf(s), f.sorted())
	return p
}
