package football_test

import (
	"testing"

	"github.com/playfield/playfield/football"
)

const (
	kickOff   = "e3,c3,c4,g6,h4/g15,c12,f8,f10,f11/f8/away" // 10,552 moves
	looseBall = "f1,b3,d9,g12,j6/h14,b10,c4,f6,j4/c9/away"  // 281 moves
)

func TestListingAndPlayingAllocateNothing(t *testing.T) {
	p := classic(kickOff)
	buf := p.AppendMoves(nil)
	allocations := testing.AllocsPerRun(10, func() {
		buf = p.AppendMoves(buf[:0])
		if _, _, err := p.Play(buf[len(buf)-1]); err != nil || p.Perft(1) != uint64(len(buf)) {
			t.Fatal("the moves are wrong:", err)
		}
	})
	equal(t, allocations, 0)
}

func BenchmarkAppendMoves(b *testing.B) {
	for _, bench := range []struct{ name, position string }{{"kick-off", kickOff}, {"loose", looseBall}} {
		b.Run(bench.name, func(b *testing.B) {
			p, buf := classic(bench.position), make([]football.Move, 0, 11000)
			for b.Loop() {
				buf = p.AppendMoves(buf[:0])
			}
		})
	}
}

func BenchmarkPlay(b *testing.B) {
	p, m := classic(looseBall), move("b10-c9:c8")
	for b.Loop() {
		if _, _, err := p.Play(m); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkPerft2(b *testing.B) {
	p := classic(kickOff)
	for b.Loop() {
		p.Perft(2)
	}
}
