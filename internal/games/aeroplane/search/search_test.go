package search_test

import (
	"context"
	"math"
	"testing"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/network"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
)

func position(t *testing.T, options, text string) aeroplane.Position {
	t.Helper()
	o, err := aeroplane.ParseOptions(options)
	if err != nil {
		t.Fatal(err)
	}
	p, err := aeroplane.ParsePosition(o, text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// A network of zeros gives every side the same chance, so these can be worked out on paper.
func TestValueIsTheMeanOverTheRolls(t *testing.T) {
	for _, c := range []struct {
		options, position string
		depth             int
		want              float64 // for blue
	}{
		{"", "53/-/53/-/blue", 0, 0.5},
		{"", "53/-/53/-/blue", 1, 1.0/6 + 5.0/6*0.5},
		{"", "53/-/53/-/green", 1, 5.0 / 6 * 0.5},
		{"", "53/-/53/-/blue", 2, 1.0/6 + 1.0/6*7/12 + 4.0/6*5/12},
		{"teams=on", "56/b/53/b/green", 1, 1.0/6 + 5.0/6*0.5},
		{"teams=on", "b/b/53/b/green", 1, 0.5},
		{"places=on", "53/56/b/b/blue", 1, 1.0/6 + 5.0/6/3},
		{"", "50,56/-/24,24/-/blue@50", 0, 1.0/6 + 5.0/6*0.5},
	} {
		p := position(t, c.options, c.position)
		if got := search.Bare(network.New(), p.Options()).Value(p, c.depth)[aeroplane.Blue]; math.Abs(float64(got)-c.want) > 1e-6 {
			t.Errorf("%s at depth %d: got %v, want %v", c.position, c.depth, got, c.want)
		}
	}
}

func TestDeepenKeepsToItsLimits(t *testing.T) {
	// All moves are equal to a network of zeros, so none is ever dropped.
	p := position(t, "", "b,12,27,54/0,7,33,53/b,3,3,44/2,4,4,8/blue")
	moves := p.AppendMoves(nil, 1)
	nodes := func(ctx context.Context, depth, maxNodes int) int {
		s := search.Bare(network.New(), p.Options())
		if got := s.Deepen(ctx, p, moves, depth, maxNodes); got != moves[0] {
			t.Errorf("got %v, not the first of equal moves", got)
		}
		return s.Nodes
	}
	done, cancel := context.WithCancel(t.Context())
	cancel()
	for name, got := range map[string]int{"depth 0": nodes(t.Context(), 0, 0), "one node": nodes(t.Context(), 5, 1), "cancelled": nodes(done, 5, 0)} {
		if got != len(moves) {
			t.Errorf("%s: %d nodes for %d moves", name, got, len(moves))
		}
	}
	if got, want := nodes(t.Context(), 5, 1000), nodes(t.Context(), 2, 0); got != want || got > 1000 {
		t.Errorf("a cap of 1000 gives %d nodes, and depth 2 gives %d", got, want)
	}
}
