package race

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// compare returns the largest error of the table's chances, and the most that a
// move chosen by them loses, in points.
func compare(exact *graph, table *Table) (miss, loss float64) {
	said := graph{nodes: slices.Clone(exact.nodes)}
	for i, n := range exact.nodes {
		if !n.ended {
			for seat, chance := range table.Chances(n.position) {
				said.nodes[i].chances[seat] = float64(chance)
				miss = max(miss, math.Abs(float64(chance)-n.chances[seat]))
			}
		}
	}
	for _, n := range exact.nodes {
		for face := 0; face < spec.DieFaces && !n.ended; face++ {
			options, mover := exact.options(&n, face), n.position.Turn()
			loss = max(loss, exact.nodes[exact.best(options, mover)].chances[mover]-exact.nodes[said.best(options, mover)].chances[mover])
		}
	}
	return 100 * miss, 100 * loss
}

// The table has each seat fly for the fewest turns. One that is far behind can
// now and then do a little better by gambling, which is the gap allowed here.
func TestTheTableAgreesWithTheExactSolver(t *testing.T) {
	for _, c := range []struct {
		options, position string
		miss, loss        float64
	}{
		{"", "46/49/52/55/green", 0.001, 0.001},
		{"", "52,53,54/-/51,53,55/-/blue", 0.02, 0.01},
		{"", "46,47/-/48,49/-/blue", 0.7, 0.2},
		{"teams=on", "50,53/52,56/56,56/51,56/yellow", 0.7, 0.001},
		{"finish=over,jump=forced", "49,51,52/46,50,56/-/-/yellow", 2.5, 1},
	} {
		start := position(t, c.options, c.position)
		g := graph{index: map[aeroplane.Position]int32{}}
		g.nodeAfter(start, start.AppendMoves(nil, 1)[0])
		if !g.explore(t.Context(), 20_000) || !g.solve(t.Context()) {
			t.Fatalf("%v was not solved", start)
		}
		miss, loss := compare(&g, For(start.Options()))
		t.Logf("%s %s: %d positions, chances off by %.3f points at most, and moves by %.3f", c.options, c.position, len(g.nodes), miss, loss)
		if !(miss <= c.miss && loss <= c.loss) {
			t.Errorf("want at most %v and %v", c.miss, c.loss)
		}
	}
}

func TestBestMoveGivesUp(t *testing.T) {
	p := position(t, "", "52,53/-/51,52/-/blue")
	moves := p.AppendMoves(nil, 1)
	done, cancel := context.WithCancel(t.Context())
	cancel()
	_, whenCancelled := BestMove(done, p, moves, 1000)
	_, beyondTheLimit := BestMove(t.Context(), p, moves, 100)
	if move, ok := BestMove(t.Context(), p, moves, 1000); whenCancelled || beyondTheLimit || !ok || move.String() != "1:53-54" {
		t.Errorf("cancelled: %t, beyond the limit: %t, else %v, %t", whenCancelled, beyondTheLimit, move, ok)
	}
}
