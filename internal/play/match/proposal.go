package match

import (
	"slices"
	"time"
)

const (
	// desertedAfter is how long a match must go without play before one player may abandon it alone.
	desertedAfter = 30 * 24 * time.Hour
	// maxProposals keeps a losing player from filling the log until the match is abandoned.
	maxProposals = 500
)

// proposal is an action that waits for the other people's consent.
type proposal struct {
	what Verb
	seat string
	// agreed starts with the player who proposed it.
	agreed []string
}

func (p proposal) with(player string) proposal {
	if !slices.Contains(p.agreed, player) {
		p.agreed = append(slices.Clip(p.agreed), player)
	}
	return p
}

// after returns the proposal that is open after an event. Nil stands for none, in p too.
func (p *proposal) after(e *Event) *proposal {
	switch {
	case e.Type == Proposed:
		return &proposal{what: e.What, seat: e.Seat, agreed: []string{e.Player}}
	case p == nil:
		return nil
	case e.Type == Accepted:
		return new(p.with(e.Player))
	case e.Type == Declined, e.What != "", e.Result != nil, e.Type == Seated, e.Type == Resigned:
		return nil
	case e.IsPlay() && (p.what == TakeBack || e.Player != "" && !slices.Contains(p.agreed, e.Player)):
		return nil // A take-back would now withdraw other moves, and to play on is to decline.
	}
	return p
}

// Ask is an open proposal as players see it.
type Ask struct {
	What    Verb     `json:"what" enum:"takeback,pause,draw,abandon,rematch"`
	Seat    string   `json:"seat"`
	Waiting []string `json:"waiting" doc:"The seats that have yet to agree."`
}

// OpenProposal is nil unless a proposal is open and could be granted.
func (r Referee) OpenProposal() *Ask {
	if r.proposal == nil {
		return nil
	}
	_, missing, err := r.grant(*r.proposal)
	if err != nil {
		return nil
	}
	waiting := r.Seats.names(func(s Seat) bool { return slices.Contains(missing, s.Holder) })
	return &Ask{What: r.proposal.what, Seat: r.proposal.seat, Waiting: append([]string{}, waiting...)}
}

// propose grants an action if nobody else need agree, and else asks them.
// To propose what is being proposed is to accept it.
func (r Referee) propose(player string, a Action) (Event, error) {
	if r.proposal != nil && r.proposal.what == a.Action && a.Action != TakeBack {
		return r.accept(player, a)
	}
	if r.Seats.Online() && r.proposals[player] >= maxProposals {
		return Event{}, invalid("too-many-asks", "a player may ask %d times in a match", maxProposals)
	}
	seat := r.Seats.HeldBy(player)[0]
	if a.Action != Rematch && r.Result == nil {
		s, err := r.seatFor(player, a.Seat)
		if err != nil {
			return Event{}, err
		}
		seat = s.ID
	}
	if open := r.OpenProposal(); open != nil && r.proposal.agreed[0] != player {
		return Event{}, invalid("ask-open", "%s is waiting for an answer; accept or decline first", open.Seat)
	}
	granted, missing, err := r.grant(proposal{what: a.Action, seat: seat, agreed: []string{player}})
	if err != nil || len(missing) == 0 {
		return granted, err
	}
	return Event{Type: Proposed, Seat: seat, What: a.Action}, nil
}

func (r Referee) accept(player string, _ Action) (Event, error) {
	if err := r.checkAsked(player); err != nil {
		return Event{}, err
	}
	if slices.Contains(r.proposal.agreed, player) {
		return Event{}, invalid("agreed-already", "you have agreed; the others have yet to answer")
	}
	granted, missing, err := r.grant(r.proposal.with(player))
	if err != nil || len(missing) == 0 {
		return granted, err
	}
	return Event{Type: Accepted, Seat: r.Seats.HeldBy(player)[0]}, nil
}

func (r Referee) decline(player string, _ Action) (Event, error) {
	if r.Invites(player) {
		return r.declineInvitation(player), nil
	}
	if err := r.checkAsked(player); err != nil {
		return Event{}, err
	}
	return Event{Type: Declined, Seat: r.Seats.HeldBy(player)[0], What: r.proposal.what, Withdrawn: r.proposal.agreed[0] == player}, nil
}

func (m *Match) checkAsked(player string) error {
	if m.proposal == nil {
		return invalid("nothing-asked", "nobody is waiting for an answer")
	}
	if !m.hasSay(player, m.proposal.what) {
		return ErrNotPlaying
	}
	return nil
}

// hasSay is false for a player who has resigned, except on a rematch.
func (m *Match) hasSay(player string, what Verb) bool {
	_, err := m.seatFor(player, "")
	return err == nil || what == Rematch
}

// grant returns the event that would grant a proposal, and whose consent it still lacks.
func (r Referee) grant(p proposal) (granted Event, missing []string, err error) {
	// Absence does not count as consent to losing something.
	needsAbsent := p.what == TakeBack || p.what == Draw
	switch p.what {
	case TakeBack:
		granted, err = r.takeBack(p.agreed[0])
	case Pause:
		granted, err = Event{Type: Paused, Seat: p.seat}, r.checkPlaying()
	case Draw:
		granted, err = endWithoutWinner(ByAgreement), r.checkDraw()
	case Abandon:
		granted, err = endWithoutWinner(ByAbandonment), r.checkAbandon(p.agreed[0])
		needsAbsent = r.Played && r.Now.Sub(r.times.lastPlayAt) < desertedAfter
	case Rematch:
		granted, err = Event{Type: Rematched, Seat: p.seat}, r.checkRematch()
	}
	if err == nil {
		err = r.Policy().check(p.what) // It may have changed since the proposal was made.
	}
	if err != nil {
		return Event{}, nil, err
	}
	granted.What = p.what
	for _, player := range r.Seats.humans() {
		if !slices.Contains(p.agreed, player) && r.hasSay(player, p.what) && (needsAbsent || r.expected(player)) {
			missing = append(missing, player)
		}
	}
	return granted, missing, nil
}

// dueGrant grants a proposal once all who had not answered have left.
func (r Referee) dueGrant() (Event, bool) {
	if r.proposal == nil {
		return Event{}, false
	}
	granted, missing, err := r.grant(*r.proposal)
	return granted, err == nil && len(missing) == 0 && r.present(r.proposal.agreed[0])
}
