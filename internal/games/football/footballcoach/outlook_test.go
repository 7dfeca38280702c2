package footballcoach

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// carelessMove lines up, and then mostly takes any goal that there is, in either end.
func carelessMove(m football.Match, random *rand.Rand) football.Move {
	p := m.Position()
	if p.NeedsLineUp() {
		return bot.LineUp(p)
	}
	moves := p.AppendMoves(nil)
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	goal := slices.IndexFunc(moves, func(move football.Move) bool {
		_, outcome, _ := p.Play(move)
		return outcome.Goal
	})
	return moves[max(goal, 0)*random.IntN(2)]
}

func TestAGoalNeverLowersItsScorersOutlook(t *testing.T) {
	for _, options := range []string{
		"goals=3", "goals=2,margin=2,shot-clock=2", "turns=3", "rounds=3,round-clock=3", "rounds=2,round-clock=4,shot-clock=2,turns=9",
	} {
		seen := map[string]int{}
		for seed := range uint64(12) {
			random := rand.New(rand.NewPCG(seed, 0))
			m := must(football.NewMatch(must(football.ParseOptions(junior+","+options, nil))))
			for !m.Over() {
				move := carelessMove(m, random)
				next, outcome := play(m, move)
				if outcome.Goal {
					before, after := must(Outlook(t.Context(), m)), must(Outlook(t.Context(), next))
					if gain := after - before; outcome.Scorer == football.Home && gain < -1e-9 || outcome.Scorer == football.Away && gain > 1e-9 {
						t.Errorf("%s, %+v: %s in %s takes home from %.3f to %.3f", options, m.Tally(), move, m.Position(), before, after)
					}
					seen[map[bool]string{true: "own", false: "scored"}[outcome.OwnGoal]]++
					if next.Over() {
						seen["last"]++
					}
				}
				m = next
			}
		}
		if len(seen) < 3 {
			t.Errorf("%s: only these goals came up: %v", options, seen)
		}
	}
}

func TestAVerdictHasTheOutlookAfterItsMove(t *testing.T) {
	for _, s := range selfPlay(t, junior+",rounds=1,round-clock=3", [2]int{1, 2}, 1) {
		after, _ := play(s.before, s.move)
		if got, want := must(Judge(t.Context(), s.before, s.move)).Outlook["home"], must(Outlook(t.Context(), after)); got != want {
			t.Errorf("%s in %s: got %v, want %v", s.move, s.before.Position(), got, want)
		}
	}
}

func TestTheOutlookFollowsARound(t *testing.T) {
	second := func(goalTurns int, scorer football.Side) float64 {
		round := football.Round{Number: 1, Second: true, Kicker: football.Away, GoalTurns: goalTurns, Scorer: scorer}
		return must(Outlook(t.Context(), must(matchAt(junior+",rounds=3", "-/-/e6/away").WithTally(football.Tally{Round: round}))))
	}
	level := must(Outlook(t.Context(), matchAt(junior+",rounds=3", "-/-/e6/home")))
	rising := []float64{second(5, football.Away), second(0, football.Home), level, second(9, football.Home), second(3, football.Home)}
	if !slices.IsSorted(rising) || len(slices.Compact(slices.Clone(rising))) < len(rising) || math.Abs(level-0.5) > 1e-9 {
		t.Errorf("want a rise through 0.5, got %v", rising)
	}
}

func TestThereIsNoDangerAfterTheRoundClock(t *testing.T) {
	m := matchAt(junior+",rounds=1,round-clock=1", mustBlock)
	if shots := Danger(m, football.Home); len(shots) > 0 {
		t.Errorf("the danger is %v", shots)
	}
	if verdict := must(Judge(t.Context(), m, must(football.ParseMove("h7-h8")))); verdict.Grade != "" {
		t.Errorf("the last turn is judged %+v", verdict)
	}
	if code := must(Hint(t.Context(), m)).Reason.Code; code != playStops {
		t.Errorf("the hint's reason is %s", code)
	}
}
