package football

import "fmt"

// A Tally is what a [Match] counts beside its position. With the options and
// the position, it is all that must be stored to go on with a match later.
type Tally struct {
	Score       [2]int // by Side
	TurnsPlayed int
	Attacker    Side // the side that kicked last
	AttackTurns int  // the turns that it has had since; 0 before the kick-off
}

// Tally returns the match's counters.
func (m Match) Tally() Tally {
	return Tally{Score: m.score, TurnsPlayed: m.played, Attacker: m.attack.side, AttackTurns: m.attack.turns}
}

// WithTally returns the match with its counters replaced. It refuses counts
// that are negative or past the limits of the options.
func (m Match) WithTally(t Tally) (Match, error) {
	o := m.options
	if min(t.Score[Home], t.Score[Away], t.TurnsPlayed, t.AttackTurns) < 0 || t.Attacker > Away ||
		o.Turns > 0 && t.TurnsPlayed > 2*o.Turns || o.ShotClock > 0 && t.AttackTurns >= o.ShotClock {
		return m, fmt.Errorf("the tally %+v cannot come about under the options %s", t, o)
	}
	m.score, m.played, m.attack = t.Score, t.TurnsPlayed, attack{side: t.Attacker, turns: t.AttackTurns}
	return m, nil
}
