package football

import (
	"embed"
	"sync"
)

//go:embed pitches/*.pitch
var builtinDrawings embed.FS

var builtins = map[string]func() *Pitch{"classic": builtin("classic"), "lattice": builtin("lattice"), "junior": builtin("junior")}

// PitchNames returns the names of the built-in pitches, the default first.
func PitchNames() []string { return []string{"classic", "lattice", "junior"} }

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
