package bot_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// sample takes every fifth turn of real play that is wanted. It leaves out goals
// in one, where there is nothing to search.
func sample(b *testing.B, options football.Options, count int, wanted func(football.Position) bool) (matches []football.Match) {
	for m := range realPlay(b, options) {
		if p := m.Position(); m.TurnsPlayed()%5 == 4 && wanted(p) && !canScore(p) {
			if matches = append(matches, matchAt(p)); len(matches) == count {
				break
			}
		}
	}
	return matches
}

// timeEach reports the median and the worst, since the times are skewed.
func timeEach(b *testing.B, matches []football.Match, work func(football.Match)) {
	var times []float64
	for b.Loop() {
		for _, m := range matches {
			start := time.Now()
			work(m)
			times = append(times, time.Since(start).Seconds()*1000)
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
}

// With the ball a side has some fifty times as many turns to judge.
func BenchmarkSolve(b *testing.B) {
	for _, withBall := range []bool{true, false} {
		matches := sample(b, football.Options{}, 31, func(p football.Position) bool { return p.MustKick() == withBall })
		for turns := 2; turns <= 3; turns++ {
			b.Run(fmt.Sprintf("ball=%t/turns=%d", withBall, turns), func(b *testing.B) {
				timeEach(b, matches, func(m football.Match) { must(bot.Solve(b.Context(), m.Position(), turns)) })
			})
		}
	}
}

// BenchmarkChoose times each level on both line-ups and nine turns.
func BenchmarkChoose(b *testing.B) {
	for _, c := range []struct {
		name  string
		pitch *football.Pitch
	}{{"lattice", onPitch("lattice").Pitch}, {"21x21", openPitch(3)}, {"21x21-wide-goal", openPitch(15)}} {
		options := football.Options{Pitch: c.pitch}
		start := must(football.NewMatch(options))
		answer, _, _ := start.Play(bot.LineUp(start.Position()))
		matches := append(sample(b, options, 9, func(football.Position) bool { return true }), start, answer)
		for level := 1; level <= 5; level++ {
			b.Run(fmt.Sprintf("%s/level=%d", c.name, level), func(b *testing.B) {
				choose := chooserOf(b, bot.Player{Level: level})
				timeEach(b, matches, func(m football.Match) { choose(m) })
			})
		}
	}
}
