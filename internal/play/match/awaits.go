package match

import "slices"

// Awaited is what a match wants of a player. It is empty if the match wants nothing.
type Awaited string

// What a match may wait for.
const (
	AwaitedTurn Awaited = "turn"
	// AwaitedAnswer is to a proposal, such as a draw or a rematch.
	AwaitedAnswer Awaited = "answer"
	// AwaitedArrival is at a rematch or a tournament's match, which starts once its people have opened it.
	AwaitedArrival Awaited = "arrival"
	// AwaitedGuest is somebody who is invited to a seat, and has not answered.
	AwaitedGuest Awaited = "invitation"
)

// Awaits returns what the match wants of a player. It depends on the log alone, so that it can be stored.
func (m *Match) Awaits(player string) Awaited {
	holds := func(seat string) bool { return player != "" && m.Seats.Named(seat).Holder == player }
	switch ask := m.openProposal(); {
	case m.Invites(player):
		return AwaitedGuest
	case ask != nil && slices.ContainsFunc(ask.Waiting, holds):
		return AwaitedAnswer
	case m.gathers() && slices.ContainsFunc(m.Seats, func(s Seat) bool { return holds(s.ID) && s.awaited() }):
		return AwaitedArrival
	case m.Status() == StatusPlaying && holds(m.Standing.Turn) && !m.InTurn().BotPlays():
		return AwaitedTurn
	}
	return ""
}

// Notifies reports whether people are told of what the match awaits, and of its end:
// another device waits for them, or a late turn loses.
func (m *Match) Notifies() bool {
	return m.Seats.Online() || m.Setup.Rated || m.Setup.Tournament != nil
}

// openProposal is the proposal as it stands with everybody present, as they are at a Local match.
func (m *Match) openProposal() *Ask {
	return Referee{Match: m, Now: m.UpdatedAt, Presence: (*Local)(nil)}.OpenProposal()
}
