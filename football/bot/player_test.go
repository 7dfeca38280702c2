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
	straight := junior("e2,b3,c4,e8,h3/d10,b9,c8,g8,h9/e8/home")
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

func TestEveryLevelUsuallyFetchesABallAtItsFeet(t *testing.T) {
	const seeds = 50
	p := must(football.ParsePosition(onPitch("diamond").Pitch, "e2,b6,d4,f4,f11/e14,b11,d11,f6,f10/e6/away"))
	for level := 1; level <= 4; level++ {
		fetched := 0
		for seed := range uint64(seeds) {
			if _, to, _ := chooserOf(t, bot.Player{Level: level, Seed: seed, Nodes: 10_000})(matchAt(p)).Run(); to == p.Ball() {
				fetched++
			}
		}
		if fetched < seeds*3/4 {
			t.Errorf("level %d fetches it in %d of %d", level, fetched, seeds)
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

func TestMatchesBetweenBotsEnd(t *testing.T) {
	for options, levels := range map[string][]int{
		"pitch=classic": {1, 2, 3, 4, 5}, "pitch=lattice": {1, 2, 3, 4, 5}, "tournament": {4}, "contest": {1, 2, 3, 4, 5},
	} {
		for _, level := range levels {
			home, away := bot.Player{Level: level, Seed: 1, Nodes: 2000}, bot.Player{Level: level, Seed: 2, Nodes: 2000}
			playOut(t, newMatch(options), [2]chooser{chooserOf(t, home), chooserOf(t, away)})
		}
	}
}

func TestSeedAndNodesDecideTheMatch(t *testing.T) {
	for _, level := range []int{1, 5} {
		result := func(seed uint64) football.Match {
			player := chooserOf(t, bot.Player{Level: level, Seed: seed, Nodes: 2000})
			return playOut(t, newMatch("pitch=lattice,turns=3"), [2]chooser{player, player})
		}
		if first, again, other := result(1), result(1), result(2); first != again || first == other {
			t.Errorf("level %d: seed 1 ends at %v and %v, seed 2 at %v", level, first.Position(), again.Position(), other.Position())
		}
	}
}

func TestChooseFails(t *testing.T) {
	m := newMatch("")
	for _, player := range []bot.Player{{Level: -1}, {Level: 6}, {Time: -1}, {Nodes: -1}, {Threads: -1}} {
		if _, err := player.Choose(t.Context(), m); err == nil {
			t.Errorf("%+v is accepted", player)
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
