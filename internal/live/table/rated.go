package table

import (
	"slices"

	"github.com/playfield/playfield/internal/live/matchlog"
	"github.com/playfield/playfield/internal/play/match"
)

// ratedResult returns nil unless a match is over and counts.
func ratedResult(m *match.Match) *matchlog.RatedResult {
	facts := m.Facts()
	if facts == nil || !facts.Rated {
		return nil
	}
	result := &matchlog.RatedResult{Game: m.Setup.Game}
	for side, s := range m.Seats {
		if facts.Teams != nil {
			side = slices.IndexFunc(facts.Teams, func(team []string) bool { return slices.Contains(team, s.ID) })
		}
		result.Seats = append(result.Seats, matchlog.Placing{Seat: s.ID, Player: s.Holder, Level: s.Level, Side: side, Place: facts.Places[s.ID]})
	}
	return result
}
