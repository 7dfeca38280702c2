package bot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// wins counts the first player's wins over so many matches, with the kick-off taken in turn.
func wins(t testing.TB, options string, matches int, players func(seed uint64) [2]chooser) (won int) {
	for i := range matches {
		m := playOut(t, newMatch(options+",first="+football.First(i%2).String()), players(uint64(i)))
		if winner, decided := m.Winner(); decided && winner == football.Home {
			won++
		}
	}
	return won
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	const matches = 10
	for level := 1; level <= 5; level++ {
		won := wins(t, "pitch=junior", matches, func(seed uint64) [2]chooser {
			random := rand.New(rand.NewPCG(seed, 0))
			below := func(m football.Match) football.Move { return randomMove(m.Position(), random) }
			if level > 1 {
				below = chooserOf(t, bot.Player{Level: level - 1, Seed: seed, Nodes: 2000})
			}
			return [2]chooser{chooserOf(t, bot.Player{Level: level, Seed: seed, Nodes: 2000}), below}
		})
		if won < 7 {
			t.Errorf("level %d wins %d of %d", level, won, matches)
		}
	}
}

// child models a small child. It runs at the ball and kicks it straight, as near
// to the goal as it will go. It never defends, passes or uses the boards.
func child(random *rand.Rand) chooser {
	distance := func(f, g football.Field) int {
		return max(f.Column()-g.Column(), g.Column()-f.Column(), f.Row()-g.Row(), g.Row()-f.Row())
	}
	return func(m football.Match) (best football.Move) {
		p := m.Position()
		if p.NeedsLineUp() {
			return bot.LineUp(p)
		}
		keeper, least := p.Pawns(p.Turn().Other())[0], 1e9
		for _, move := range p.AppendMoves(nil) {
			_, to, runs := move.Run()
			cost := 100 + float64(distance(to, p.Ball())) + random.Float64()
			if kick, kicks := move.Kick(); kicks {
				across, along := kick.Column()-p.Ball().Column(), kick.Row()-p.Ball().Row()
				if runs && p.MustKick() || across*along != 0 && across*across != along*along {
					continue
				}
				if _, route, _ := p.Routes(move); len(route) > 2 || kick == keeper {
					continue
				}
				cost = float64(distance(kick, keeper)) + random.Float64()
				if _, outcome, _ := p.Play(move); outcome.OwnGoal {
					continue
				} else if outcome.Goal {
					return move
				}
			}
			if cost < least {
				best, least = move, cost
			}
		}
		if least == 1e9 {
			return randomMove(p, random)
		}
		return best
	}
}

func childWins(t testing.TB, pitch string, matches int) int {
	return wins(t, "pitch="+pitch, matches, func(seed uint64) [2]chooser {
		return [2]chooser{child(rand.New(rand.NewPCG(seed, 0))), chooserOf(t, bot.Player{Level: 1, Seed: seed})}
	})
}

func TestAChildBeatsLevel1(t *testing.T) {
	if won := childWins(t, "junior", 10); won < 5 {
		t.Errorf("the child wins %d of 10", won)
	}
}

func BenchmarkChild(b *testing.B) {
	for _, pitch := range football.PitchNames() {
		b.Run(pitch, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(childWins(b, pitch, 50)), "wins/50")
			}
		})
	}
}

func TestEveryLevelPlaysEveryPitch(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	pitches := []*football.Pitch{openPitch(15), must(football.ParsePitch(wideGoals))}
	for range 20 {
		pitches = append(pitches, cramped(random))
	}
	for i, pitch := range pitches {
		for level := 1; level <= 5; level++ {
			choose := chooserOf(t, bot.Player{Level: level, Nodes: 1000})
			options := football.Options{Pitch: pitch, Turns: 3 + i%4, ShotClock: i % 5}
			playOut(t, must(football.NewMatch(options)), [2]chooser{choose, choose})
		}
	}
}

func TestNoLevelPlaysToTheScore(t *testing.T) {
	for m := range realPlay(t, football.Options{}) {
		tally := m.Tally()
		tally.Score[m.Position().Turn()] += 5
		ahead := must(m.WithTally(tally))
		for level := 1; level <= 5; level++ {
			if choose := chooserOf(t, bot.Player{Level: level, Nodes: 1000}); choose(m) != choose(ahead) {
				t.Errorf("%v: level %d plays otherwise when it leads", m.Position(), level)
			}
		}
		if m.TurnsPlayed() == 4 {
			return
		}
	}
}
