package board

import "cmp"

// direction numbers the way from one cell towards another, 0 to 8.
func (b *Board) direction(from, to Cell) int {
	f, t := &b.Spots[from], &b.Spots[to]
	return 3*cmp.Compare(t.Column, f.Column) + cmp.Compare(t.Row, f.Row) + 4
}

func (b *Board) traceRays(lines [][2]Cell) {
	n := len(b.Spots)
	b.neighbours, b.rays, b.sights = make([]Set, n), make([][9]Set, n), make([]Set, n)
	next := make([][9]Cell, n)
	for _, line := range lines {
		for end, from := range line {
			to := line[1-end]
			next[from][b.direction(from, to)] = to
			b.neighbours[from].Add(to)
		}
	}
	for from := range next {
		for direction, c := range next[from] {
			for ; c != None; c = next[c][direction] {
				b.rays[from][direction].Add(c)
				b.sights[from].Add(c)
				if kind := b.Spots[c].Kind; kind == Blue || kind == Red {
					break
				}
			}
		}
	}
}

// Sight returns where a ball from the cell gets to without a bounce,
// blue fields included.
func (b *Board) Sight(from Cell, pawns Set) Set {
	var seen Set
	b.addSight(&seen, from, &pawns)
	return seen
}

// addSight starts from the view over an empty pitch and takes away the shadow
// of each pawn in it, which is that pawn's own ray in the same direction.
// It takes pointers and works word by word because it is the innermost loop.
func (b *Board) addSight(seen *Set, from Cell, pawns *Set) {
	sight := b.sights[from]
	words := min(b.words, len(sight)) // removes the bounds checks
	for i := range words {
		for blockers := sight[i] & pawns[i]; blockers != 0; blockers &= blockers - 1 {
			pawn := lowest(i, blockers)
			shadow := &b.rays[pawn][b.direction(from, pawn)]
			for j := range words {
				sight[j] &^= shadow[j]
			}
		}
	}
	for i := range words {
		seen[i] |= sight[i]
	}
}
