package bot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// wideGoals is lopsided, and its goals are too wide for the regular formation.
const wideGoals = `
  R-R-R-R-R-R-R
  |X|X|X|X|X|X|
B-o-o-o-o-o-o-o-B
 X|X|X|X|X|X|X|X
B-o-o-o-o-o-o-o-B
 X|X|X|X|X|X|X|X
B-V-V-W-V-V-V-V-B
 X|X|X|X|X|X|X|X
B-o-o-o-o-o-o-o-B
 X|X|X|X|X|X|X|X
B-o-o-o-o-o-o-o-B
  |X|X|X|X|X|X|
  R-R-R-R-R-R-R
`

func TestLineUpNeverConcedesFromTheKickOff(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	pitches := []*football.Pitch{must(football.ParsePitch(wideGoals))}
	for _, name := range football.PitchNames() {
		pitch, _ := football.BuiltinPitch(name)
		pitches = append(pitches, pitch)
	}
	for _, pitch := range pitches {
		for i := range 200 {
			p := must(football.NewMatch(football.Options{Pitch: pitch, First: football.First(i % 2)})).Position()
			if i < 2 {
				p, _ = play(t, p, bot.LineUp(p))
			} else {
				p, _ = play(t, p, randomMove(p, random))
			}
			if p, _ = play(t, p, bot.LineUp(p)); canScore(p) {
				t.Fatalf("%s: %v concedes", pitch.Name(), p)
			}
		}
	}
}

func TestWeakLevelsVaryTheirDefenceAndStopTheKickOff(t *testing.T) {
	const seeds = 20
	for _, pitch := range football.PitchNames() {
		m := newMatch("pitch=" + pitch)
		m, _, _ = m.Play(bot.LineUp(m.Position()))
		for level := 1; level <= 3; level++ {
			seen := map[football.Move]bool{}
			for seed := range uint64(seeds) {
				lineUp := chooserOf(t, bot.Player{Level: level, Seed: seed})(m)
				if shot, concedes := bot.Concedes(m.Position(), lineUp); concedes {
					t.Errorf("%s, level %d: %v concedes to %v", pitch, level, lineUp, shot)
				}
				seen[lineUp] = true
			}
			if len(seen) < seeds*3/4 {
				t.Errorf("%s, level %d: only %d line-ups", pitch, level, len(seen))
			}
		}
	}
}

func TestLineUpIsLegalWhereEveryOneConcedes(t *testing.T) {
	// One keeper cannot cover two goal fields next to the centre.
	p := must(football.NewMatch(football.Options{Pitch: must(football.ParsePitch(
		"R   R o o o o\n \\ /\n  W\n\nR o o o o"))})).Position()
	p, _ = play(t, p, bot.LineUp(p))
	lineUp := bot.LineUp(p)
	if _, concedes := bot.Concedes(p, lineUp); !concedes {
		t.Errorf("%v is illegal, or said to be sound", lineUp)
	}
}

func TestConcedesAgreesWithTryingEveryKickOff(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	seen := map[bool]int{}
	for range 200 {
		p := newMatch("").Position()
		p, _ = play(t, p, randomMove(p, random))
		lineUp := randomMove(p, random)
		kickOff, _ := play(t, p, lineUp)
		shot, concedes := bot.Concedes(p, lineUp)
		seen[concedes]++
		if concedes != canScore(kickOff) {
			t.Fatalf("%v: got %v", kickOff, concedes)
		}
		if !concedes {
			continue
		}
		if _, outcome := play(t, kickOff, shot); !outcome.Goal || outcome.OwnGoal {
			t.Fatalf("%v: %v does not score", kickOff, shot)
		}
	}
	if len(seen) != 2 {
		t.Errorf("the sample is one-sided: %v", seen)
	}
}

func TestOnlyADefendingLineUpConcedes(t *testing.T) {
	for position, move := range map[string]string{
		"-/-/e6/home":                            "=e2,b3,c4,e6,h3",
		"e2,b3,c4,e6,h3/-/e6/away":               "=e2,b3,c4,e6,h3",
		"e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e6/away": "b9-b8",
	} {
		if shot, concedes := bot.Concedes(junior(position), must(football.ParseMove(move))); concedes {
			t.Errorf("%s: %s concedes to %v", position, move, shot)
		}
	}
}
