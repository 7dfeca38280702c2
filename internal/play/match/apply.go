package match

import (
	"fmt"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/games"
)

// Apply returns the match after its next event. It judges nothing, and fails only for a damaged log.
func (m *Match) Apply(e Event) (*Match, error) {
	if !m.fits(&e) {
		return nil, fmt.Errorf("event %d is damaged", m.Seq+1)
	}
	next := *m
	next.Seats = m.seatsAt(e.At)
	if e.Type == Created {
		if err := next.applyCreated(&e); err != nil {
			return nil, err
		}
	}
	next.Seq, next.UpdatedAt = e.Seq, e.At
	next.times = m.times.after(&e, m.Needs())
	next.dice = m.dice.after(&e)
	next.proposal = m.proposal.after(&e)
	next.applyToSeats(&e, m.overtimeOf(&e))
	switch e.Type {
	case Rolled:
		next.Roll = e.Roll
	case TakenBack:
		next.Roll, next.Result, next.EndedAt = e.Roll, nil, time.Time{}
	case Moved:
		next.Roll = 0
	case Started:
		next.gathering = false
	case Paused:
		next.pause = newPause(&e, m.proposal)
	case Resumed:
		next.pause = nil
		if m.Setup.Tournament != nil {
			next.times.turn, next.times.timerFrom = 0, e.At // Nobody chose the moment, so the turn begins anew.
		}
	case Declined:
		if e.What == Rematch && !e.Withdrawn {
			next.unwilling = append(slices.Clip(m.unwilling), e.Player)
		}
	case Rematched:
		next.RematchID = e.Rematch
	}
	if e.Position != "" {
		next.Standing, next.state = e.Standing, e.state
	}
	if e.advances() {
		next.AdvancedSeq = e.Seq
	}
	if e.What != "" && e.Type != Declined {
		next.proposals = m.proposals.with(e.Player, m.proposals[e.Player]+1)
	}
	if e.Result != nil && m.Result == nil {
		next.Result, next.EndedAt, next.enteredPlaces = e.Result, e.At, e.Places
	}
	next.Played = m.Played || e.IsPlay()
	next.history = m.history.after(&e, next.Standing.Turn, next.Game)
	next.noteConduct(&e)
	if next.Result != nil && !next.mayReopen() {
		next.history.lastMove = nil
	}
	return &next, nil
}

// fits reports whether an event has all that Apply needs of it.
func (m *Match) fits(e *Event) bool {
	switch {
	case e.Seq != m.Seq+1, (e.Type == Created) != (m.Seq == 0):
		return false
	case e.Type == Created:
		return e.Setup != nil && slices.Contains(e.Setup.Seats, e.Turn)
	case (e.Position != "" || e.Type == Moved || e.Type == TakenBack) && m.Seats.Named(e.Turn) == nil:
		return false
	}
	switch e.Type {
	case TakenBack:
		return m.history.move(e.BackTo) != nil
	case Seated:
		return m.Seats.Named(e.Seat) != nil && e.Sitter != nil
	case Rolled, Moved, HandedOver, Returned, Resigned, Hinted, Credited, Arrived:
		return m.Seats.Named(e.Seat) != nil
	}
	return true
}

func (m *Match) applyCreated(e *Event) (err error) {
	m.Setup, m.Host, m.CreatedAt, m.gathering = *e.Setup, e.Player, e.At, e.Setup.Gather
	for _, name := range m.Setup.Seats {
		m.Seats = append(m.Seats, newSeat(name, m.Setup.Sitters[name], e.Player))
	}
	m.Game, err = games.Find(m.Setup.Game)
	return err
}

func (m *Match) applyToSeats(e *Event, overtime time.Duration) {
	before := m.Seats.Named(e.Seat)
	if before == nil {
		return
	}
	seat := *before
	switch e.Type {
	case Seated:
		if seat.losesGuestBy(e) && m.Setup.Tournament == nil {
			m.unseated = append(slices.Clip(m.unseated), seat.Holder)
		}
		seat = newSeat(seat.ID, *e.Sitter, e.Player)
		seat.played, seat.seatedAt = before.played, e.Seq
		seat.arrived, seat.overtime, seat.inTurn = before.arrived, before.overtime, before.inTurn
	case Credited:
		if e.Passed {
			seat.Holder, seat.Owner, seat.credited = e.Player, "", false
		} else {
			seat.Owner, seat.credited = e.Player, true
		}
	case HandedOver, Returned:
		seat.StandIn = e.Type == HandedOver
	case Resigned:
		seat.Resigned, seat.TimedOut, seat.resignedSeq, seat.StandIn = true, e.Auto == AutoTimer, e.Seq, false
		seat.Forfeit = e.Forfeit
		seat.Absent = e.Auto == AutoAbsence
	case Arrived:
		seat.arrived = true
	case Rolled, Moved:
		seat.played, seat.overtime = true, seat.overtime+overtime
	}
	if seat != *before {
		m.Seats = slices.Clone(m.Seats)
		*m.Seats.Named(seat.ID) = seat
	}
}
