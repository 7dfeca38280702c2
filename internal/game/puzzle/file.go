package puzzle

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"sync"
)

// Entry is a line of a game's puzzle file.
type Entry interface{ Puzzle() Puzzle }

// File returns the entries of a game's puzzle file.
type File[E Entry] func() []E

// ParseFile parses an embedded file when it is first needed, since most
// commands never show a puzzle.
func ParseFile[E Entry](file string, parse func(line string) (E, error)) File[E] {
	return sync.OnceValue(func() (all []E) {
		for line := range strings.Lines(file) {
			if strings.HasPrefix(line, "#") {
				continue
			}
			entry, err := parse(line)
			if err != nil {
				panic(fmt.Errorf("puzzles.txt: %w", err))
			}
			all = append(all, entry)
		}
		return all
	})
}

// List gives the puzzles in the file's order.
func (f File[E]) List() (list []Puzzle) {
	for _, entry := range f() {
		list = append(list, entry.Puzzle())
	}
	return list
}

// Find returns the entry with an id.
func (f File[E]) Find(id string) (none E, err error) {
	for _, entry := range f() {
		if entry.Puzzle().ID == id {
			return entry, nil
		}
	}
	return none, fmt.Errorf("there is no puzzle %.20q", id)
}

// WriteFile writes a comment line, and then each entry as it prints.
func WriteFile[E fmt.Stringer](path, comment string, entries []E) error {
	text := fmt.Appendln(nil, "#", comment)
	for _, entry := range entries {
		text = fmt.Appendln(text, entry)
	}
	return os.WriteFile(path, text, 0o644)
}

// ID derives a puzzle's id from the text that defines it.
func ID(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }
