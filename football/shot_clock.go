package football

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
