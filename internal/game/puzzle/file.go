package puzzle

import (
	"fmt"
	"strings"
	"sync"
)

// Entries gives the lines of an embedded file. They are read when first needed,
// since most commands never show a puzzle.
func Entries[Entry any](file string, parse func(line string) (Entry, error)) func() []Entry {
	return sync.OnceValue(func() (all []Entry) {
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
