package puzzle

import (
	"strconv"
	"testing"
	"time"
)

func TestEveryPuzzleHasItsDayBeforeAnyComesAgain(t *testing.T) {
	for _, count := range []int{1, 100, 211, 240} {
		puzzles := make([]Puzzle, count)
		for i := range puzzles {
			puzzles[i].ID = strconv.Itoa(i)
		}
		seen := map[string]bool{}
		for day := range count {
			seen[Daily(puzzles, time.Date(2030, 1, 1+day, 0, 0, 0, 0, time.UTC)).ID] = true
		}
		if len(seen) != count {
			t.Errorf("%d days bring only %d puzzles", count, len(seen))
		}
	}
}
