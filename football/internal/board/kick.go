package board

// Kicks returns where a ball can stop after at most so many bounces.
// The kicker must be among the pawns: it blocks a ball that comes back.
func (b *Board) Kicks(from Cell, pawns Set, bounces int) Set {
	var reached Set
	b.addSight(&reached, from, &pawns)
	b.bounce(&reached, &pawns, bounces)
	reached.Remove(from)
	return reached
}

// Scoring returns every cell from which the side's kick could score. A kick's
// route works both ways, so one flood fill from the open goal finds them all.
func (b *Board) Scoring(side Side, pawns Set, bounces int) Set {
	var reached Set
	open := b.OpenGoal(side.Other(), pawns)
	for c := range open.All() {
		b.addSight(&reached, c, &pawns)
	}
	b.bounce(&reached, &pawns, bounces)
	return reached
}

// OpenGoal returns the red fields of the side that its keeper does not cover.
func (b *Board) OpenGoal(side Side, pawns Set) Set { return b.Goal[side].Minus(pawns) }

// Conceder reports whether the ball lies in a goal, and whose.
func (b *Board) Conceder(s *State) (Side, bool) {
	for side := range Side(2) {
		if b.Goal[side].Has(s.Ball) && s.Teams[side][Keeper] != s.Ball {
			return side, true
		}
	}
	return Home, false
}

// bounce continues the flood fill from each blue field that it has reached, and
// then drops the blue fields, where no ball rests.
func (b *Board) bounce(reached, pawns *Set, bounces int) {
	words := min(b.words, len(reached))
	var expanded Set
	for range bounces {
		known := *reached
		for i := range words {
			for fresh := known[i] & b.Boards[i] &^ expanded[i]; fresh != 0; fresh &= fresh - 1 {
				b.addSight(reached, lowest(i, fresh), pawns)
			}
		}
		expanded = known
	}
	for i := range words {
		reached[i] &^= b.Boards[i]
	}
}
