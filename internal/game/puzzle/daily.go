package puzzle

import (
	"cmp"
	"hash/crc32"
	"slices"
	"time"
)

const secondsADay = 24 * 60 * 60

// Daily returns a day's puzzle. Every puzzle has its day before any comes again.
func Daily(puzzles []Puzzle, day time.Time) Puzzle {
	// In the order of a checksum, so that easy and hard ones alternate.
	shuffled := slices.SortedFunc(slices.Values(puzzles), func(a, b Puzzle) int {
		return cmp.Compare(crc32.ChecksumIEEE([]byte(a.ID)), crc32.ChecksumIEEE([]byte(b.ID)))
	})
	return shuffled[max(0, day.Unix())/secondsADay%int64(len(shuffled))]
}
