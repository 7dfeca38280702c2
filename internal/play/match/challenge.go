package match

import "slices"

// Challenge is a match of one person against bots, as the ladder sees it.
type Challenge struct {
	Seat    string `json:"seat"`
	Level   int    `json:"level" doc:"That of the strongest bot."`
	Won     bool   `json:"won,omitempty"`
	Unaided bool   `json:"unaided,omitempty" doc:"The person took no hint and no move back."`
}

// Challenge is nil unless the match is over and counts on its holder's ladder.
func (m *Match) Challenge() *Challenge {
	if m.Result == nil {
		return nil
	}
	if c := m.Outcome().AsChallenge(); c != nil && !m.Seats.Named(c.Seat).credited {
		return c
	}
	return nil
}

// AsChallenge is nil unless one person, with no partner, played the bots from the start and to the end.
// A real die rules that out, since its numbers are taken on trust and its result can be taken back.
func (o Outcome) AsChallenge() *Challenge {
	f, c := o.Facts, new(Challenge)
	if f == nil || f.Arranged || f.RealDice || f.BotPlayed != nil || f.Teams != nil || o.Result.Reason == ByAbandonment || o.Result.Reason.byTournament() {
		return nil
	}
	for _, seat := range o.Seats {
		switch sitter := o.Players[seat]; {
		case sitter.Kind == Bot:
			c.Level = max(c.Level, sitter.Level)
		case sitter.Kind == Person && c.Seat == "":
			c.Seat = seat
		default:
			return nil
		}
	}
	if c.Seat == "" {
		return nil
	}
	c.Won, c.Unaided = slices.Contains(o.Result.Winners, c.Seat), o.Unaided(c.Seat)
	return c
}

// Unaided reports whether a seat is known to have taken no hint and no move back.
func (o Outcome) Unaided(seat string) bool {
	return o.Facts != nil && !slices.Contains(o.Facts.Hinted, seat) && !slices.Contains(o.Facts.TookBack, seat)
}
