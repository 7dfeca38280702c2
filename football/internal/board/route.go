package board

import "slices"

// Routes holds the best route from one cell to each that can be reached. A search
// for them may stop at a wanted cell, and goes on to the end if that is None.
type Routes struct {
	from     Cell
	previous [maxCells]Cell
}

// To returns the route to c with both its ends, or nil.
func (r Routes) To(c Cell) []Cell {
	if r.previous[c] == None {
		return nil
	}
	route := append(make([]Cell, 0, MaxSteps+1), c)
	for c != r.from {
		c = r.previous[c]
		route = append(route, c)
	}
	slices.Reverse(route)
	return route
}

// RunRoutes finds the runs over the open cells, field by field, with the
// fewest steps.
func (b *Board) RunRoutes(from, wanted Cell, open Set) Routes {
	step := func(c Cell) Set { return b.neighbours[c].And(open) }
	// Diagonals cost more, so that a pawn goes straight where it could zigzag.
	length := func(from, to Cell) int {
		if f, t := b.Spots[from], b.Spots[to]; f.Column != t.Column && f.Row != t.Row {
			return 3
		}
		return 2
	}
	return b.routes(from, wanted, MaxSteps, step, length)
}

// KickRoutes finds the kicks, bounce by bounce, with the fewest bounces and
// then over the fewest fields.
func (b *Board) KickRoutes(from, wanted Cell, pawns Set, bounces int) Routes {
	leg := func(c Cell) Set {
		if c != from && !b.Boards.Has(c) {
			return Set{}
		}
		return b.Sight(c, pawns)
	}
	return b.routes(from, wanted, bounces+1, leg, b.Distance)
}

// routes searches breadth first, and among routes of equally many legs keeps
// the shortest.
func (b *Board) routes(from, wanted Cell, legs int, leg func(Cell) Set, length func(from, to Cell) int) Routes {
	r := Routes{from: from}
	var lengths [maxCells]uint16
	var frontier, settled Set
	frontier.Add(from)
	for ; legs > 0 && !frontier.Empty() && r.previous[wanted] == None; legs-- {
		settled = settled.Or(frontier)
		var next Set
		for start := range frontier.All() {
			ends := leg(start).Minus(settled)
			for end := range ends.All() {
				if total := lengths[start] + uint16(length(start, end)); !next.Has(end) || total < lengths[end] {
					next.Add(end)
					r.previous[end], lengths[end] = start, total
				}
			}
		}
		frontier = next
	}
	return r
}

// Crossed returns the cells that a ball passes along a route, in order, without
// the first. Each leg must be in sight on an empty pitch.
func (b *Board) Crossed(route []Cell) []Cell {
	var crossed []Cell
	for i := 1; i < len(route); i++ {
		for c := route[i-1]; c != route[i]; {
			ahead := b.rays[c][b.direction(c, route[i])].And(b.neighbours[c])
			c = ahead.First()
			crossed = append(crossed, c)
		}
	}
	return crossed
}
