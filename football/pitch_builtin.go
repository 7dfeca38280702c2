package football

import (
	_ "embed" // for the drawings
	"sync"
)

var (
	//go:embed pitches/classic.pitch
	classicDrawing string
	//go:embed pitches/lattice.pitch
	latticeDrawing string
	//go:embed pitches/junior.pitch
	juniorDrawing string

	builtins = map[string]func() *Pitch{
		"classic": builtin("classic", classicDrawing),
		"lattice": builtin("lattice", latticeDrawing),
		"junior":  builtin("junior", juniorDrawing),
	}
)

// PitchNames returns the names of the built-in pitches, the default first.
func PitchNames() []string { return []string{"classic", "lattice", "junior"} }

// BuiltinPitch returns the built-in pitch of that name, always as the same pointer.
func BuiltinPitch(name string) (*Pitch, bool) {
	pitch, ok := builtins[tidy(name)]
	if !ok {
		return nil, false
	}
	return pitch(), true
}

// builtin puts off building a pitch's tables until somebody wants it.
func builtin(name, text string) func() *Pitch {
	return sync.OnceValue(func() *Pitch {
		pitch, err := parsePitch(text)
		if err != nil {
			panic("football: built-in pitch " + name + ": " + err.Error())
		}
		pitch.name = name
		return pitch
	})
}
