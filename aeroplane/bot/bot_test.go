package bot_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/aeroplane/bot"
)

func TestChoices(t *testing.T) {
	all, child, hunting := []int{0, 1, 2, 3, 4, 5}, []int{1}, []int{0, 2, 3, 4, 5}
	careless, careful, expert := []int{1, 2}, []int{0, 3, 4, 5}, []int{0, 4, 5}
	for _, c := range []struct {
		name, options, position string
		levels                  []int
		roll                    int
		want                    string
	}{
		{"passes when it must", "", "b/-/b/-/blue", all, 1, "1:pass"},
		{"wins for the team", "teams=on", "54,56/b,b/56,56/b,b/blue", all, 2, "2:54-56"},
		{"brings a plane home", "", "51,54/-/53,54/-/blue", all, 2, "2:54-56"},
		{"captures", "", "4,40/-/b,33/-/blue", all, 3, "3:4-7"},
		{"overlooks a capture", "", "1,4/-/b,33/-/blue", child, 3, "3:1-4"},
		{"captures the plane that has come further", "", "4,28/-/5,33/-/blue", hunting, 3, "3:4-7"},
		{"declines a jump that would crash", "", "44,56/b,b/24,24/b,b/blue", hunting, 2, "2:44-46"},
		{"does not count a crash as a capture", "", "4,40/b,b/b,b/2,2/blue", hunting, 1, "1:4-5"},
		{"overlooks the shortcut", "", "3,16/-/b,b/-/blue", child, 2, "2:3-5"},
		{"takes the shortcut", "", "3,16/-/b,b/-/blue", hunting, 2, "2:16-18-30"},
		{"jumps into danger", "", "37/-/14/-/blue", careless, 1, "1:37-38-42"},
		{"stays behind an enemy", "", "37/-/14/-/blue", careful, 1, "1:37-38"},
		{"runs for the home column", "", "5,48/-/b,20/-/blue", careful, 3, "3:48-51"},
		{"does not fear its partner", "teams=on", "37/b/14/b/blue", []int{3}, 1, "1:37-38-42"},
		{"keeps two numbers that finish", "", "52,53/-/51,52/-/blue", expert, 1, "1:53-54"},
		{"races for the fewest turns", "", "47,51/-/50,53/-/green", []int{4}, 1, "1:50-51"},
		{"races to be first", "", "47,51/-/50,53/-/green", []int{0, 5}, 1, "1:53-54"},
		{"plays on for second place", "places=on", "56,56/51,54/53,54/51,55/yellow", all, 2, "2:54-56"},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := matchAt(t, c.options, c.position)
			for _, level := range c.levels {
				for seed := range uint64(2) {
					if got := choose(t, bot.Player{Level: level, Seed: seed}, m, c.roll); got.String() != c.want {
						t.Fatalf("level %d, seed %d: got %v, want %s", level, seed, got, c.want)
					}
				}
			}
		})
	}
}

func TestSeedSettlesTies(t *testing.T) {
	m := matchAt(t, "", "3,7/-/b,b/-/blue")
	seen := map[aeroplane.Move]bool{}
	for seed := range uint64(20) {
		player := bot.Player{Level: 2, Seed: seed}
		first, again := choose(t, player, m, 1), choose(t, player, m, 1)
		if first != again {
			t.Errorf("seed %d gave %v and then %v", seed, first, again)
		}
		seen[first] = true
	}
	if len(seen) != 2 {
		t.Errorf("twenty seeds chose %v, want both of the equal moves", seen)
	}
}

