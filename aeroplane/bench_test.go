package aeroplane_test

import (
	"math/rand/v2"
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

const middleGame = "b,12,27,54/0,7,33,53/b,3,3,44/2,4,4,8/blue"

func TestListingAndPlayingMovesAllocatesNothing(t *testing.T) {
	match := aeroplane.MatchFrom(position(t, "", middleGame))
	allocations := testing.AllocsPerRun(10, func() {
		var buf [8]aeroplane.Move
		for roll := 1; roll <= 6; roll++ {
			for _, m := range match.Position().AppendMoves(buf[:0], roll) {
				_, err := match.Play(m)
				check(t, err)
			}
		}
	})
	equal(t, "allocations", allocations, 0)
}

func TestAppendMovesKeepsWhatTheBufferHolds(t *testing.T) {
	stop := move(t, "stop")
	got := position(t, "", "b/-/b/-/blue").AppendMoves([]aeroplane.Move{stop}, 1)
	if len(got) != 2 || got[0] != stop || !got[1].IsPass() {
		t.Errorf("got %v, want [stop 1:pass]", got)
	}
}

func BenchmarkAppendMoves(b *testing.B) {
	p := position(b, "", middleGame)
	var buf [8]aeroplane.Move
	for i := 0; b.Loop(); i++ {
		p.AppendMoves(buf[:0], 1+i%6)
	}
}

func BenchmarkPlay(b *testing.B) {
	p, m := position(b, "", middleGame), move(b, "2:12-14-18-30")
	for b.Loop() {
		if _, err := p.Play(m); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkPerft3(b *testing.B) {
	p := position(b, "", middleGame)
	for b.Loop() {
		p.Perft(3)
	}
}

func BenchmarkRandomGame(b *testing.B) {
	start := position(b, "", "b,b,b,b/b,b,b,b/b,b,b,b/b,b,b,b/blue")
	rng := rand.New(rand.NewPCG(1, 2))
	var buf [8]aeroplane.Move
	for b.Loop() {
		for p := start; !p.Over(); {
			moves := p.AppendMoves(buf[:0], 1+rng.IntN(6))
			p, _ = p.Play(moves[rng.IntN(len(moves))])
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}
