package bot_test

import (
	"math"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// forecasts plays level 4 against itself, and tells of each turn what Advantage
// gave home and whether home did score next.
func forecasts(t testing.TB, options string, seeds [2]uint64, tell func(m football.Match, chance float64, scored bool)) {
	for seed := seeds[0]; seed < seeds[1]; seed++ {
		choose, m := chooserOf(t, bot.Player{Level: 4, Nodes: 10_000, Seed: seed}), newMatch(options+",goals=1,first="+football.First(seed%2).String())
		var before []football.Match
		for ; !m.Over(); m, _, _ = m.Play(choose(m)) {
			before = append(before, m)
		}
		winner, _ := m.Winner()
		for _, m := range before {
			tell(m, bot.Advantage(m), winner == football.Home)
		}
	}
}

func TestAdvantageForeseesTheNextGoal(t *testing.T) {
	var squaredErrors, count float64
	forecasts(t, "", [2]uint64{0, 20}, func(m football.Match, chance float64, scored bool) {
		if again := bot.Advantage(m); again != chance || !(chance > 0 && chance < 1) {
			t.Fatalf("%v: got %v and then %v", m.Position(), chance, again)
		}
		if scored {
			chance = 1 - chance
		}
		squaredErrors, count = squaredErrors+chance*chance, count+1
	})
	if score := squaredErrors / count; score > 0.21 {
		t.Errorf("the Brier score is %.3f, where a coin has 0.25", score)
	}
}

func TestAdvantageFallsAsTheShotClockRunsOut(t *testing.T) {
	m := must(football.MatchFrom(football.Options{ShotClock: 12}, junior("e2,b3,c4,e4,h3/e11,d9,e9,f9,g8/e4/home")))
	after := func(turns int) float64 {
		return bot.Advantage(must(m.WithTally(football.Tally{AttackTurns: turns})))
	}
	if early, late := after(1), after(11); early < 0.55 || late > 0.5 {
		t.Errorf("got %v with 11 turns left and %v with one", early, late)
	}
}

// BenchmarkAdvantage logs, for each fifth of the scale, how often home did score next.
func BenchmarkAdvantage(b *testing.B) {
	var fifths [5]struct{ turns, foreseen, scored float64 }
	for b.Loop() {
		for _, options := range []string{"pitch=classic", "pitch=lattice", "pitch=junior"} {
			forecasts(b, options, [2]uint64{1000, 1200}, func(_ football.Match, chance float64, scored bool) {
				f := &fifths[int(math.Floor(5*chance))]
				f.turns, f.foreseen = f.turns+1, f.foreseen+chance
				if scored {
					f.scored++
				}
			})
		}
	}
	for _, f := range fifths {
		b.Logf("%5.0f turns: %.0f%% foreseen, %.0f%% scored", f.turns, 100*f.foreseen/f.turns, 100*f.scored/f.turns)
	}
}
