package aeroplane

const maxPlanes = 4

// Position is where every plane stands, who rolls next, and the options in
// force. It comes from [NewMatch], from [ParsePosition], or from playing a move.
type Position struct {
	// Each seat's steps are sorted, so that equal positions compare equal.
	// Slots without a plane hold Finish, where nothing moves or is captured.
	planes  [seatCount][maxPlanes]Step
	options Options
	turn    Seat
	perch   Step  // of the mover's perched plane, or noPerch
	sixes   uint8 // so far this turn; counted only with third-six=base
}

// noPerch is a step off the ring, where no plane can perch.
const noPerch = Start

// emptyBoard returns a position with no planes on it yet.
func emptyBoard(o Options) Position {
	none := [maxPlanes]Step{Finish, Finish, Finish, Finish}
	return Position{options: o, planes: [seatCount][maxPlanes]Step{none, none, none, none}}
}

// Options returns the options in force.
func (p Position) Options() Options { return p.options }

// Turn returns the seat that rolls next.
func (p Position) Turn() Seat { return p.turn }

// Planes returns a copy of the steps of a seat's planes, in rising order from
// [Base]. It returns nil for an empty seat.
func (p Position) Planes(s Seat) []Step {
	if !p.options.seats().has(s) {
		return nil
	}
	planes := p.planes[s]
	return planes[:p.options.planesEach()]
}

// Perched returns the step of the plane that must move next because a 6 left
// it on an enemy squadron (rule 10). It reports false if there is none.
func (p Position) Perched() (Step, bool) { return p.perch, p.perch != noPerch }

// Over reports whether play has ended: a player or team has every plane home
// or, with places=on, only one player has not.
func (p Position) Over() bool {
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
func (p *Position) racing() seatSet {
	var seats seatSet
	for s := range Seat(seatCount) {
		if p.planes[s][0] != Finish {
			seats |= s.set()
		}
	}
	return seats
}

// finished returns the seats in play that have every plane home.
func (p *Position) finished() seatSet { return p.options.seats() &^ p.racing() }

// sort restores the order of a seat's planes. It is a sorting network because
// every move needs it.
func (p *Position) sort(s Seat) {
	a, b, c, d := p.planes[s][0], p.planes[s][1], p.planes[s][2], p.planes[s][3]
	a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
	a, b, c, d = min(a, c), min(b, d), max(a, c), max(b, d)
	p.planes[s] = [maxPlanes]Step{a, min(b, c), max(b, c), d}
}
