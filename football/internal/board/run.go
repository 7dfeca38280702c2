package board

// Allowed returns the cells that a side's pawn, given by its index, may enter.
func (b *Board) Allowed(side Side, pawn int) Set {
	if pawn == Keeper {
		return b.Area[side]
	}
	return b.Outfield[side]
}

// Runs returns where a pawn gets to from a cell over the open cells.
// Its own cell must not be open.
func (b *Board) Runs(from Cell, open Set) Set {
	words := min(b.words, len(open))
	var reached, expanded Set
	for i := range words {
		reached[i] = b.neighbours[from][i] & open[i]
	}
	for range MaxSteps - 1 {
		known := reached
		for i := range words {
			for fresh := known[i] &^ expanded[i]; fresh != 0; fresh &= fresh - 1 {
				neighbours := &b.neighbours[lowest(i, fresh)]
				for j := range words {
					reached[j] |= neighbours[j] & open[j]
				}
			}
		}
		expanded = known
	}
	return reached
}

// PawnRuns returns where a side's pawn, given by its index, can run to.
func (b *Board) PawnRuns(s *State, side Side, pawn int, pawns Set) Set {
	return b.Runs(s.Teams[side][pawn], b.Allowed(side, pawn).Minus(pawns))
}
