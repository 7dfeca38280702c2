package football

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// A Pitch is a set of coloured fields joined by lines. It comes from
// [BuiltinPitch] or [ParsePitch] and never changes.
type Pitch struct {
	name          string
	columns, rows int
	board         *board.Board
	fields        []Field                                          // by cell
	cells         [board.MaxSize + 1][board.MaxSize + 1]board.Cell // by a Field's column and row
}

// Name returns the name given above the drawing, or "custom". Only a built-in
// drawing keeps a built-in name: an edited "classic" is "custom-classic".
func (p *Pitch) Name() string { return p.name }

// Size returns the extent of the pitch, counting boards and goals.
func (p *Pitch) Size() (columns, rows int) { return p.columns, p.rows }

// Fields returns every field, by column and then by row.
func (p *Pitch) Fields() []Field { return slices.Clone(p.fields[1:]) }

// Kind returns the colour of a field, or [OffPitch].
func (p *Pitch) Kind(f Field) Kind { return Kind(p.board.Spots[p.cell(f)].Kind) }

// Neighbours returns the fields that a line joins to f, by column and then by row.
func (p *Pitch) Neighbours(f Field) []Field { return p.fieldsIn(p.board.Neighbours(p.cell(f))) }

// cell returns board.None for a field that is off the pitch.
func (p *Pitch) cell(f Field) board.Cell { return p.cells[f.column][f.row] }

func (p *Pitch) fieldsIn(set board.Set) []Field { return p.fieldsOf(slices.Collect(set.All())) }

func (p *Pitch) fieldsOf(cells []board.Cell) []Field {
	if len(cells) == 0 {
		return nil
	}
	fields := make([]Field, len(cells))
	for i, c := range cells {
		fields[i] = p.fields[c]
	}
	return fields
}
