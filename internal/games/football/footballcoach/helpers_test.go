package footballcoach

import (
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

func matchAt(options, position string) football.Match {
	o := must(football.ParseOptions(options, nil))
	return must(football.MatchFrom(o, must(football.ParsePosition(o.Pitch, position))))
}

func play(m football.Match, move football.Move) (football.Match, football.Outcome) {
	next, outcome, err := m.Play(move)
	return must(next, err), outcome
}

type step struct {
	before football.Match
	move   football.Move
}

// selfPlay returns a match between two levels.
func selfPlay(tb testing.TB, options string, levels [2]int, seed uint64) (steps []step) {
	m := must(football.NewMatch(must(football.ParseOptions(options, nil))))
	for !m.Over() {
		move := must(bot.Player{Level: levels[m.Position().Turn()], Seed: seed}.Choose(tb.Context(), m))
		steps = append(steps, step{m, move})
		m, _ = play(m, move)
	}
	return steps
}
