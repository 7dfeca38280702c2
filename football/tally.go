package football

import "fmt"

// A Tally is what a [Match] counts beside its position. With the options and
// the position, it is all that must be stored to go on with a match later.
type Tally struct {
	Score       [2]int // by Side
	TurnsPlayed int
	Attacker    Side // the side that kicked last
	AttackTurns int  // the turns of its attack so far; 0 before the kick-off
	TimeUp      bool // [Match.TimeUp] has ended the match
	Round       Round
}

// Tally returns the match's counters.
func (m Match) Tally() Tally {
	return Tally{
		Score: m.score, TurnsPlayed: m.played,
		Attacker: m.attack.side, AttackTurns: m.attack.turns, TimeUp: m.timeUp, Round: m.round,
	}
}

// WithTally returns the match with its counters replaced. It refuses counts
// that are negative or past the limits of the options.
func (m Match) WithTally(t Tally) (Match, error) {
	o := m.options
	most, fewest := max(t.Score[Home], t.Score[Away]), min(t.Score[Home], t.Score[Away])
	wonEarlier := o.Goals > 0 && most > o.Goals && most-fewest > o.Margin
	if min(fewest, t.TurnsPlayed, t.AttackTurns) < 0 || t.Attacker > Away || wonEarlier || !t.Round.possible(o, most+fewest) ||
		o.Turns > 0 && t.TurnsPlayed > 2*o.Turns || o.ShotClock > 0 && t.AttackTurns >= o.ShotClock {
		return m, fmt.Errorf("the tally %+v cannot come about under the options %s", t, o)
	}
	m.score, m.played, m.timeUp, m.round = t.Score, t.TurnsPlayed, t.TimeUp, t.Round
	m.attack = attack{side: t.Attacker, turns: t.AttackTurns}
	return m, nil
}

// An attack is the run of turns of the side that kicked last. It is zero until
// the first kick after a line-up.
type attack struct {
	side  Side
	turns int
}

func (a attack) after(mover Side, m Move) attack {
	_, kicked := m.Kick()
	switch {
	case a.turns > 0 && a.side == mover:
		a.turns++
	case kicked:
		return attack{mover, 1}
	}
	return a
}

// ShotClock returns the side that kicked last and how many more turns it has to
// score in. The clock runs only with [Options.ShotClock], from the first kick
// after a line-up.
func (m Match) ShotClock() (attacker Side, turnsLeft int, running bool) {
	if m.options.ShotClock == 0 || m.attack.turns == 0 {
		return Home, 0, false
	}
	return m.attack.side, m.options.ShotClock - m.attack.turns, true
}
