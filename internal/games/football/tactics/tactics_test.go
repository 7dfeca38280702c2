package tactics

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// randomPlay returns positions on a pitch, from play that often picks up the ball.
func randomPlay(name string, count int) (positions []football.Position) {
	pitch, _ := football.BuiltinPitch(name)
	random := rand.New(rand.NewPCG(1, 1))
	m, _ := football.NewMatch(football.Options{Pitch: pitch})
	for p := m.Position(); len(positions) < count; {
		if p.NeedsLineUp() {
			p, _, _ = p.Play(bot.LineUp(p))
			continue
		}
		positions = append(positions, p)
		moves := p.AppendMoves(nil)
		p, _, _ = p.Play(moves[random.IntN(len(moves))])
	}
	return positions
}

// everyRoute tries each sequence of up to two blue fields and a red one after each run.
func everyRoute(p football.Position, runs []football.Move) (routes []string) {
	bounces, goals := []string{""}, []string{}
	for _, field := range p.Pitch().Fields() {
		if kind := p.Pitch().Kind(field); kind == football.Blue {
			bounces = append(bounces, ":"+field.String())
		} else if kind == football.Red {
			goals = append(goals, ":"+field.String())
		}
	}
	for _, first := range bounces[1:] {
		for _, second := range bounces {
			for _, goal := range goals {
				route := first + second + goal
				if slices.ContainsFunc(runs, func(run football.Move) bool {
					move, _ := football.ParseMove(runText(run) + route)
					return scores(p, move)
				}) {
					routes = append(routes, route)
				}
			}
		}
	}
	return routes
}

func runText(move football.Move) string {
	if from, to, runs := move.Run(); runs {
		return fmt.Sprint(from, "-", to)
	}
	return ""
}

func TestShotsHasEveryRouteAndNoOther(t *testing.T) {
	compared := 0
	for _, name := range football.PitchNames() {
		for _, p := range randomPlay(name, 50) {
			shots, winners := Shots(p), WinningMoves(t.Context(), p, 1)
			var goals, wantGoals, bounced []string
			for _, shot := range shots {
				if !scores(p, shot.Move()) || len(shot.Ball) < len(shots[0].Ball) {
					t.Errorf("%s: %s does not score, or is simpler than the first", p, shot.Move())
				}
				goals = append(goals, shot.Ball[len(shot.Ball)-1].String())
				if len(shot.Ball) > 2 {
					bounced = append(bounced, Shot{Ball: shot.Ball}.Move().String())
				}
			}
			for _, move := range winners {
				goal, _ := move.Kick()
				wantGoals = append(wantGoals, goal.String())
			}
			checkSame(t, p, goals, wantGoals)
			// With the ball there are a hundred runs to try each route after, which takes too long.
			if len(winners) > 0 && len(winners) < 10 {
				compared += len(bounced)
				checkSame(t, p, bounced, everyRoute(p, winners))
			}
		}
	}
	if compared < 30 {
		t.Errorf("only %d routes were compared", compared)
	}
}

func checkSame(t *testing.T, p football.Position, got, want []string) {
	t.Helper()
	slices.Sort(got)
	slices.Sort(want)
	if got, want = slices.Compact(got), slices.Compact(want); !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", p, got, want)
	}
}

func TestOutcomesAgreeWithTheSolver(t *testing.T) {
	var seen [3]int
	for _, p := range randomPlay("junior", 60) {
		tries := 0
		for move, conceded := range Outcomes(t.Context(), p, 2) {
			next, outcome, _ := p.Play(move)
			want, _ := Quickest(t.Context(), next, 2)
			if outcome.OwnGoal {
				want = 1
			}
			if seen[want]++; conceded != want {
				t.Errorf("%s in %s concedes in %d, want %d", move, p, conceded, want)
			}
			if tries++; tries == 10 {
				break
			}
		}
	}
	if slices.Contains(seen[:], 0) {
		t.Errorf("not every outcome came up: %v", seen)
	}
}
