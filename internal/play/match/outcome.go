package match

import "time"

// PastMatch is a match that is over.
type PastMatch struct {
	ID      string            `json:"id,omitempty"`
	Game    string            `json:"game"`
	Ended   time.Time         `json:"ended"`
	Seats   []string          `json:"seats"`
	Players map[string]Sitter `json:"players"`
	You     []string          `json:"you,omitzero"`
	Online  bool              `json:"online"`
	Score   map[string]int    `json:"score"`
	Result  Result            `json:"result"`
}

// Outcome is stored beside the log of a match that is over, so that a history reads no logs.
type Outcome struct {
	PastMatch
	Holders map[string]string `json:"holders"`
}

// Outcome sums up a match that is over.
func (m *Match) Outcome() Outcome {
	o := Outcome{Holders: map[string]string{}, PastMatch: PastMatch{
		Game: m.Setup.Game, Ended: m.EndedAt, Seats: m.Setup.Seats, Players: map[string]Sitter{},
		Online: m.Seats.Online(), Score: m.Standing.Score, Result: *m.Result,
	}}
	for _, s := range m.Seats {
		o.Players[s.ID], o.Holders[s.ID] = s.Sitter, s.Holder
	}
	return o
}
