package football

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// ParsePitch reads a drawing. Fields stand on every second row and column: o is
// plain, and W, V, Y, R and B are white, violet, yellow, red and blue. Between
// them, - | / \ are lines, and X is both diagonals. Rows that start with # are
// comments, and "name: ..." may stand above the drawing. A byte order mark,
// CRLF, indentation, trailing spaces and blank rows around it are forgiven.
//
// A pitch has at most 21 x 21 fields, one centre, and for each side a goal and
// room for a line-up. An error names the fault and, where it has a place, its
// row and column in the text.
func ParsePitch(drawing string) (*Pitch, error) {
	p, err := parsePitch(drawing)
	if err != nil {
		return nil, err
	}
	// Options refer to a pitch by name, so a built-in name must mean one drawing.
	if builtin, ok := BuiltinPitch(p.name); ok {
		if builtin.draw() == p.draw() {
			return builtin, nil
		}
		p.name = "custom-" + builtin.name
	}
	return p, nil
}

func parsePitch(text string) (*Pitch, error) {
	d, err := scanDrawing(text)
	if err != nil {
		return nil, err
	}
	grid, err := d.grid()
	if err != nil {
		return nil, err
	}
	if err := d.checkCentre(); err != nil {
		return nil, err
	}

	p := &Pitch{name: d.name, fields: []Field{{}}}
	slices.SortFunc(d.fields, func(a, b mark) int { return cmp.Or(a.x-b.x, b.y-a.y) })
	spots := make([]board.Spot, len(d.fields))
	for i, m := range d.fields {
		f := grid[[2]int{m.x, m.y}]
		spots[i] = board.Spot{Column: f.Column(), Row: f.Row(), Kind: board.Kind(m.kind())}
		p.fields = append(p.fields, f)
		p.cells[f.column][f.row] = board.Cell(i + 1)
		p.columns, p.rows = max(p.columns, f.Column()+1), max(p.rows, f.Row()+1)
	}
	var lines [][2]board.Cell
	for _, m := range d.lines {
		for _, reach := range lineReach[m.symbol] {
			from, to := grid[[2]int{m.x - reach.x, m.y - reach.y}], grid[[2]int{m.x + reach.x, m.y + reach.y}]
			if from.IsZero() || to.IsZero() {
				return nil, m.fault("the line %c leads nowhere: it needs a field at each end", m.symbol)
			}
			lines = append(lines, [2]board.Cell{p.cell(from), p.cell(to)})
		}
	}
	p.board = board.New(spots, lines)
	if err := p.checkRoom(); err != nil {
		return nil, err
	}
	return p, nil
}

// lineReach gives the step from a line's mark to either of its ends.
var lineReach = map[rune][]struct{ x, y int }{
	'-': {{1, 0}}, '|': {{0, 1}}, '\\': {{1, 1}}, '/': {{1, -1}}, 'X': {{1, 1}, {1, -1}},
}

// grid names the field at each place in the text.
func (d drawing) grid() (map[[2]int]Field, error) {
	first, bottom := d.fields[0], d.fields[len(d.fields)-1].y
	left := slices.MinFunc(d.fields, func(a, b mark) int { return a.x - b.x }).x
	grid := make(map[[2]int]Field)
	for _, m := range d.fields {
		if (m.x-first.x)%2 != 0 || (m.y-first.y)%2 != 0 {
			return nil, m.fault("the field %c is out of step: fields stand on every second row and column", m.symbol)
		}
		if (m.x-left)/2 >= board.MaxSize || (m.y-first.y)/2 >= board.MaxSize {
			return nil, m.fault("the pitch is over 21 x 21 fields")
		}
		grid[[2]int{m.x, m.y}] = fieldAt((m.x-left)/2, (bottom-m.y)/2)
	}
	return grid, nil
}

// checkCentre makes sure that the centre divides the pitch between the sides.
func (d drawing) checkCentre() error {
	centre := slices.IndexFunc(d.fields, func(m mark) bool { return m.kind() == White })
	if centre < 0 {
		return errors.New("the pitch has no centre: mark one field W")
	}
	for i, m := range d.fields {
		switch kind := m.kind(); {
		case kind == White && i != centre:
			return m.fault("a second centre: only one field is W")
		case (kind == Yellow || kind == Red) && m.y == d.fields[centre].y:
			return m.fault("a %s field in the centre's row belongs to neither side", kind)
		}
	}
	return nil
}

func (p *Pitch) checkRoom() error {
	for side, where := range [...]string{Home: "below", Away: "above"} {
		if p.board.Goal[side].Empty() {
			return fmt.Errorf("%s has no goal: mark a field R %s the centre", Side(side), where)
		}
		if room := p.board.Half[side].Len(); room < board.TeamSize-1 {
			return fmt.Errorf("%s has too little room for a line-up: %d plain fields %s the centre, and it needs %d",
				Side(side), room, where, board.TeamSize-1)
		}
	}
	return nil
}
