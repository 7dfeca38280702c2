package bot_test

import (
	"math"
	"testing"

	"github.com/playfield/playfield/aeroplane/bot"
)

func TestChances(t *testing.T) {
	for _, c := range []struct {
		name, options, position string
		want                    [4]float64
		within                  float64
	}{
		{"the start", "", "b,b,b,b/b,b,b,b/b,b,b,b/b,b,b,b/blue", [4]float64{0.25, 0.25, 0.25, 0.25}, 0.02},
		{"the start of teams", "teams=on", "b,b,b,b/b,b,b,b/b,b,b,b/b,b,b,b/blue", [4]float64{0.5, 0.5, 0.5, 0.5}, 0.02},
		{"far ahead", "", "b,b,b,b/-/54,56,56,56/-/blue", [4]float64{0, 0, 1, 0}, 0.01},
		{"a race", "", "53/-/53/-/blue", [4]float64{5.0 / 9, 0, 4.0 / 9, 0}, 1e-5},
		{"a winner", "", "7/56/b/b/green", [4]float64{0, 1, 0, 0}, 0},
		{"a winning team", "teams=on", "7/56/b/56/blue", [4]float64{0, 1, 0, 1}, 0},
		{"playing on for places", "places=on", "7/56/b/b/green", [4]float64{0, 1, 0, 0}, 0},
	} {
		got := bot.Chances(matchAt(t, c.options, c.position))
		for seat := range got {
			if !(math.Abs(got[seat]-c.want[seat]) <= c.within) {
				t.Errorf("%s: got %v, want %v", c.name, got, c.want)
				break
			}
		}
	}
}
