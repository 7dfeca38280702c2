package bot

import (
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

func TestTheClockRunsOutWhenTheRulesSaySo(t *testing.T) {
	expiries := 0
	for seed := range uint64(5) {
		m := lattice(t, farFromGoal, football.Options{ShotClock: 3, Turns: 15})
		for !m.Over() {
			move, _ := Player{Level: 2, Seed: seed}.Choose(t.Context(), m)
			next, outcome, _ := m.Play(move)
			if !m.Position().NeedsLineUp() && !outcome.Goal {
				kick, _ := move.Kick()
				turn := board.Turn{Kick: pitchOf(m.Position().Pitch()).cells[kick]}
				c := clockOf(m).after(board.Side(m.Position().Turn()), turn)
				if c.expired() != (outcome.ShotClock || next.Over()) || !outcome.ShotClock && c != clockOf(next) {
					t.Fatalf("%v after %v: %+v", m.Position(), move, c)
				}
			}
			if m = next; outcome.ShotClock {
				expiries++
			}
		}
	}
	if expiries < 5 {
		t.Errorf("the shot clock ran out only %d times", expiries)
	}
}

func TestAForcedGoalCountsOnlyInsideTheShotClock(t *testing.T) {
	const goalInThree = "d2,b7,d7,f13,h10/g14,b11,f9,g12,i12/b7/home"
	for turns, forced := range map[int]bool{2: false, 3: true} {
		if best, _ := searchTo(t, lattice(t, goalInThree, football.Options{ShotClock: turns}), 5, 1); best.value >= decisive != forced {
			t.Errorf("with %d turns the value is %d", turns, best.value)
		}
	}
}
