package board

// Lane finds one route for a kick with at most so many bounces, and returns the
// cells that it crosses, with its end: only a pawn on one of those can block it.
// Searching from both ends takes a few calls of Sight; a flood fill takes some forty.
func (b *Board) Lane(from, to Cell, pawns Set, bounces int) (lane Set, open bool) {
	ahead := b.Sight(from, pawns)
	if ahead.Has(to) {
		return b.cellsAlong(from, to), true
	}
	if bounces == 0 {
		return Set{}, false
	}
	firsts, lasts := ahead.And(b.Boards), b.Sight(to, pawns).And(b.Boards)
	if both := firsts.And(lasts); !both.Empty() {
		return b.cellsAlong(from, both.First(), to), true
	}
	if bounces == 1 {
		return Set{}, false
	}
	for last := range lasts.All() {
		if linked := b.Sight(last, pawns).And(firsts); !linked.Empty() {
			return b.cellsAlong(from, linked.First(), last, to), true
		}
	}
	return Set{}, false
}

// cellsAlong returns the cells along straight legs, without the start.
func (b *Board) cellsAlong(from Cell, ends ...Cell) Set {
	var cells Set
	for _, to := range ends {
		direction := b.direction(from, to)
		cells, from = cells.Or(b.rays[from][direction].Minus(b.rays[to][direction])), to
	}
	return cells
}

// runPath finds one route for a run and returns its cells, or reports false if the
// run is illegal. The side to move must have a pawn on from.
func (b *Board) runPath(s *State, from, to Cell) (cells Set, open bool) {
	free := b.Allowed(s.Turn, s.Teams[s.Turn].Index(from)).Minus(s.Pawns())
	if !free.Has(to) {
		return Set{}, false
	}
	cells.Add(to)
	firsts, lasts := b.neighbours[from].And(free), b.neighbours[to].And(free)
	if firsts.Has(to) {
		return cells, true
	}
	if both := firsts.And(lasts); !both.Empty() {
		cells.Add(both.First())
		return cells, true
	}
	for last := range lasts.All() {
		if linked := b.neighbours[last].And(firsts); !linked.Empty() {
			cells.Add(linked.First())
			cells.Add(last)
			return cells, true
		}
	}
	return Set{}, false
}

// CellsUsed reports whether a turn other than a pass is legal, and returns the cells
// that it uses. It stays legal however the opponent's pawns stand elsewhere.
func (b *Board) CellsUsed(s State, t Turn) (cells Set, legal bool) {
	if t.From != None {
		if t.From == s.Ball || !s.Teams[s.Turn].Has(t.From) {
			return Set{}, false
		}
		if cells, legal = b.runPath(&s, t.From, t.To); !legal {
			return Set{}, false
		}
	}
	if t.Kick == None {
		return cells, legal && !s.MustKick()
	}
	after := s.After(t)
	if t.Kick == s.Ball || b.Boards.Has(t.Kick) || !after.Teams[s.Turn].Has(s.Ball) {
		return Set{}, false
	}
	lane, open := b.Lane(s.Ball, t.Kick, after.Pawns(), MaxBounces)
	return cells.Or(lane), open
}

// Legal reports whether a turn other than a pass is legal.
func (b *Board) Legal(s *State, t Turn) bool {
	_, legal := b.CellsUsed(*s, t)
	return legal
}