func TestChooseRefuses(t *testing.T) {
	playing := matchAt(t, "", "7/-/b/-/blue")
	for _, player := range []bot.Player{{Level: -1}, {Level: 6}, {Time: -1}, {Nodes: -1}} {
		if _, err := player.Choose(t.Context(), playing, 1); err == nil {
			t.Errorf("%+v was accepted", player)
		}
	}

	for _, c := range []struct {
		match  aeroplane.Match
		roll   int
		reason string
	}{{playing, 7, "bad-roll"}, {matchAt(t, "", "7/-/56/-/blue"), 1, "match-over"}} {
		_, err := bot.Player{}.Choose(t.Context(), c.match, c.roll)
		if got, ok := errors.AsType[*aeroplane.RuleError](err); !ok || got.Reason != c.reason {
			t.Errorf("got %v, want %s", err, c.reason)
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (bot.Player{}).Choose(ctx, playing, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

func TestPlaysEveryOptionToTheEnd(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for i, options := range []string{
		"", "seats=blue+green", "seats=blue+yellow+red,planes=1", "teams=on", "traditional", "places=on,planes=2",
		"takeoff=246,third-six=base", "jump=off,finish=over", "flight-jump=on,crossing=on", "squadron=pass", "rebound=fly",
	} {
		playOut(t, options, dice, func(s aeroplane.Seat) int { return 1 + (i+int(s))%5 })
	}
}

// One seat in four would win 25% of matches by luck alone. Level 5 is too close
// to level 4 for a short test: the arena measures that.
func TestEachLevelBeatsThreeOfTheOneBelow(t *testing.T) {
	for _, c := range []struct{ level, against, matches, atLeast int }{
		{random, 1, 200, 30}, {2, 1, 40, 70}, {3, 2, 80, 40}, {4, 3, 120, 33},
	} {
		if got := winRate(t, c.level, c.against, c.matches); got < float64(c.atLeast) {
			t.Errorf("level %d won %.0f%%, want at least %d%%", c.level, got, c.atLeast)
		}
	}
}

const middleGame = "b,12,27,54/0,7,33,53/b,3,3,44/2,4,4,8/blue"

func TestTheTightestCapsLeaveTheChoiceOfLevelFour(t *testing.T) {
	m := matchAt(t, "", middleGame)
	for roll := 1; roll <= 6; roll++ {
		want := choose(t, bot.Player{Level: 4}, m, roll)
		for _, capped := range []bot.Player{{Nodes: 1}, {Time: 1}} {
			if got := choose(t, capped, m, roll); got != want {
				t.Errorf("%+v plays %v, not %v", capped, got, want)
			}
		}
	}
}

func BenchmarkChoose(b *testing.B) {
	m := matchAt(b, "", middleGame)
	for level := 1; level <= 5; level++ {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				choose(b, bot.Player{Level: level}, m, 1+i%6)
			}
		})
	}
}

// random stands for a player who picks any legal move.
const random = -1

// winRate returns the percentage of matches that one player wins against three
// others, taking each seat in turn.
func winRate(t testing.TB, level, against, matches int) float64 {
	t.Helper()
	dice := rand.New(rand.NewPCG(3, 4))
	wins := 0
	for i := range matches {
		seat := aeroplane.Seat(i % 4)
		winners := playOut(t, "", dice, func(s aeroplane.Seat) int {
			if s == seat {
				return level
			}
			return against
		})
		if slices.Contains(winners, seat) {
			wins++
		}
	}
	return 100 * float64(wins) / float64(matches)
}

func playOut(t testing.TB, options string, dice *rand.Rand, level func(aeroplane.Seat) int) []aeroplane.Seat {
	t.Helper()
	m, err := aeroplane.NewMatch(parseOptions(t, options+",first=blue"))
	if err != nil {
		t.Fatal(err)
	}
	for range 20_000 {
		p, roll := m.Position(), 1+dice.IntN(6)
		var move aeroplane.Move
		if level(p.Turn()) == random {
			moves := p.AppendMoves(nil, roll)
			move = moves[dice.IntN(len(moves))]
		} else {
			move = choose(t, bot.Player{Level: level(p.Turn()), Seed: dice.Uint64(), Nodes: 100}, m, roll)
		}
		if m, err = m.Play(move); err != nil || move.Roll() != roll {
			t.Fatalf("%v for a %d in %v: %v", move, roll, p, err)
		}
		if m.Over() {
			return m.Winners()
		}
	}
	t.Fatalf("the match with %q does not end: %v", options, m.Position())
	return nil
}

func choose(t testing.TB, player bot.Player, m aeroplane.Match, roll int) aeroplane.Move {
	move, err := player.Choose(t.Context(), m, roll)
	if err != nil {
		t.Fatalf("a %d in %v: %v", roll, m.Position(), err)
	}
	return move
}

func parseOptions(t testing.TB, text string) aeroplane.Options {
	t.Helper()
	o, err := aeroplane.ParseOptions(text)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func matchAt(t testing.TB, options, position string) aeroplane.Match {
	t.Helper()
	p, err := aeroplane.ParsePosition(parseOptions(t, options), position)
	if err != nil {
		t.Fatal(err)
	}
	return aeroplane.MatchFrom(p)
}
