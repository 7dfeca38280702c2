package football

import (
	"bytes"
	"slices"
	"strings"
)

// String returns the name and a drawing that [ParsePitch] reads back as the same pitch.
func (p *Pitch) String() string { return "name: " + p.name + "\n" + p.draw() }

func (p *Pitch) draw() string {
	canvas := make([][]byte, 2*p.rows-1)
	for y := range canvas {
		canvas[y] = bytes.Repeat([]byte{' '}, 2*p.columns-1)
	}
	for _, f := range p.fields[1:] {
		canvas[2*f.Row()][2*f.Column()] = fieldMarks[p.Kind(f)-Plain]
		for _, g := range p.Neighbours(f) {
			if compareFields(f, g) < 0 {
				between := &canvas[f.Row()+g.Row()][f.Column()+g.Column()]
				*between = lineMark(f, g, *between)
			}
		}
	}
	var text strings.Builder
	for _, line := range slices.Backward(canvas) {
		text.Write(bytes.TrimRight(line, " "))
		text.WriteByte('\n')
	}
	return text.String()
}

// lineMark draws the line from f to a later field g, over what is drawn already.
func lineMark(f, g Field, drawn byte) byte {
	switch {
	case drawn != ' ':
		return 'X'
	case f.row == g.row:
		return '-'
	case f.column == g.column:
		return '|'
	case f.row < g.row:
		return '/'
	}
	return '\\'
}
