package football

import (
	"regexp"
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
	maxFaults       = 20
	tabStop         = 8
)

// A mark is one character of a drawing, with its place.
type mark struct {
	symbol      rune
	x, y        int // in the drawing: y counts downwards, and skips comments
	row, column int // as an editor shows them
}

func (m mark) kind() Kind { return Kind(strings.IndexRune(fieldMarks, m.symbol) + 1) }

// A drawing is the text of a pitch split into marks, in reading order, and what is wrong with it.
type drawing struct {
	name          string
	fields, lines []mark
	faults        []*PitchError
}

func (d *drawing) fault(reason string, at mark) { d.faultAt(at, PitchError{Reason: reason}) }

func (d *drawing) faultAt(at mark, fault PitchError) {
	fault.Row, fault.Column, fault.Mark = at.row, at.column, at.symbol
	if len(d.faults) < maxFaults {
		d.faults = append(d.faults, &fault)
	}
}

type textRow struct {
	number int
	text   string
}

var colon = regexp.MustCompile("[:：]")

func scanDrawing(text string) *drawing {
	d := &drawing{name: "custom"}
	if len(text) > maxDrawingBytes {
		d.fault("text-too-long", mark{})
		return d
	}
	var rows []textRow
	for i, row := range rowsOf(text) {
		trimmed := strings.TrimSpace(row)
		if parts := colon.Split(trimmed, 2); len(parts) == 2 && normalise(parts[0]) == "name" {
			if d.name = strings.TrimSpace(parts[1]); !validName(d.name) {
				d.fault("bad-name", mark{row: i + 1, column: 1})
			}
		} else if !strings.HasPrefix(trimmed, "#") {
			rows = append(rows, textRow{i + 1, strings.TrimRightFunc(row, unicode.IsSpace)})
		}
	}
	for y, row := range drawnRows(rows) {
		d.scanRow(y, row)
	}
	if len(d.fields)+len(d.faults) == 0 {
		d.fault("no-fields", mark{})
	}
	return d
}

// drawnRows leaves out what stands around the drawing. A blank row within it
// means fields without lines between them, unless it is next to a row of lines.
func drawnRows(rows []textRow) (drawn []textRow) {
	rows = rows[max(0, slices.IndexFunc(rows, func(row textRow) bool { return isDrawn(row.text) })):]
	for len(rows) > 0 && !isDrawn(rows[len(rows)-1].text) {
		rows = rows[:len(rows)-1]
	}
	blanks, afterLines := 0, false
	for _, row := range rows {
		if row.text == "" {
			blanks++
			continue
		}
		if !afterLines && !onlyLines(row.text) {
			drawn = append(drawn, make([]textRow, blanks)...)
		}
		drawn, blanks, afterLines = append(drawn, row), 0, onlyLines(row.text)
	}
	return drawn
}

func (d *drawing) scanRow(y int, row textRow) {
	x := 0
	for i, typed := range []rune(row.text) {
		switch m := (mark{symbolOf(typed), x, y, row.number, i + 1}); {
		case unicode.Is(unicode.Cf, typed):
			continue
		case typed == '\t':
			x += tabStop - 1 - x%tabStop
		case m.kind() != OffPitch:
			d.fields = append(d.fields, m)
		case isMark(m.symbol):
			d.lines = append(d.lines, m)
		case m.symbol != ' ':
			m.symbol = typed
			d.fault("unknown-mark", m)
		}
		x++
	}
}

// validName keeps out what would break a list of options or a terminal.
func validName(name string) bool {
	unfit := func(r rune) bool { return r == ',' || r == utf8.RuneError || !unicode.IsGraphic(r) }
	return name != "" && utf8.RuneCountInString(name) <= maxNameLength && !strings.ContainsFunc(name, unfit)
}
