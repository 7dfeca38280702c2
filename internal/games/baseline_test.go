package games_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
)

func TestWhatTheBaselinesChoose(t *testing.T) {
	aeroplane, err := games.Find("aeroplane")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		why, baseline, options, position string
		roll                             int
		want                             string
	}{
		{"any move", "random", "", "b,3/-/b,b/-/blue", 5, "5:3-8 5:b-0"},
		{"a take-off gains 12", "greedy", "", "b,3/-/b,b/-/blue", 5, "5:b-0"},
		{"ties go either way", "greedy", "", "3,7/-/b,b/-/blue", 1, "1:3-4 1:7-8"},
		{"finishing gains 14", "greedy", "", "b,51/-/b,b/-/blue", 5, "5:51-56"},
		{"the home column is all alike", "greedy", "", "3,51/-/b,b/-/blue", 1, "1:3-4"},
		{"5 and a capture of 13 beat 12", "greedy", "", "b,22/-/b,1/-/blue", 5, "5:22-27"},
		{"but not if the 13 is shared by three", "greedy", "", "b,22/b,b/b,1/b,b/blue", 5, "5:b-0"},
		{"and they do if each side has two", "greedy", "teams=on", "b,35/b,27/b,b/b,b/blue", 5, "5:35-40"},
	} {
		_, state, err := aeroplane.Start(game.Setup{Options: c.options, Lot: game.FirstLot})
		if err == nil {
			state, err = state.From(c.position)
		}
		if err != nil {
			t.Fatal(err)
		}
		chosen, chance := map[string]bool{}, rand.New(rand.NewPCG(1, 2))
		for range 20 {
			move, err := aeroplane.Baselines()[c.baseline](state, c.roll, chance)
			if err != nil {
				t.Fatal(err)
			}
			chosen[move] = true
		}
		if diff := cmp.Diff(strings.Fields(c.want), slices.Sorted(maps.Keys(chosen))); diff != "" {
			t.Errorf("%s: the moves of %s (-want +got):\n%s", c.why, c.baseline, diff)
		}
	}
}
