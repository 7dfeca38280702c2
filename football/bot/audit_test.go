package bot_test

import (
	"slices"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// An audit holds a player's turns up against the solver.
type audit struct {
	chances, missed  int // goals in two that were there
	dangers, allowed int // the opponent's, where some turns allow one and others do not
}

// run audits so many positions of real play, with no limit but goals.
func (a *audit) run(t testing.TB, player bot.Player, pitch string, count int) {
	for m := range realPlay(t, onPitch(pitch)) {
		if count--; count < 0 {
			return
		}
		p := m.Position()
		choose := func() football.Move { return chooserOf(t, player)(matchAt(p)) }
		allows := func(move football.Move) bool {
			next, outcome := play(t, p, move)
			return outcome.OwnGoal || len(must(bot.Solve(t.Context(), next, 2))) > 0
		}
		safe := func(move football.Move) bool { return !allows(move) }
		switch winners, moves := must(bot.Solve(t.Context(), p, 2)), p.AppendMoves(nil); {
		case canScore(p):
		case len(winners) > 0:
			if a.chances++; !slices.Contains(winners, choose()) {
				a.missed++
			}
		case slices.ContainsFunc(moves, allows) && slices.ContainsFunc(moves, safe):
			if a.dangers++; allows(choose()) {
				a.allowed++
			}
		}
	}
}

func TestLevel5MissesAndAllowsNoGoalInTwo(t *testing.T) {
	var best, weaker audit
	for _, pitch := range football.PitchNames() {
		best.run(t, bot.Player{Nodes: 1}, pitch, 25)
	}
	best.run(t, bot.Player{Nodes: 2000}, "junior", 25)
	weaker.run(t, bot.Player{Level: 1}, "classic", 25)
	if best.missed+best.allowed > 0 || best.chances < 5 || best.dangers < 20 {
		t.Errorf("level 5: %+v", best)
	}
	if weaker.missed == 0 || weaker.allowed == 0 {
		t.Errorf("the audit finds too little fault with level 1: %+v", weaker)
	}
}

// BenchmarkAudit audits level 5 at its usual time, on one thread.
func BenchmarkAudit(b *testing.B) {
	var a audit
	for b.Loop() {
		a = audit{}
		for _, pitch := range football.PitchNames() {
			a.run(b, bot.Player{Threads: 1}, pitch, 200)
		}
	}
	for unit, count := range map[string]int{"chances": a.chances, "missed": a.missed, "dangers": a.dangers, "allowed": a.allowed} {
		b.ReportMetric(float64(count), unit)
	}
	if a.missed+a.allowed > 0 {
		b.Errorf("%+v", a)
	}
}
