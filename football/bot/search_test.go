package bot

import (
	"context"
	"math"
	"runtime"
	"testing"
	"testing/synctest"

	"github.com/playfield/playfield/football"
)

// farFromGoal is the position that playfield bench times the search on.
const farFromGoal = "f2,c3,e4,g4,i3/f14,d10,e12,g12,h10/f2/home"

func lattice(t testing.TB, position string, o football.Options) football.Match {
	pitch, _ := football.BuiltinPitch("lattice")
	p, err := football.ParsePosition(pitch, position)
	if err != nil {
		t.Fatal(err)
	}
	m, err := football.MatchFrom(o, p)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// searchTo searches to a fixed depth, with no other limit.
func searchTo(t testing.TB, m football.Match, depth, threads int) (best rootMove, nodes int) {
	plan := Player{}.newPlanner(m)
	c := threadPool{newSearcher(t.Context(), plan.pitch, math.MaxInt, nil)}
	for len(c) < threads {
		c = append(c, newSearcher(t.Context(), plan.pitch, math.MaxInt, c[0].table))
	}
	roots := plan.rootMoves(c[0], plan.state(m.Position()))
	c.deepen(roots, 1, depth, maxDepth)
	for _, s := range c {
		nodes += s.nodes
	}
	return roots[0], nodes
}

// A change that should only speed the search up must leave these figures alone.
func TestAFixedSearchVisitsTheSameNodes(t *testing.T) {
	best, nodes := searchTo(t, lattice(t, farFromGoal, football.Options{}), 5, 1)
	if best.value != 2867 || nodes != 54903 {
		t.Errorf("got the value %d from %d nodes", best.value, nodes)
	}
}

func TestThreadsFindTheGoalThatTheSolverProves(t *testing.T) {
	m := lattice(t, "d2,b7,d7,f13,h10/g14,b11,f9,g12,i12/b7/home", football.Options{})
	p := pitchOf(m.Position().Pitch())
	state, proofs := p.state(m.Position()), newProver(t.Context(), p)
	if proofs.wins(state, 2) {
		t.Fatal("the position is too easy")
	}
	for _, threads := range []int{1, 4} {
		if best, _ := searchTo(t, m, 5, threads); best.value != goalValue-5 || !proofs.forces(state, best.turn, 3) {
			t.Errorf("%d threads: %v has the value %d", threads, p.move(best.turn), best.value)
		}
	}
}

func TestThreadsTakeOnlyFreeCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	s := newSearcher(t.Context(), pitchOf(lattice(t, farFromGoal, football.Options{}).Position().Pitch()), 1, nil)
	capped, rest, late := acquireThreads(s, 1), acquireThreads(s, 9), acquireThreads(s, 9)
	for _, c := range []threadPool{capped, rest, late} {
		c.release()
	}
	all := acquireThreads(s, 9)
	defer all.release()
	if got := [...]int{len(capped), len(rest), len(late), len(all)}; got != [...]int{1, 3, 1, 4} {
		t.Errorf("got %v threads", got)
	}
}

func TestASearchStopsWithItsContext(t *testing.T) {
	m := lattice(t, farFromGoal, football.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	plan := Player{}.newPlanner(m)
	s := newSearcher(ctx, plan.pitch, math.MaxInt, nil)
	if (threadPool{s}).deepen(plan.rootMoves(s, plan.state(m.Position())), 1, maxDepth, maxDepth); s.nodes > 100 {
		t.Errorf("it went on for %d nodes", s.nodes)
	}
}

func TestEveryLevelEndsWhereTheClockStandsStill(t *testing.T) {
	defer func(nodes int) { configs[maxLevel].nodes = nodes }(configs[maxLevel].nodes)
	configs[maxLevel].nodes /= 100
	synctest.Test(t, func(t *testing.T) {
		m := lattice(t, farFromGoal, football.Options{})
		for level := 1; level <= maxLevel; level++ {
			move, err := Player{Level: level}.Choose(t.Context(), m)
			if _, _, illegal := m.Play(move); err != nil || illegal != nil {
				t.Errorf("level %d: %v, %v", level, err, illegal)
			}
		}
	})
}
