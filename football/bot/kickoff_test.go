package bot

import (
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/internal/board"
)

// proves reports whether level 5's turns force a goal against every reply. That
// is as exact as the solver, and goes a turn further by trying only one attack.
func proves(t testing.TB, proofs *prover, m football.Match, turns int) bool {
	state := proofs.state(m.Position())
	if turns <= 2 {
		return proofs.wins(state, turns)
	}
	move, _ := Player{Nodes: 200_000}.Choose(t.Context(), m)
	m, outcome, _ := m.Play(move)
	if outcome.Goal {
		return board.Side(outcome.Scorer) == state.Turn
	}
	for _, reply := range m.Position().AppendMoves(nil) {
		next, outcome, _ := m.Play(reply)
		if outcome.Goal && !outcome.OwnGoal || !outcome.Goal && !proves(t, proofs, next, turns-1) {
			return false
		}
	}
	return true
}

// BenchmarkKickOff counts, of ten kick-offs after level 5's line-ups, those that
// are proved to be a goal within four turns.
func BenchmarkKickOff(b *testing.B) {
	for _, name := range []string{"classic", "junior"} {
		b.Run(name, func(b *testing.B) {
			pitch, _ := football.BuiltinPitch(name)
			for b.Loop() {
				proved := 0.0
				for seed := range uint64(10) {
					m, _ := football.NewMatch(football.Options{Pitch: pitch})
					for m.Position().NeedsLineUp() {
						lineUp, _ := Player{Seed: seed, Nodes: 1_000_000}.Choose(b.Context(), m)
						m, _, _ = m.Play(lineUp)
					}
					if proves(b, newProver(b.Context(), pitchOf(pitch)), m, 4) {
						proved++
					}
				}
				b.ReportMetric(proved, "proved/10")
			}
		})
	}
}
