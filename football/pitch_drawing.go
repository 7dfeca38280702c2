package football

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	fieldMarks = "oWVYRB" // in the order of the kinds, from Plain
	lineMarks  = `-|/\X`

	maxDrawingBytes = 64 << 10
	maxNameLength   = 40
)

// A mark is one character of a drawing, with its place in the text.
type mark struct {
	symbol rune
	x, y   int // y counts downwards, and skips comments
	row    int // as an editor shows it
}

func (m mark) kind() Kind { return Kind(strings.IndexRune(fieldMarks, m.symbol) + 1) }

func (m mark) fault(format string, args ...any) error {
	return fmt.Errorf("row %d, column %d of the drawing: %s", m.row, m.x+1, fmt.Sprintf(format, args...))
}

// A drawing is the text of a pitch split into marks, in reading order.
type drawing struct {
	name          string
	fields, lines []mark
}

func scanDrawing(text string) (drawing, error) {
	if len(text) > maxDrawingBytes {
		return drawing{}, fmt.Errorf("the drawing is over %d KiB: a pitch is at most 21 x 21 fields", maxDrawingBytes>>10)
	}
	d, y := drawing{name: "custom"}, 0
	for i, line := range strings.Split(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		trimmed := strings.TrimSpace(line)
		if strings.HasPrefix(trimmed, "#") {
			continue
		}
		if name, ok := strings.CutPrefix(trimmed, "name:"); ok && len(d.fields) == 0 {
			if d.name = strings.TrimSpace(name); !validName(d.name) {
				return drawing{}, mark{row: i + 1}.fault("a name has 1 to %d printable characters and no comma", maxNameLength)
			}
			continue
		}
		for x, symbol := range []rune(strings.TrimRightFunc(line, unicode.IsSpace)) {
			switch m := (mark{symbol, x, y, i + 1}); {
			case m.kind() != OffPitch:
				d.fields = append(d.fields, m)
			case strings.ContainsRune(lineMarks, symbol):
				d.lines = append(d.lines, m)
			case symbol != ' ':
				return drawing{}, m.fault("unknown mark %q: fields are %s and lines are %s", symbol, fieldMarks, lineMarks)
			}
		}
		y++
	}
	if len(d.fields) == 0 {
		return drawing{}, errors.New("the drawing has no fields")
	}
	return d, nil
}

// validName keeps out what would break a list of options or a terminal.
func validName(name string) bool {
	unfit := func(r rune) bool { return r == ',' || r == utf8.RuneError || !unicode.IsGraphic(r) }
	return name != "" && utf8.RuneCountInString(name) <= maxNameLength && !strings.ContainsFunc(name, unfit)
}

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
