package football

import (
	"cmp"
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// ParsePitch reads a drawing. Fields stand on every second row and column: o is
// plain, and W, V, Y, R and B are white, violet, yellow, red and blue. Between
// them, - | / \ are lines, and X is both diagonals. Rows that start with # are
// comments, and "name: ..." may stand above the drawing. UTF-16, a byte order
// mark, any line ends, letter case, indentation, trailing spaces, and blank rows
// or words around the drawing are forgiven.
//
// A pitch has at most 21 x 21 fields, one centre, and for each side a goal and
// room for a line-up. The error is a [*PitchError].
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

// CheckPitch returns up to 20 faults of a drawing, where [ParsePitch] gives the
// first. It also reports a goal that cannot be reached, which ParsePitch
// accepts. If the marks make fields joined by lines, even ones
// that cannot be played on, clean is the drawing as [Pitch.String] writes it.
func CheckPitch(drawing string) (clean string, faults []*PitchError) {
	d := scanDrawing(drawing)
	p := d.build()
	if p == nil {
		return "", d.faults
	}
	d.checkLayout(p)
	if len(d.faults) == 0 {
		d.checkReach(p)
	}
	return p.String(), d.faults
}

func parsePitch(text string) (*Pitch, error) {
	d := scanDrawing(text)
	p := d.build()
	if p != nil {
		d.checkLayout(p)
	}
	if len(d.faults) > 0 {
		return nil, d.faults[0]
	}
	return p, nil
}

// lineReach gives the step from a line's mark to either of its ends.
var lineReach = map[rune][]struct{ x, y int }{
	'-': {{1, 0}}, '|': {{0, 1}}, '\\': {{1, 1}}, '/': {{1, -1}}, 'X': {{1, 1}, {1, -1}},
}

// build returns nil if the marks make no grid. Otherwise cell n is d.fields[n-1].
func (d *drawing) build() *Pitch {
	if len(d.faults) > 0 {
		return nil
	}
	grid := d.grid()
	if grid == nil {
		return nil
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
				d.fault("line-to-nowhere", m)
				break
			}
			lines = append(lines, [2]board.Cell{p.cell(from), p.cell(to)})
		}
	}
	if len(d.faults) > 0 {
		return nil
	}
	p.board = board.New(spots, lines)
	return p
}

// grid names the field at each place in the text. It stops at a fault, since many would follow from it.
func (d *drawing) grid() map[[2]int]Field {
	// The majority decides between odd and even columns, so that a misaligned first row gets the fault.
	var inStep [2]int
	for _, m := range d.fields {
		inStep[m.x%2]++
	}
	top, bottom := d.fields[0].y, d.fields[len(d.fields)-1].y
	for _, m := range d.fields {
		if inStep[m.x%2] < inStep[1-m.x%2] || inStep[0] == inStep[1] && m.x%2 == 1 || (m.y-top)%2 != 0 {
			d.fault("out-of-step", m)
			return nil
		}
	}
	left := slices.MinFunc(d.fields, func(a, b mark) int { return a.x - b.x }).x
	if at := slices.IndexFunc(d.fields, func(m mark) bool { return max(m.x-left, m.y-top)/2 >= board.MaxSize }); at >= 0 {
		d.fault("too-big", d.fields[at])
		return nil
	}
	grid := make(map[[2]int]Field)
	for _, m := range d.fields {
		grid[[2]int{m.x, m.y}] = fieldAt((m.x-left)/2, (bottom-m.y)/2)
	}
	return grid
}
