// Package board is the move generator that the rules and the bot share: bit
// sets and precomputed rays over one pitch. It trusts its input; checking and
// explaining are the job of package football.
package board

// The numbers that the rules fix.
const (
	MaxSize    = 21 // columns or rows of a pitch
	TeamSize   = 5
	MaxSteps   = 3 // of a run
	MaxBounces = 2 // of a kick
)

// A Kind is the colour of a field.
type Kind uint8

// The kinds of field. Absent is that of None.
const (
	Absent Kind = iota
	Plain
	White
	Violet
	Yellow
	Red
	Blue
)

// A Spot is the place and colour of a cell.
type Spot struct {
	Column, Row int
	Kind        Kind
}

// A Board holds the tables of one pitch. It never changes once built.
type Board struct {
	Spots    []Spot // by cell
	Centre   Cell
	Fields   Set
	Boards   Set
	Goal     [2]Set // each side's own red fields
	Area     [2]Set // each side's own yellow and red fields, where its keeper may go
	Half     [2]Set // each side's own plain fields, for line-ups
	Outfield [2]Set // where each side's outfield pawns may go

	words      int      // how much of a Set this board uses
	neighbours []Set    // by cell
	rays       [][9]Set // by cell and direction, up to and including the first blue or red field
	sights     []Set    // by cell: all its rays together
}

// New builds a board. Cell n is spots[n-1], so spots must be in order of
// column and then row. Each line joins two cells that are next to each other.
func New(spots []Spot, lines [][2]Cell) *Board {
	b := &Board{Spots: append([]Spot{{}}, spots...), words: len(spots)/64 + 1}
	b.markZones()
	b.traceRays(lines)
	return b
}

// Neighbours returns the cells that a line joins to c.
func (b *Board) Neighbours(c Cell) Set { return b.neighbours[c] }

// Distance counts the steps between two cells if every line were there.
func (b *Board) Distance(from, to Cell) int {
	f, t := &b.Spots[from], &b.Spots[to]
	return max(f.Column-t.Column, t.Column-f.Column, f.Row-t.Row, t.Row-f.Row)
}

func (b *Board) markZones() {
	for c, spot := range b.Spots {
		if spot.Kind == White {
			b.Centre = Cell(c)
		}
	}
	halfway := b.Spots[b.Centre].Row
	for c := Cell(1); int(c) < len(b.Spots); c++ {
		spot, owner := b.Spots[c], Home
		if spot.Row > halfway {
			owner = Away
		}
		b.Fields.Add(c)
		switch {
		case spot.Kind == Blue:
			b.Boards.Add(c)
		case spot.Kind == Red:
			b.Goal[owner].Add(c)
			b.Area[owner].Add(c)
		case spot.Kind == Yellow:
			b.Area[owner].Add(c)
		case spot.Kind == Plain && spot.Row != halfway:
			b.Half[owner].Add(c)
		}
	}
	for _, side := range []Side{Home, Away} {
		b.Outfield[side] = b.Fields.Minus(b.Boards).Minus(b.Area[side]).Minus(b.Goal[side.Other()])
	}
}
