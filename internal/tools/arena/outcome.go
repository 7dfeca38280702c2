package arena

import "time"

// These stand for the winner of a match that has none.
const (
	drawn      = -1
	unfinished = -2
)

// outcome is what the report needs of one match.
type outcome struct {
	seating seating
	// winner and first, the first to move, are indices of sides.
	winner, first int
	// moves leaves out line-ups.
	moves int
	// kickOffs led to goals, of which kickerGoals went to the side that had kicked off.
	kickOffs, goals, kickerGoals int
	// thinking is by player.
	thinking []thinking
	// fingerprint is the same for matches with the same seating and moves.
	fingerprint uint64
	forfeit     *Forfeit
}

// Forfeit is a match that a player lost by a fault.
type Forfeit struct {
	// Match counts from 1, as the names of records do.
	Match  int    `json:"match"`
	Player string `json:"player"`
	Cause  string `json:"cause"`
}

// thinking sums the time that a player took over moves and line-ups.
type thinking struct {
	moves          int
	total, longest time.Duration
}

func (t *thinking) add(other thinking) {
	t.moves += other.moves
	t.total += other.total
	t.longest = max(t.longest, other.longest)
}

// points is a player's part of a finished match. The sides share a draw.
func (o outcome) points(player int) float64 {
	switch {
	case o.winner == drawn:
		return float64(o.seating.held(player)) / float64(len(o.seating))
	case o.wonBy(player):
		return 1
	}
	return 0
}

func (o outcome) wonBy(player int) bool { return o.winner >= 0 && o.seating[o.winner] == player }

// decidedFor reports whether the match counts towards a player's figures.
func (o outcome) decidedFor(player int) bool {
	return o.winner != unfinished && o.seating.held(player) > 0
}
