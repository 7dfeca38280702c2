package bot_test

import (
	"testing"
	"time"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

func TestLevel5VariesItsLineUpsAndConcedesNoGoalInTwo(t *testing.T) {
	const seeds = 5
	for _, pitch := range football.PitchNames() {
		seen := map[football.Move]bool{}
		for seed := range uint64(seeds) {
			m := newMatch("pitch=" + pitch)
			for m.Position().NeedsLineUp() {
				lineUp := chooserOf(t, bot.Player{Seed: seed, Nodes: 4000})(m)
				seen[lineUp] = true
				m, _, _ = m.Play(lineUp)
			}
			if goals := must(bot.Solve(t.Context(), m.Position(), 2)); len(goals) > 0 {
				t.Errorf("%s %v concedes to %v", pitch, m.Position(), goals[0])
			}
		}
		if len(seen) < seeds+2 {
			t.Errorf("%s: only %d line-ups", pitch, len(seen))
		}
	}
}

func TestTheFirstPassIsMadeHoweverSmallTheCaps(t *testing.T) {
	threatened := junior("e2,b3,c4,e6,h3/e11,b9,c9,g8,h9/e6/away")
	for _, player := range []bot.Player{{Nodes: 1}, {Time: time.Nanosecond}} {
		if next, _ := play(t, threatened, chooserOf(t, player)(matchAt(threatened))); canScore(next) {
			t.Errorf("%+v leaves %v", player, next)
		}
		m := newMatch("")
		for m.Position().NeedsLineUp() {
			m, _, _ = m.Play(chooserOf(t, player)(m))
		}
		if canScore(m.Position()) {
			t.Errorf("%+v lines up %v", player, m.Position())
		}
	}
}
