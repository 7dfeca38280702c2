package match

import (
	"slices"
	"time"
)

// Seat is a side of the board and who plays it.
type Seat struct {
	// ID is the game's name for the seat, such as home or blue.
	ID string
	Sitter
	// Holder is the player who sits here, if a person does. One player may hold several seats.
	Holder string
	// Owner has the result in place of the holder, if the seat is credited. A guest is credited to nobody.
	Owner    string
	credited bool
	// Invitee is the player for whom an open seat is kept, if any.
	Invitee string
	// StandIn is set while a bot plays for a person who is away.
	StandIn bool
	// Resigned is also set by a loss on time, with TimedOut, and by a tournament's forfeit, with Absent.
	Resigned, TimedOut, Absent bool
	resignedSeq                int
	// Forfeit says why an outside bot has resigned, if it was at fault.
	Forfeit Forfeit
	// These are for the match's Facts.
	hinted, tookBack, botPlayed bool
	// played is set once the seat has rolled or moved.
	played bool
	// seatedAt is the seq at which the sitter came, or 0 if they were there from the start.
	seatedAt int
	// These are for a tournament: whether the person has come, what they have taken of their reserve,
	// and, over days, for how long they have had the turn.
	arrived          bool
	overtime, inTurn time.Duration
}

func newSeat(id string, sitter Sitter, player string) Seat {
	seat := Seat{ID: id, Sitter: sitter}
	if sitter.Kind == Person {
		seat.Holder = player
	} else if sitter.Invitation != "" {
		seat.Invitee = player
	}
	return seat
}

// BotPlays reports whether a bot makes the seat's moves.
func (s Seat) BotPlays() bool { return s.Kind == Bot || s.StandIn || s.Resigned }

// playedBy reports whether a player's actions count for this seat.
func (s Seat) playedBy(player string) bool { return s.Holder == player && s.active() }

// active reports whether a person holds the seat and has not resigned.
func (s Seat) active() bool { return s.Holder != "" && !s.Resigned }

// Seats are a match's seats in turn order.
type Seats []Seat

// Named returns nil if there is no such seat.
func (all Seats) Named(id string) *Seat {
	if i := slices.IndexFunc(all, func(s Seat) bool { return s.ID == id }); i >= 0 {
		return &all[i]
	}
	return nil
}

func (all Seats) names(wanted func(Seat) bool) (ids []string) {
	for _, s := range all {
		if wanted(s) {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// HeldBy lists the seats that a player holds, resigned ones too.
func (all Seats) HeldBy(player string) []string {
	return all.names(func(s Seat) bool { return s.Kind == Person && s.Holder == player })
}

// Players lists those who hold a seat, each once.
func (all Seats) Players() (players []string) {
	for _, s := range all {
		if s.Kind == Person && !slices.Contains(players, s.Holder) {
			players = append(players, s.Holder)
		}
	}
	return players
}

// HasOpen reports whether a seat is open.
func (all Seats) HasOpen() bool {
	return slices.ContainsFunc(all, func(s Seat) bool { return s.Kind == Open })
}

// Online reports whether the match is, or is to be, played between devices.
func (all Seats) Online() bool { return all.HasOpen() || len(all.humans()) > 1 }

// seatFor returns the seat that a player speaks for: the one named, else the
// one in turn, else their first.
func (m *Match) seatFor(player, named string) (*Seat, error) {
	if named != "" {
		if s := m.Seats.Named(named); s != nil && s.playedBy(player) {
			return s, nil
		}
		return nil, notYourSeat(named)
	}
	if s := m.InTurn(); s.playedBy(player) {
		return s, nil
	}
	if i := slices.IndexFunc(m.Seats, func(s Seat) bool { return s.playedBy(player) }); i >= 0 {
		return &m.Seats[i], nil
	}
	return nil, ErrNotPlaying
}
