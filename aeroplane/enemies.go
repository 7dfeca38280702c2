package aeroplane

// enemies returns the seats that play against the mover.
func (p *Position) enemies() seatSet { return p.options.seats() &^ p.options.side(p.turn) }

// enemiesOn returns the enemy planes on the field that the mover calls step.
func (p *Position) enemiesOn(step Step) planeSet {
	var found planeSet
	enemies := p.enemies()
	for s := range Seat(seatCount) {
		if theirs, shared := step.seenBy(s, p.turn); shared && enemies.has(s) {
			found |= p.planesOn(s, theirs)
		}
	}
	return found
}

// enemiesUnderFlight returns the planes that the mover's shortcut would cross,
// if the options make that matter.
func (p *Position) enemiesUnderFlight() planeSet {
	if p.options.crossing != on || p.options.Teams() {
		return 0
	}
	return p.planesOn(p.turn.opposite(), crossedStep)
}

// enemySquadrons returns the mover's steps that hold an enemy squadron (rule 8).
// Two enemies on one field are always of one side, or one would have gone.
func (p *Position) enemySquadrons() stepSet {
	var once, twice stepSet
	enemies := p.enemies()
	for s := range Seat(seatCount) {
		if !enemies.has(s) {
			continue
		}
		for _, theirs := range &p.planes[s] {
			if step, shared := theirs.seenBy(p.turn, s); shared {
				twice |= once & step.set()
				once |= step.set()
			}
		}
	}
	return twice
}
