package table

import (
	"slices"
	"time"
)

// The actions that need the other people's consent.
const (
	wishTakeBack = "takeback"
	wishPause    = "pause"
	wishDraw     = "draw"
	wishAbandon  = "abandon"
	wishRematch  = "rematch"
)

// deserted is how long a match must lie still before one player may abandon it alone.
const deserted = 30 * 24 * time.Hour

// maxWishes keeps a losing player from filling the log until the match is abandoned.
const maxWishes = 500

// ask is a wish that waits for consent.
type ask struct {
	what, seat string
	// agreed starts with the one who asked.
	agreed []string
}

func (a ask) with(player string) ask {
	if !slices.Contains(a.agreed, player) {
		a.agreed = append(slices.Clone(a.agreed), player)
	}
	return a
}

func (m *match) applyToAsk(e Event) {
	switch {
	case e.Type == Asked:
		m.ask = &ask{what: e.What, seat: e.Seat, agreed: []string{e.player}}
	case m.ask == nil:
	case e.Type == Accepted:
		m.ask = new(m.ask.with(e.player))
	case e.Type == Declined, e.What != "", e.Result != nil, m.outdates(e):
		m.ask = nil
	}
}

// outdates reports whether play has made the open ask a different question.
func (m *match) outdates(e Event) bool {
	if !e.plays() {
		return e.Type == Seated || e.Type == Resigned
	}
	playedOn := e.player != "" && !slices.Contains(m.ask.agreed, e.player)
	return m.ask.what == wishTakeBack || playedOn
}

// wish grants what a player asks for if nobody else need agree, and else asks them.
// Wishing for what is being asked agrees to it.
func (t *Table) wish(player string, a Action) (Event, error) {
	if t.ask != nil && t.ask.what == a.Action && a.Action != wishTakeBack {
		return t.accept(player, a)
	}
	if t.online() && t.wishes[player] >= maxWishes {
		return Event{}, refuse(Invalid, "too-many-asks", "a player may ask %d times in a match", maxWishes)
	}
	asker := t.seatsOf(player)[0]
	if a.Action != wishRematch && t.result == nil {
		s, err := t.seatFor(player, a.Seat)
		if err != nil {
			return Event{}, err
		}
		asker = s.name
	}
	if open := t.viewAsk(); open != nil && t.ask.agreed[0] != player {
		return Event{}, refuse(Invalid, "ask-open", "%s is waiting for an answer; accept or decline first", open.Seat)
	}
	granted, missing, err := t.weigh(ask{what: a.Action, seat: asker, agreed: []string{player}})
	if err != nil || len(missing) == 0 {
		return granted, err
	}
	return Event{Type: Asked, Seat: asker, What: a.Action}, nil
}

func (t *Table) accept(player string, _ Action) (Event, error) {
	if err := t.checkAsked(player); err != nil {
		return Event{}, err
	}
	if slices.Contains(t.ask.agreed, player) {
		return Event{}, refuse(Invalid, "agreed-already", "you have agreed; the others have yet to answer")
	}
	granted, missing, err := t.weigh(t.ask.with(player))
	if err != nil || len(missing) == 0 {
		return granted, err
	}
	return Event{Type: Accepted, Seat: t.seatsOf(player)[0]}, nil
}

func (t *Table) decline(player string, _ Action) (Event, error) {
	if err := t.checkAsked(player); err != nil {
		return Event{}, err
	}
	return Event{Type: Declined, Seat: t.seatsOf(player)[0], What: t.ask.what}, nil
}

func (m *match) checkAsked(player string) error {
	if m.ask == nil {
		return refuse(Invalid, "nothing-asked", "nobody is waiting for an answer")
	}
	if !m.hasSay(player, m.ask.what) {
		return errNotPlaying
	}
	return nil
}

// hasSay leaves out who has resigned, until the match is over.
func (m *match) hasSay(player, what string) bool {
	_, err := m.seatFor(player, "")
	return err == nil || what == wishRematch
}

// weigh returns the event that would grant a wish, and whose consent it still lacks.
func (t *Table) weigh(a ask) (granted Event, missing []string, err error) {
	// Absence is not consent to losing something.
	needsAbsent := false
	switch a.what {
	case wishTakeBack:
		granted, err = t.takeBack(a.agreed[0])
		needsAbsent = true
	case wishPause:
		granted, err = Event{Type: Paused, Seat: a.seat}, t.checkPlaying()
	case wishDraw:
		granted, err = ending(byAgreement), t.checkDraw()
		needsAbsent = true
	case wishAbandon:
		granted, err = ending(byAbandonment), t.checkAbandon(a.agreed[0])
		needsAbsent = t.played && time.Since(t.playedAt) < deserted
	case wishRematch:
		granted, err = Event{Type: Rematched, Seat: a.seat}, t.checkRematch()
	}
	if err != nil {
		return Event{}, nil, err
	}
	granted.What = a.what
	for _, player := range t.people() {
		if !slices.Contains(a.agreed, player) && t.hasSay(player, a.what) && (needsAbsent || t.expected(player)) {
			missing = append(missing, player)
		}
	}
	return granted, missing, nil
}

func (m *match) checkAbandon(player string) error {
	if m.gathers() || m.status() == StatusWaiting && player == m.host {
		return nil
	}
	return m.checkUnderWay()
}

// grantOverdueAsk grants a wish whose last holdout has left.
func (t *Table) grantOverdueAsk() error {
	if t.ask == nil {
		return nil
	}
	granted, missing, err := t.weigh(*t.ask)
	if grantable := err == nil && len(missing) == 0 && t.present(t.ask.agreed[0]); !grantable {
		return nil
	}
	return t.commit(granted)
}
