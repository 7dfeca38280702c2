package match

import "cmp"

// Listing is what a list needs of a match besides its Setup. It is stored with
// every event, so that a list reads no logs.
type Listing struct {
	Position string         `json:"position"`
	Turn     string         `json:"turn"`
	Score    map[string]int `json:"score,omitempty"`
	Host     string         `json:"host"`
	Online   bool           `json:"online,omitempty"`
	Notifies bool           `json:"notifies,omitempty"`
	// Seats are in the order of Setup.Seats.
	Seats  []ListedSeat `json:"seats"`
	Ask    *Ask         `json:"ask,omitempty"`
	Result *Result      `json:"result,omitempty"`
}

// ListedSeat is a seat in a Listing.
type ListedSeat struct {
	Sitter
	Holder  string `json:"holder,omitempty"`
	Invitee string `json:"invitee,omitempty"`
	// Owner is set if the seat's Person is not its holder.
	Owner    *string `json:"owner,omitempty"`
	Resigned bool    `json:"resigned,omitempty"`
	// Awaits is what the match wants of the invitee, or of the holder for any of their seats.
	Awaits Awaited `json:"awaits,omitempty"`
}

// Person is as Seat.Person.
func (s ListedSeat) Person() string { return *cmp.Or(s.Owner, &s.Holder) }

// Listing sums up the match as it stands.
func (m *Match) Listing() Listing {
	l := Listing{
		Position: m.Standing.Position, Turn: m.Standing.Turn, Score: m.Standing.Score, Host: m.Host, Online: m.Seats.Online(),
		Seats: make([]ListedSeat, len(m.Seats)), Ask: m.openProposal(), Result: m.Result, Notifies: m.Notifies(),
	}
	for i, s := range m.Seats {
		l.Seats[i] = ListedSeat{Sitter: s.Sitter, Holder: s.Holder, Invitee: s.Invitee, Resigned: s.Resigned, Awaits: m.Awaits(cmp.Or(s.Holder, s.Invitee))}
		if s.credited {
			l.Seats[i].Owner = new(s.Owner)
		}
	}
	return l
}
