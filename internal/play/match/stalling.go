package match

import (
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
)

// A tournament's match over days has no time for a turn. So that a leader cannot wait for the bell,
// a side that has had the turn for more than three quarters of the match loses on time when it rings.

// seatsAt adds the time since the last event to the seat in turn, in such a match.
func (m *Match) seatsAt(now time.Time) Seats {
	if m.Setup.Tournament == nil || m.Setup.Pace != PaceDays || m.Status() != StatusPlaying {
		return m.Seats
	}
	seats := slices.Clone(m.Seats)
	seats.Named(m.Standing.Turn).inTurn += max(0, now.Sub(m.UpdatedAt))
	return seats
}

// staller returns the next seat that loses for its side's time, or "". A side that never came is absent instead.
func (r Referee) staller(state game.State) string {
	seats, left := r.seatsAt(r.Now), r.contenders(state.Sides())
	var total time.Duration
	for _, s := range seats {
		total += s.inTurn
	}
	for _, side := range state.Sides() {
		var taken time.Duration
		var came, unfinished bool
		for _, id := range side {
			taken += seats.Named(id).inTurn
			came, unfinished = came || seats.Named(id).arrived, unfinished || !slices.Contains(state.Placed(), id)
		}
		if playing := r.contenders([][]string{side}); came && unfinished && taken > total/4*3 && len(playing) > 0 && len(left) > 1 {
			return playing[0][0]
		}
	}
	return ""
}
