package football_test

import (
	"testing"

	"github.com/playfield/playfield/football"
)

func TestTallyAndPositionRestoreAMatch(t *testing.T) {
	m := newMatch("pitch=classic,shot-clock=3,turns=9")
	for _, step := range []struct {
		moves string
		want  football.Tally
	}{
		{"=f2,c5,e6,f8,g6 =e14,d12,e11,g11,h12", football.Tally{}},
		{":f15", football.Tally{Score: [2]int{1, 0}, TurnsPlayed: 1}},
		{"=f14,d12,e11,f8,h12 =f2,c5,e6,g6,h5 :e11", football.Tally{Score: [2]int{1, 0}, TurnsPlayed: 2, Attacker: football.Away, AttackTurns: 1}},
		{"c5-c6 :d12", football.Tally{Score: [2]int{1, 0}, TurnsPlayed: 4, Attacker: football.Away, AttackTurns: 2}},
	} {
		m, _ = play(t, m, step.moves)
		if got := m.Tally(); got != step.want {
			t.Errorf("after %s: got %+v, want %+v", step.moves, got, step.want)
		}
		for _, m := range []football.Match{m, m.TimeUp()} {
			fresh := must(football.MatchFrom(m.Options(), m.Position()))
			if restored, err := fresh.WithTally(m.Tally()); err != nil || restored != m {
				t.Errorf("%+v comes back as %+v, %v", m.Tally(), restored.Tally(), err)
			}
		}
	}
}

func TestWithTallyKeepsToTheLimits(t *testing.T) {
	m := newMatch("goals=3,margin=2,turns=20,shot-clock=4")
	for tally, want := range map[football.Tally]string{
		{Score: [2]int{3, 2}, TurnsPlayed: 39, AttackTurns: 3}: "playing",
		{Score: [2]int{3, 0}, TurnsPlayed: 9}:                  "over",
		{Score: [2]int{4, 6}, TurnsPlayed: 19}:                 "over",
		{TurnsPlayed: 40}:                                      "over",
		{TimeUp: true}:                                         "over",
		{Score: [2]int{1, 4}, TurnsPlayed: 9}:                  "refused",
		{Score: [2]int{-1, 0}}:                                 "refused",
		{Score: [2]int{0, -1}}:                                 "refused",
		{TurnsPlayed: -1}:                                      "refused",
		{TurnsPlayed: 41}:                                      "refused",
		{AttackTurns: -1}:                                      "refused",
		{TurnsPlayed: 9, AttackTurns: 4}:                       "refused",
		{Attacker: 2}:                                          "refused",
	} {
		next, err := m.WithTally(tally)
		got := "playing"
		if err != nil && next == m {
			got = "refused"
		} else if next.Over() {
			got = "over"
		}
		if got != want {
			t.Errorf("%+v: got %s (%v), want %s", tally, got, err, want)
		}
	}
}
