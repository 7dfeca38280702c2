package study

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

// The clean form of an edited record reads as the same match.
func FuzzEditedRecord(f *testing.F) {
	paths, _ := filepath.Glob("../../tests/promises/testdata/stored/v3/*.txt")
	check.Equal(f, "there are records", len(paths) > 0, true)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		check.NoError(f, err)
		f.Add(string(text))
	}
	f.Add("\uFEFF[Game \"aeroplane\"]\r\n[Options \"first=blue,rebound=fly\"]\r\n\r\n1. 6:b-0 {good}\n2. 3:0-3 ; \x01\n1-0")
	f.Fuzz(func(t *testing.T, text string) {
		first, err := ReadReplay(strings.NewReader(text))
		if err != nil {
			return
		}
		again, err := ReadReplay(strings.NewReader(first.Text))
		check.NoError(t, err)
		course := func(r Replay) []any {
			all := []any{r.Start.Position, r.Start.Options, r.Result.Tag()}
			for _, move := range r.Moves {
				all = append(all, move.Move, move.Position)
			}
			return all
		}
		check.Equal(t, "the match", course(again), course(first))
	})
}
