package tournaments

import (
	"testing"

	"github.com/playfield/playfield/internal/club/tournament"
)

// BenchmarkStartingARoundOf500 is from the teacher's request to its answer, with the round and its 250 matches on disk.
func BenchmarkStartingARoundOf500(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		store := openFile(b)
		p := start(b, store, store)
		c := newClass(b, p, tournament.Request{Format: tournament.Swiss, Game: "football"}, 500)
		b.StartTimer()
		c.do(teacher, tournament.Action{Action: tournament.Start})
		b.StopTimer()
		if tables := len(c.view().Rounds[0].Tables); tables != 250 {
			b.Fatalf("the round has %d tables", tables)
		}
		p.Close()
		b.StartTimer()
	}
}
