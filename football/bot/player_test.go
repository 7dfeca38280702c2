package bot_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

func TestTakesGoalsAndBlocksThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var taken, blocked int
	for _, name := range football.PitchNames() {
		p := newMatch("pitch=" + name).Position()
		for range 300 {
			if p, _ = play(t, p, randomMove(p, random)); p.NeedsLineUp() {
				continue
			}
			move := must(bot.Player{Level: 3}.Choose(t.Context(), matchAt(p)))
			next, outcome := play(t, p, move)
			switch {
			case outcome.OwnGoal || canScore(p) != outcome.Goal:
				t.Errorf("%s %v: %v has the outcome %+v", name, p, move, outcome)
			case outcome.Goal:
				taken++
			case canScore(next):
				for _, other := range p.AppendMoves(nil) {
					if next, outcome := play(t, p, other); !outcome.Goal && !canScore(next) {
						t.Fatalf("%s %v: %v concedes, and %v does not", name, p, move, other)
					}
				}
			case !p.MustKick():
				if careless, outcome := play(t, p, randomMove(p, random)); !outcome.Goal && canScore(careless) {
					blocked++
				}
			}
		}
	}
	if taken < 20 || blocked < 20 {
		t.Errorf("the sample has only %d goals and %d blocks", taken, blocked)
	}
}

func TestLevel1TakesStraightShotsAndOverlooksTheBoards(t *testing.T) {
	straight := junior("e2,b3,c4,e7,h3/d10,b9,c8,g8,h9/e7/home")
	offTheBoards := junior("e2,b3,c4,e6,h3/e11,b9,c9,g8,h9/e6/home")
	scores := func(p football.Position, player bot.Player) bool {
		_, outcome := play(t, p, must(player.Choose(t.Context(), matchAt(p))))
		return outcome.Goal
	}
	for seed := range uint64(10) {
		child := bot.Player{Level: 1, Seed: seed}
		if !scores(straight, child) || scores(offTheBoards, child) || !scores(offTheBoards, bot.Player{Seed: seed}) {
			t.Errorf("seed %d", seed)
		}
	}
}

func TestGoesForTheBall(t *testing.T) {
	p := junior("e2,b2,b3,c2,c3/e11,b9,b10,c9,c10/h6/home")
	for level := 1; level <= 2; level++ {
		move := must(bot.Player{Level: level}.Choose(t.Context(), matchAt(p)))
		if _, to, _ := move.Run(); max(p.Ball().Column()-to.Column(), p.Ball().Row()-to.Row()) > 3 {
			t.Errorf("level %d plays %v, which leaves the ball out of reach", level, move)
		}
	}
}

func TestPlaysAForcedPassOrOwnGoal(t *testing.T) {
	pitch := must(football.ParsePitch("R o o o o\n\n  W\n /\nR o R o o o"))
	for ball, want := range map[string]string{"b1": "pass", "b2": ":a1"} {
		p := must(football.ParsePosition(pitch, "c1,b1,b2,d1,e1/a3,b3,c3,d3,e3/"+ball+"/home"))
		if got := must(bot.Player{}.Choose(t.Context(), matchAt(p))); got.String() != want {
			t.Errorf("%v: got %v, want %s", p, got, want)
		}
	}
}

func TestStrongerPlayerWins(t *testing.T) {
	var random *rand.Rand
	randomPlayer := func(m football.Match) football.Move { return randomMove(m.Position(), random) }
	level1, level2 := chooserOf(t, bot.Player{Level: 1}), chooserOf(t, bot.Player{Level: 2})
	for name, pair := range map[string][2]chooser{
		"1 v random": {level1, randomPlayer}, "2 v random": {level2, randomPlayer}, "2 v 1": {level2, level1},
	} {
		for _, pitch := range football.PitchNames() {
			for _, stronger := range []football.Side{football.Home, football.Away} {
				random = rand.New(rand.NewPCG(2, 2))
				m := playOut(t, newMatch("pitch="+pitch), [2]chooser{pair[stronger], pair[stronger.Other()]})
				if winner, _ := m.Winner(); winner != stronger {
					t.Errorf("%s on %s: %v loses", name, pitch, stronger)
				}
			}
		}
	}
}

func TestMatchesBetweenBotsEnd(t *testing.T) {
	for _, options := range []string{"pitch=classic", "pitch=lattice", "pitch=junior", "tournament"} {
		for level := 1; level <= 2; level++ {
			home, away := bot.Player{Level: level, Seed: 1}, bot.Player{Level: level, Seed: 2}
			playOut(t, newMatch(options), [2]chooser{chooserOf(t, home), chooserOf(t, away)})
		}
	}
}

func TestSeedDecidesTheMatch(t *testing.T) {
	result := func(seed uint64) football.Match {
		player := chooserOf(t, bot.Player{Level: 1, Seed: seed})
		return playOut(t, newMatch("pitch=junior,turns=10"), [2]chooser{player, player})
	}
	if first, again, other := result(1), result(1), result(2); first != again || first == other {
		t.Errorf("seed 1 ends at %v and %v, seed 2 at %v", first.Position(), again.Position(), other.Position())
	}
}

func TestChooseFails(t *testing.T) {
	m := newMatch("")
	for _, level := range []int{-1, 6} {
		if _, err := (bot.Player{Level: level}).Choose(t.Context(), m); err == nil {
			t.Errorf("level %d is accepted", level)
		}
	}
	if _, err := (bot.Player{}).Choose(t.Context(), m.TimeUp()); err == nil {
		t.Error("a finished match is accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (bot.Player{}).Choose(ctx, m); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v from a cancelled context", err)
	}
}

func BenchmarkChooseAtKickOff(b *testing.B) {
	p := newMatch("").Position()
	for p.NeedsLineUp() {
		p, _ = play(b, p, bot.LineUp(p))
	}
	choose, m := chooserOf(b, bot.Player{}), matchAt(p)
	for b.Loop() {
		choose(m)
	}
}
