package aeroplane

// enemiesOn returns the enemy planes on the field that the mover calls step.
func (p Position) enemiesOn(step Step) planeSet {
	var found planeSet
	for place := nextPlace; place <= previousPlace; place++ {
		s := p.seatAt(place)
		if theirs, shared := step.seenBy(s, p.turn); shared && !p.options.side(p.turn).has(s) {
			found |= p.planesOn(s, theirs)
		}
	}
	return found
}

// enemiesUnderFlight returns the planes that the mover's shortcut would cross,
// if the options make that matter.
func (p Position) enemiesUnderFlight() planeSet {
	if !p.options.has(crossingOn) || p.options.Teams() {
		return 0
	}
	return p.planesOn(p.turn.opposite(), crossedStep)
}

// moverSteps gives, for a plane's place and step, the mover's step for the same
// field, or nothing if the mover never comes there.
var moverSteps = func() (table [seatCount][stepIndexes]stepSet) {
	for owner := range Seat(seatCount) {
		for step := Start; step < Finish; step++ {
			if seen, shared := step.seenBy(Blue, owner); shared {
				table[owner][step.index()] = seen.set()
			}
		}
	}
	return table
}()

// enemySteps returns the mover's steps that hold an enemy, and those that hold
// an enemy squadron (rule 8). Two enemies on one field are always of one side,
// or one would have gone.
func (p Position) enemySteps() (held, squadrons stepSet) {
	next, nextPairs := p.board.fleet(nextPlace).lookUp(&moverSteps[nextPlace])
	previous, previousPairs := p.board.fleet(previousPlace).lookUp(&moverSteps[previousPlace])
	held, squadrons = next|previous, nextPairs|previousPairs|next&previous
	if p.options.Teams() {
		return held, squadrons
	}
	opposite, oppositePairs := p.board.fleet(oppositePlace).lookUp(&moverSteps[oppositePlace])
	return held | opposite, squadrons | oppositePairs | held&opposite
}

// lookUp looks up a fleet's steps, and returns what it finds at all and what
// it finds twice. Equal steps are neighbours, since a fleet is sorted.
func (f fourSteps) lookUp(table *[stepIndexes]stepSet) (once, twice stepSet) {
	a, b, c, d := table[f&63], table[f>>8&63], table[f>>16&63], table[f>>24&63]
	return a | b | c | d, a&b | b&c | c&d
}

func (p Position) enemySquadrons() stepSet {
	_, squadrons := p.enemySteps()
	return squadrons
}
