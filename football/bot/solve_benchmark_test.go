package bot_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// realPlay samples matches between bots on the classic pitch. It leaves out
// goals in one, where nobody would ask for more.
func realPlay(b *testing.B, count int, withBall bool) []football.Position {
	var positions []football.Position
	for seed := uint64(0); len(positions) < count; seed++ {
		choose := chooserOf(b, bot.Player{Level: 3, Seed: seed})
		for m := newMatch("turns=20"); !m.Over(); m, _, _ = m.Play(choose(m)) {
			p := m.Position()
			if m.TurnsPlayed()%5 == 4 && !p.NeedsLineUp() && p.MustKick() == withBall && !canScore(p) {
				positions = append(positions, p)
			}
		}
	}
	return positions[:count]
}

// BenchmarkSolve solves 31 positions an operation. The times are skewed, so it
// reports the median and the worst. With the ball a side has some fifty times
// as many turns to judge.
func BenchmarkSolve(b *testing.B) {
	for _, withBall := range []bool{true, false} {
		positions := realPlay(b, 31, withBall)
		for turns := 2; turns <= 3; turns++ {
			b.Run(fmt.Sprintf("ball=%t/turns=%d", withBall, turns), func(b *testing.B) {
				var times []float64
				for b.Loop() {
					for _, p := range positions {
						start := time.Now()
						must(bot.Solve(b.Context(), p, turns))
						times = append(times, time.Since(start).Seconds()*1000)
					}
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2], "median-ms")
				b.ReportMetric(times[len(times)-1], "worst-ms")
			})
		}
	}
}
