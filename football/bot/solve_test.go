package bot_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

func TestSolvePassesTheGoalInTwoVectors(t *testing.T) {
	pitch, _ := football.BuiltinPitch("classic")
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/football-goal-in-two.tsv")))), "\n")[1:]
	if len(rows) != 45 {
		t.Fatalf("%d rows", len(rows))
	}
	for _, row := range rows {
		position, want, _ := strings.Cut(row, "\t")
		var got []string
		for _, move := range must(bot.Solve(t.Context(), must(football.ParsePosition(pitch, position)), 2)) {
			got = append(got, move.String())
		}
		slices.Sort(got)
		if diff := cmp.Diff(strings.Fields(strings.TrimPrefix(want, "-")), got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", position, diff)
		}
	}
}

// bruteForce is the definition of a forced goal, through the public rules alone.
// It remembers its answers, and prunes nothing.
type bruteForce map[question]bool

type question struct {
	position football.Position
	turns    int
}

func (b bruteForce) forces(p football.Position, move football.Move, turns int) bool {
	next, outcome, _ := p.Play(move)
	if outcome.Goal || turns == 1 {
		return outcome.Goal && !outcome.OwnGoal
	}
	return !slices.ContainsFunc(next.AppendMoves(nil), func(reply football.Move) bool {
		after, outcome, _ := next.Play(reply)
		if outcome.Goal {
			return !outcome.OwnGoal
		}
		return !b.wins(after, turns-1)
	})
}

func (b bruteForce) wins(p football.Position, turns int) bool {
	wins, known := b[question{p, turns}]
	if !known {
		wins = canScore(p) || turns > 1 &&
			slices.ContainsFunc(p.AppendMoves(nil), func(m football.Move) bool { return b.forces(p, m, turns) })
		b[question{p, turns}] = wins
	}
	return wins
}

// cramped draws a small pitch with lines missing at random. Three turns can be
// tried in full there, and sides get stuck, must leave a good post, or must
// kick into their own goal.
func cramped(random *rand.Rand) *football.Pitch {
	const drawing = `
B-R-R-R-B
|X|X|X|X|
o-o-o-o-o
|X|X|X|X|
B-V-W-V-B
|X|X|X|X|
o-o-o-o-o
|X|X|X|X|
B-R-R-R-B`
	missing := 0.7 * random.Float64()
	return must(football.ParsePitch(strings.Map(func(mark rune) rune {
		if strings.ContainsRune("-|X", mark) && random.Float64() < missing {
			return ' '
		}
		return mark
	}, drawing)))
}

// scattered puts the pawns and the ball anywhere that the rules allow, with the
// ball at a pawn every other time.
func scattered(pitch *football.Pitch, random *rand.Rand) football.Position {
	fields := pitch.Fields()
	for {
		p := must(football.NewMatch(football.Options{Pitch: pitch, First: football.First(random.IntN(2))})).Position()
		for range 2 + random.IntN(30) {
			if next, outcome, _ := p.Play(randomMove(p, random)); !outcome.Goal {
				p = next
			}
		}
		ball := fields[random.IntN(len(fields))]
		if random.IntN(2) == 0 {
			ball = p.Pawns(football.Side(random.IntN(2)))[random.IntN(5)]
		}
		parts := strings.Split(p.String(), "/")
		parts[2] = ball.String()
		if p, err := football.ParsePosition(pitch, strings.Join(parts, "/")); err == nil {
			return p
		}
	}
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	small := func(*rand.Rand) *football.Pitch { return newMatch("pitch=junior").Position().Pitch() }
	for name, c := range map[string]struct {
		pitch            func(*rand.Rand) *football.Pitch
		turns, positions int
	}{
		"junior in 1":  {small, 1, 20},
		"junior in 2":  {small, 2, 10},
		"cramped in 2": {cramped, 2, 1000},
		"cramped in 3": {cramped, 3, 150},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random, brute := rand.New(rand.NewPCG(5, 5)), bruteForce{}
			var slowGoals, failures int
			for range c.positions {
				p := scattered(c.pitch(random), random)
				solved, moves := must(bot.Solve(t.Context(), p, c.turns)), p.AppendMoves(nil)
				if listed := slices.DeleteFunc(slices.Clone(moves), func(m football.Move) bool {
					return !slices.Contains(solved, m)
				}); !slices.Equal(solved, listed) {
					t.Fatalf("%v: %v are not legal moves in order", p, solved)
				}
				for _, move := range moves {
					switch want := brute.forces(p, move, c.turns); {
					case slices.Contains(solved, move) != want:
						t.Fatalf("%v: %v forces a goal: got %t", p, move, !want)
					case !want:
						failures++
					case c.turns == 1 || !brute.forces(p, move, c.turns-1):
						slowGoals++
					}
				}
			}
			if slowGoals < 10 || failures < 10 {
				t.Errorf("the sample has only %d moves that need every turn and %d that fail", slowGoals, failures)
			}
		})
	}
}

func TestSolveRefuses(t *testing.T) {
	p := junior("e2,b3,c4,e6,h3/e11,b9,c9,g8,h9/e6/home")
	for _, turns := range []int{-1, 0, 4, math.MaxInt} {
		if _, err := bot.Solve(t.Context(), p, turns); err == nil || !strings.Contains(err.Error(), "1 to 3") {
			t.Errorf("%d turns: got %v", turns, err)
		}
	}
	if _, err := bot.Solve(t.Context(), junior("e2,b3,c4,e6,h3/-/e6/away"), 1); err == nil {
		t.Error("a line-up is solved")
	}
}

// A fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestSolveStopsWhenItsContextEnds(t *testing.T) {
	ctx := &fuse{t.Context(), 1000}
	moves, err := bot.Solve(ctx, junior("e2,b3,c4,e6,h3/e11,b9,c9,g8,h9/e6/home"), 3)
	if moves != nil || !errors.Is(err, context.Canceled) || ctx.left < -200 {
		t.Errorf("got %d moves and %v, after asking %d more times", len(moves), err, -ctx.left)
	}
}
