package football

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/playfield/playfield/football/internal/board"
)

// A Field is a place named as in chess, from a1 at the bottom left to u21.
// It belongs to no particular pitch. The zero Field stands for no field.
type Field struct {
	column, row uint8 // from 1, which leaves the zero value free
}

func fieldAt(column, row int) Field { return Field{uint8(column + 1), uint8(row + 1)} }

// ParseField reads a name such as "f8".
func ParseField(text string) (Field, error) {
	if name := normalise(text); len(name) >= 2 && name[1] >= '1' && name[1] <= '9' {
		column := int(name[0]) - 'a'
		row, err := strconv.Atoi(name[1:])
		if err == nil && column >= 0 && column < board.MaxSize && row <= board.MaxSize {
			return fieldAt(column, row-1), nil
		}
	}
	return Field{}, fmt.Errorf("%.40q is not a field: want a name from a1 to u21", text)
}

// Column counts from the left: 0 for column a, and -1 for the zero Field.
func (f Field) Column() int { return int(f.column) - 1 }

// Row counts from the bottom: 0 for row 1, and -1 for the zero Field.
func (f Field) Row() int { return int(f.row) - 1 }

// IsZero reports whether f stands for no field.
func (f Field) IsZero() bool { return f == Field{} }

// String returns the field's name, or "" for the zero Field.
func (f Field) String() string { return fieldNames[f.column][f.row] }

// fieldNames is precomputed to avoid dozens of small allocations for each move.
var fieldNames = func() (names [board.MaxSize + 1][board.MaxSize + 1]string) {
	for column := range board.MaxSize {
		for row := range board.MaxSize {
			names[column+1][row+1] = string(rune('a'+column)) + strconv.Itoa(row+1)
		}
	}
	return names
}()

func compareFields(f, g Field) int {
	return cmp.Or(cmp.Compare(f.column, g.column), cmp.Compare(f.row, g.row))
}

func parseFields(text, separator string) ([]Field, error) {
	var fields []Field
	for name := range strings.SplitSeq(text, separator) {
		f, err := ParseField(name)
		if err != nil {
			return nil, err
		}
		fields = append(fields, f)
	}
	return fields, nil
}

func joinFields(fields []Field, separator string) string {
	names := make([]string, 0, 8) // A constant size keeps the usual few off the heap.
	for _, f := range fields {
		names = append(names, f.String())
	}
	return strings.Join(names, separator)
}
