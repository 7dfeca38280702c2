package search

import (
	"testing"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/tests/check"
)

// The cache is small, so that positions evict each other, and is shared between options.
func TestACacheChangesNoValue(t *testing.T) {
	shared := make(cache, 64)
	for _, options := range []string{"", "teams=on", ""} {
		o, err := aeroplane.ParseOptions(options)
		check.NoError(t, err)
		p, err := aeroplane.ParsePosition(o, "3,21,b,b/7,b,b,b/12,30,b,b/1,44,b,b/blue")
		check.NoError(t, err)
		cached := New(o)
		cached.cache = shared
		for depth := range 3 {
			check.Equal(t, "chances", cached.Value(p, depth), New(o).Value(p, depth))
		}
	}
}
