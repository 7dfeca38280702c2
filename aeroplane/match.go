package aeroplane

import (
	"errors"
	"fmt"
	"slices"
)

// Match is a position together with what its notation leaves out: whether the
// player may stop, and the order in which the seats have finished.
type Match struct {
	position Position
	afterSix bool // the next roll is the extra one that a 6 earned
	order    finishOrder
}

// finishOrder holds the finished seats, two bits each, the earliest lowest.
type finishOrder uint8

func orderOf(seats []Seat) (order finishOrder) {
	for rank, s := range seats {
		order = order.with(rank, s)
	}
	return order
}

func (o finishOrder) with(rank int, s Seat) finishOrder { return o | finishOrder(s)<<(2*rank) }

func (m Match) finishers() []Seat {
	seats := make([]Seat, m.position.finished().len())
	for rank := range seats {
		seats[rank] = Seat(m.order >> (2 * rank) % seatCount)
	}
	return seats
}

// NewMatch returns a match with every plane in its base. It fails if the
// option first is still lot: the caller draws it (rule 14).
func NewMatch(o Options) (Match, error) {
	first, named := o.First()
	if !named {
		return Match{}, errors.New("option first is still lot: draw a seat and name it")
	}
	p := emptyBoard(o)
	p.turn = first
	waiting := allHome
	for slot := range o.planesEach() {
		waiting = waiting.with(slot, Base)
	}
	for _, s := range o.Seats() {
		p = p.withFleet(s, waiting)
	}
	return MatchFrom(p), nil
}

// MatchFrom returns a match that goes on from p. The player may stop only if p
// counts a 6 in this turn. Seats that are already home rank clockwise from blue.
func MatchFrom(p Position) Match {
	return Match{position: p, afterSix: p.sixes > 0 || p.perch != noPerch, order: orderOf(p.finished().list())}
}

// Play returns the match after a move, which may be a stop. If the move is
// illegal, it returns m and a [*RuleError].
func (m Match) Play(move Move) (Match, error) {
	if move.IsStop() {
		return m.stop()
	}
	mover := m.position.turn
	next, err := m.position.Play(move)
	if err != nil {
		return m, err
	}
	if next.fleet(mover) == allHome {
		m.order = m.order.with(next.finished().len()-1, mover)
	}
	// Only a 6 leaves the turn with the mover: someone else is always still racing.
	m.position, m.afterSix = next, next.turn == mover
	return m, nil
}

func (m Match) stop() (Match, error) {
	if why := m.position.checkStop(m.afterSix); why != nil {
		return m, why.err()
	}
	m.position, m.afterSix = m.position.endTurn(), false
	return m, nil
}

// Position returns the current position.
func (m Match) Position() Position { return m.position }

// MayStop reports whether the player may decline to roll (rule 3). A match does
// not know when the die is thrown; once it is, the caller must refuse a stop.
func (m Match) MayStop() bool { return m.position.checkStop(m.afterSix) == nil }

// Over reports whether play has ended, as [Position.Over] does.
func (m Match) Over() bool { return m.position.Over() }

// Winners returns the seat that was first home, or both partners of the winning
// team, clockwise from blue. It returns nil until the match is over.
func (m Match) Winners() []Seat {
	p := m.position
	if !p.Over() {
		return nil
	}
	if p.options.Teams() {
		// Once play is over, the turn can only be with a seat that is not home.
		return (allSeats &^ p.options.side(p.turn)).list()
	}
	return m.finishers()[:1]
}

// Places returns the seats whose places are settled, best first. With places=on
// it grows as they finish, and holds every seat once the match is over. Without
// that option, or with teams, it is the same as [Match.Winners].
func (m Match) Places() []Seat {
	p := m.position
	if !p.options.playsForPlaces() {
		return m.Winners()
	}
	var last []Seat
	if p.Over() {
		last = p.racing().list()
	}
	return slices.Concat(m.finishers(), last)
}

// Tally is what a [Match] knows beside its position. With the options and the
// position, it is all that must be stored to go on with a match later.
type Tally struct {
	ExtraRoll bool   // the next roll is the one that a 6 earned
	Finished  []Seat // the seats with every plane home, earliest first
}

// Tally returns what the match knows beside its position.
func (m Match) Tally() Tally {
	return Tally{ExtraRoll: m.afterSix, Finished: m.finishers()}
}

// WithTally returns the match with its tally replaced. It refuses one that
// contradicts the position.
func (m Match) WithTally(t Tally) (Match, error) {
	if finished := m.position.finished().list(); !slices.Equal(slices.Sorted(slices.Values(t.Finished)), finished) {
		return m, fmt.Errorf("the finished seats are %v, not %v", finished, t.Finished)
	}
	// A position shows a 6 by a perch, and with third-six=base it shows every 6.
	shown := MatchFrom(m.position).afterSix
	if known := shown || m.position.options.has(thirdSixBase) || m.Over(); known && t.ExtraRoll != shown {
		return m, fmt.Errorf("an extra roll is %t at %v, not %t", shown, m.position, t.ExtraRoll)
	}
	m.afterSix, m.order = t.ExtraRoll, orderOf(t.Finished)
	return m, nil
}
