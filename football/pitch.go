package football

import (
	"embed"
	"slices"
	"sync"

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

//go:embed pitches/*.pitch
var builtinDrawings embed.FS

var builtins = map[string]func() *Pitch{
	"classic": builtin("classic"), "lattice": builtin("lattice"), "junior": builtin("junior"), "diamond": builtin("diamond"),
}

// PitchNames returns the names of the built-in pitches, the default first.
func PitchNames() []string { return []string{"classic", "lattice", "junior", "diamond"} }

// BuiltinPitch returns the built-in pitch of that name, always as the same pointer.
func BuiltinPitch(name string) (*Pitch, bool) {
	pitch, ok := builtins[normalise(name)]
	if !ok {
		return nil, false
	}
	return pitch(), true
}

// builtin builds a pitch's tables on first use.
func builtin(name string) func() *Pitch {
	return sync.OnceValue(func() *Pitch {
		text, _ := builtinDrawings.ReadFile("pitches/" + name + ".pitch") // A missing file fails to parse.
		pitch, err := parsePitch(string(text))
		if err != nil {
			panic("football: built-in pitch " + name + ": " + err.Error())
		}
		pitch.name = name
		return pitch
	})
}

// A Kind is the colour of a field, which decides what may happen on it.
type Kind uint8

// The kinds of field.
const (
	OffPitch = Kind(board.Absent) // not a field of this pitch
	Plain    = Kind(board.Plain)
	White    = Kind(board.White)  // the centre
	Violet   = Kind(board.Violet) // the halfway line and the centre circle
	Yellow   = Kind(board.Yellow) // a penalty area
	Red      = Kind(board.Red)    // a goal
	Blue     = Kind(board.Blue)   // the boards
)

var kindNames = [...]string{
	OffPitch: "off-pitch", Plain: "plain", White: "white", Violet: "violet",
	Yellow: "yellow", Red: "red", Blue: "blue",
}

// String returns "plain", "white", "violet", "yellow", "red", "blue" or "off-pitch".
func (k Kind) String() string {
	if int(k) >= len(kindNames) {
		k = OffPitch
	}
	return kindNames[k]
}
