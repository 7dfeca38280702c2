package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/check"
)

func reviewed(t testing.TB, record string) (*match.Local, []Judged, Summary) {
	t.Helper()
	_, m, err := Read(strings.NewReader(record))
	check.NoError(t, err)
	var judged []Judged
	summary, err := Reviewer{AtOnce, func(number int, j Judged) error {
		check.Equal(t, "the number reported", number, len(judged))
		judged = append(judged, j)
		return nil
	}}.Review(t.Context(), m)
	check.NoError(t, err)
	check.Equal(t, "the moves reported", len(judged), len(m.Line)+1)
	return m, judged, summary
}

func junior(position, rest string) string {
	return fmt.Sprintf("[Game \"football\"]\n[Options \"pitch=junior,goals=1\"]\n[Position %q]\n%s", position, rest)
}

func TestHeadlines(t *testing.T) {
	const (
		doubleThreat = "e2,c4,c6,c7,h6/d10,c8,d9,f6,g10/c6/home"
		openGoal     = "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home"
	)
	for name, c := range map[string]struct {
		record string
		want   []Headline
	}{
		"a forced goal": {junior(doubleThreat, "c7-f9:f9 d10-e10 :f11"), []Headline{{"away", unstoppable, 1}, {Seat: "home", Kind: faultless}}},
		"a lost start": {
			junior("e2,c4,c6,f9,h6/d10,c8,d9,f6,g10/f9/away", "d10-e10 :f11"),
			[]Headline{{"away", unstoppable, 1}, {Seat: "home", Kind: faultless}},
		},
		"a missed goal":  {junior(openGoal, ":h7"), []Headline{{"home", worstMove, 1}, {Seat: "away", Kind: faultless}}},
		"no turn at all": {junior(openGoal, ":e11"), []Headline{{Seat: "away", Kind: behind}, {Seat: "home", Kind: faultless}}},
		"a good roll": {
			"[Game \"aeroplane\"]\n[Position \"53/-/53/-/blue\"]\n3:53-56",
			[]Headline{{Seat: "green", Kind: unlucky}, {Seat: "blue", Kind: faultless}},
		},
	} {
		_, _, summary := reviewed(t, c.record)
		if !slices.Equal(summary.Headlines, c.want) {
			t.Errorf("%s: got %v, want %v", name, summary.Headlines, c.want)
		}
	}
}

func TestTheWorstMoveHasTheGravestGradeAndThenTheLargestLoss(t *testing.T) {
	a := analysis{
		Local: &match.Local{Match: &match.Match{}, Line: []match.PlayedMove{{Seat: "a"}, {Seat: "a"}, {Seat: "b"}, {Seat: "a"}}},
		judged: []Judged{
			{}, {Grade: coach.Mistake, Loss: 0.3}, {Grade: coach.Blunder, Loss: 0.2}, {Grade: coach.Blunder, Loss: 0.9}, {Grade: coach.Blunder, Loss: 0.1},
		},
	}
	check.Equal(t, "the headline", a.headline("a", nil), Headline{"a", worstMove, 2})
}

func botsRecord(t testing.TB, options string, seed uint64) string {
	t.Helper()
	g, err := games.Find("football")
	check.NoError(t, err)
	_, state, err := g.Start(game.Setup{Options: options})
	check.NoError(t, err)
	record := fmt.Sprintf("[Game \"football\"]\n[Options %q]\n", options)
	for _, over := state.Winners(); !over; _, over = state.Winners() {
		move, err := state.Suggest(t.Context(), game.Bot{Level: 2 + int(seed%3), Seed: seed, Nodes: 3000}, 0)
		check.NoError(t, err)
		state, _, err = state.Play(move)
		check.NoError(t, err)
		record += move + "\n"
	}
	return record
}

func solve(t *testing.T, state game.State, turns int) []string {
	t.Helper()
	moves, err := state.(game.Solver).Solve(t.Context(), turns)
	check.NoError(t, err)
	return moves
}

// Whether there is a better move depends on the bots, so not every position has to give one.
func TestHindsightBlamesTheMoveThatAllowedAGoalInThree(t *testing.T) {
	blamed := 0
	for position, moves := range map[string]string{
		"e2,b6,f4,g4,i4/f14,c9,d3,f8,f11/f8/home":  "b6-c8 f14-f13:f13 c8-f10",
		"f1,d6,e4,g4,g8/f15,c9,e2,g9,i6/g8/home":   "d6-d9:g12 g9-g12:i6 g4-h6",
		"f1,d8,e4,e8,g4/f15,e6,e9,f5,g10/e8/home":  "d8-e10:e12 g10-e12:e6 e8-f6",
		"f1,e4,f6,g4,h9/f14,d3,f8,f11,i9/f14/home": "h9-g10 f11-g8:g8 f6-h7",
	} {
		m, judged, _ := reviewed(t, fmt.Sprintf("[Game \"football\"]\n[Options \"pitch=lattice\"]\n[Position %q]\n%s", position, moves))
		check.Equal(t, "the last move is hopeless", judged[3].Hopeless, true)
		better := judged[1].Better
		if better == nil || better.Reason.Code != "allowed-goal-in-three" {
			continue
		}
		blamed++
		after, _, err := m.Start.Play(better.Move)
		check.NoError(t, err)
		if len(solve(t, m.Line[0].After, 3)) == 0 || len(solve(t, after, 3)) > 0 {
			t.Errorf("%s: %+v is untrue", position, better)
		}
	}
	if blamed == 0 {
		t.Error("no move was blamed")
	}
}

// TestEveryGoalHasAFaultOrAProof checks what reviews of seeded matches say of their goals against the solver.
func TestEveryGoalHasAFaultOrAProof(t *testing.T) {
	forced := 0
	for seed, options := range []string{"goals=2,turns=30", "goals=2,turns=30,shot-clock=4", "goals=3,turns=30", "rounds=2,round-clock=5"} {
		m, judged, _ := reviewed(t, botsRecord(t, "pitch=junior,"+options, uint64(seed)))
		for i, move := range m.Line {
			number, from := i+1, judged[i+1].ForcedFrom
			if move.Goal != move.Seat {
				continue
			}
			if from == 0 && judged[number-1].Grade == "" {
				t.Errorf("%s: the goal at move %d has no fault and no reason", options, number)
			}
			for n := from; from > 0 && n < number; n += cycle {
				forced++
				// The solver lists a move without its bounces.
				if played := m.Line[n-1]; !slices.ContainsFunc(solve(t, played.Before, 3), func(move string) bool {
					after, _, _ := played.Before.Play(move)
					return after.Standing().Position == played.After.Standing().Position
				}) {
					t.Errorf("%s: move %d does not force the goal at move %d", options, n, number)
				}
			}
		}
	}
	if forced == 0 {
		t.Error("no goal was forced")
	}
}

func BenchmarkReview(b *testing.B) {
	record := botsRecord(b, "goals=3", 1)
	for b.Loop() {
		m, _, _ := reviewed(b, record)
		b.ReportMetric(float64(len(m.Line)), "moves")
	}
}
