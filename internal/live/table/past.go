package table

import (
	"maps"
	"slices"
	"time"
)

// past is what a match must know of its earlier events. The events themselves
// stay in the store, so that a long match costs little more than a short one.
type past struct {
	// turns[n] is the index of the seat that was to act after n+1 events.
	turns []uint8
	// line holds the moves that could still be taken back.
	line []pastMove
	// movers are the players who have moved, each once.
	movers []string

	createdAt, updatedAt, playedAt, endedAt, turnBegan time.Time
	lastRollSeq                                        int
	// playedSeats have rolled or moved.
	playedSeats []string
	// lateSeat is the seat whose roll the timer's bot has just thrown or played.
	lateSeat string
	// By player: how often they have wished, and for how many more actions they count as slow.
	wishes, slowFor counts
}

type pastMove struct {
	seq        int32
	mover      uint16
	seat, roll uint8
	pass       bool
}

// counts are never changed in place, so that copies of a match can share them.
type counts map[string]int

func (c counts) with(player string, count int) counts {
	changed := counts{}
	maps.Copy(changed, c)
	changed[player] = count
	return changed
}

func (p *past) seq() int { return len(p.turns) }

// inLine returns the index of the move with that seq, or -1.
func (p *past) inLine(seq int) int {
	return slices.IndexFunc(p.line, func(move pastMove) bool { return int(move.seq) == seq })
}

func (m *match) seatIndex(name string) uint8 { return uint8(slices.Index(m.setup.Seats, name)) }

// remember comes last in applying an event.
func (m *match) remember(e *Event) {
	m.turns, m.updatedAt = append(m.turns, m.seatIndex(m.standing.Turn)), e.At
	switch e.Type {
	case Created:
		m.createdAt = e.At
	case Rolled:
		m.lastRollSeq = e.Seq
	case Moved:
		if !slices.Contains(m.movers, e.player) {
			m.movers = append(m.movers, e.player)
		}
		mover := uint16(slices.Index(m.movers, e.player))
		m.line = append(m.line, pastMove{int32(e.Seq), mover, m.seatIndex(e.Seat), uint8(e.Roll), m.game.IsPass(e.Move)})
	case TakenBack:
		m.line = slices.Clip(m.line[:m.inLine(e.BackTo)]) // A copy of the match may still have the rest.
	}
	if e.plays() {
		m.rememberPlay(e)
	}
	if e.advances() || e.Type == Resumed {
		m.turnBegan = e.At
	}
	if e.advances() {
		if m.lateSeat = ""; e.Auto == autoTimer && e.Roll != 0 {
			m.lateSeat = e.Seat
		}
	}
	if e.What != "" && e.Type != Declined {
		m.wishes = m.wishes.with(e.player, m.wishes[e.player]+1)
	}
	if e.Result != nil && m.endedAt.IsZero() {
		m.endedAt, m.line = e.At, nil
	}
}

func (p *past) rememberPlay(e *Event) {
	p.playedAt = e.At
	if !slices.Contains(p.playedSeats, e.Seat) {
		p.playedSeats = append(p.playedSeats, e.Seat)
	}
	if e.At.Sub(p.turnBegan) >= slowTurn {
		p.slowFor = p.slowFor.with(e.player, recentActions)
	} else if left := p.slowFor[e.player]; left > 0 {
		p.slowFor = p.slowFor.with(e.player, left-1)
	}
}

// clone returns a match that stays as it is while this one goes on.
func (m *match) clone() match {
	copied, seats := *m, make([]seat, len(m.seats))
	copied.seats = make([]*seat, len(seats))
	for i, s := range m.seats {
		seats[i], copied.seats[i] = *s, &seats[i]
	}
	return copied
}
