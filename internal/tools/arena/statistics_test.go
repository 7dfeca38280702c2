package arena

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLoneTrialsGetWilsonsInterval(t *testing.T) {
	samples := slices.Concat(slices.Repeat([]sample{{1, 1}}, 810), slices.Repeat([]sample{{0, 1}}, 190))
	if got := estimate(samples).String(); got != "81.0% [78.5, 83.3]" {
		t.Errorf("810 of 1,000 is %s", got)
	}
	if got := estimate(samples[:10]).String(); got != "100.0% [72.2, 100.0]" {
		t.Errorf("10 of 10 is %s", got)
	}
}

// An interval that ignored the rounds would cover over 99% of the first case and under 70% of the last.
func TestIntervalsCoverTheTruthHoweverARoundHangsTogether(t *testing.T) {
	const runs, rounds, size = 2000, 100, 4
	chance := rand.New(rand.NewPCG(1, 2))
	hit := func(p float64) float64 { return trial(true, chance.Float64() < p).hits }
	for _, c := range []struct {
		name  string
		round func() float64
	}{
		{"luck cancels", func() float64 { return 1 + hit(0.2) }},
		{"independent", func() float64 { return hit(0.3) + hit(0.3) + hit(0.3) + hit(0.3) }},
		{"all alike", func() float64 { return size * hit(0.3) }},
	} {
		covered := 0
		for range runs {
			samples := make([]sample, rounds)
			for i := range samples {
				samples[i] = sample{c.round(), size}
			}
			if share := estimate(samples); share.Low <= 0.3 && 0.3 <= share.High {
				covered++
			}
		}
		if share := float64(covered) / runs; share < 0.93 || share > 0.975 {
			t.Errorf("%s: the interval covers the truth in %.1f%% of runs", c.name, 100*share)
		}
	}
}

// simulate plays rounds between players whose ratings are known.
func simulate(count int, seatings []seating, ratings []float64) []round {
	chance := rand.New(rand.NewPCG(3, 4))
	rounds := make([]round, count)
	for i := range rounds {
		for _, s := range seatings {
			// The first of exponential clocks to ring wins in proportion to its rate.
			rings := make([]float64, len(s))
			for side, player := range s {
				rings[side] = chance.ExpFloat64() / math.Pow(10, ratings[player]/400)
			}
			rounds[i] = append(rounds[i], outcome{seating: s, winner: slices.Index(rings, slices.Min(rings))})
		}
	}
	return rounds
}

func TestRatingsRecoverKnownStrengths(t *testing.T) {
	for _, c := range []struct {
		sides   int
		ratings []float64
	}{{2, []float64{200, 0}}, {4, []float64{400, 0}}, {2, []float64{300, -150, 100, 0}}, {4, []float64{-100, 250, 0}}} {
		ways := seatings(len(c.ratings), c.sides)
		for player, got := range rate(simulate(2000, ways, c.ratings), ways, len(c.ratings)) {
			if width := *got.High - *got.Low; math.Abs(got.Value-c.ratings[player]) > 15 || *got.Low >= got.Value || *got.High <= got.Value || width > 30 {
				t.Errorf("of %v on %d sides, player %d is rated %v", c.ratings, c.sides, player, got)
			}
		}
	}
}

func TestRatingsOfDrawsAndOfACleanSweep(t *testing.T) {
	ways := seatings(2, 2)
	rating := func(first, second int) string {
		r := round{{seating: ways[0], winner: first}, {seating: ways[1], winner: second}}
		return rate(slices.Repeat([]round{r}, 5), ways, 2)[0].String()
	}
	// With the imaginary draw the odds are 10½ to ½, and Wilson's bound is 72.2%.
	if got := rating(0, 1); got != "529 [166, ∞]" {
		t.Errorf("ten wins in ten are rated %s", got)
	}
	if draws, split := rating(drawn, drawn), rating(0, 0); draws != split {
		t.Errorf("two draws are rated %s, and a win and a loss %s", draws, split)
	}
}
