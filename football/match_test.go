package football_test

import (
	"fmt"
	"testing"

	"github.com/playfield/playfield/football"
)

// stands checks the score and the result.
func stands(t *testing.T, m football.Match, want string) {
	t.Helper()
	result := "playing"
	if winner, ok := m.Winner(); ok {
		result = winner.String()
	} else if m.Over() {
		result = "draw"
	}
	home, away := m.Score()
	prints(t, fmt.Sprintf("%d:%d %s", home, away, result), want)
}

func TestOptionPitch(t *testing.T) {
	prints(t, newMatch("pitch=junior").Position(), "-/-/e6/home")
	prints(t, newMatch("pitch=lattice").Position().Pitch().Name(), "lattice")
}

func TestOptionFirst(t *testing.T) {
	prints(t, newMatch("first=away").Position(), "-/-/e6/away")
	_, err := football.NewMatch(must(football.ParseOptions("first=coin", nil)))
	failsWith(t, err, "toss the coin")
}

func TestOptionGoals(t *testing.T) {
	m, _ := play(t, newMatch("goals=2"), homeThenHome+awayThenAway)
	stands(t, m, "1:1 playing")
	m, _ = play(t, m, homeThenHome)
	stands(t, m, "2:1 home")
}

func TestOptionMinutes(t *testing.T) {
	m, _ := play(t, newMatch("minutes=5"), homeThenHome+awayThenHome+awayThenHome)
	stands(t, m, "3:0 playing")
	stands(t, m.TimeUp(), "3:0 home")
}

func TestOptionTurns(t *testing.T) {
	m, _ := play(t, newMatch("turns=2"), homeThenHome+awayKicksOff+":e7 b3-b4")
	prints(t, fmt.Sprintln(m.TurnsLeft()), "1 true\n")
	stands(t, m, "1:0 playing")
	m, _ = play(t, m, "b9-b8")
	stands(t, m, "1:0 home")
	prints(t, m.TurnsPlayed(), "4")
	prints(t, fmt.Sprintln(newMatch("").TurnsLeft()), "0 false\n")
}

func TestOptionMargin(t *testing.T) {
	m, _ := play(t, newMatch("goals=2,margin=2"), homeThenHome+awayThenAway+homeThenHome)
	stands(t, m, "2:1 playing")
	m, _ = play(t, m, awayThenHome)
	stands(t, m, "3:1 home")
}

func TestOptionShotClock(t *testing.T) {
	m := newMatch("shot-clock=3")
	for _, step := range []struct{ moves, clock string }{
		{homeKicksOff, "home 0 false"},
		{":e7", "home 2 true"},
		{"b9-b8", "home 2 true"},
		{"b3-b4", "home 1 true"},    // a turn counts without a kick
		{"c8-e7:e8", "away 2 true"}, // a kick takes over the attack
		{"b4-b3 b8-b9 b3-b4", "away 1 true"},
	} {
		m, _ = play(t, m, step.moves)
		prints(t, fmt.Sprintln(m.ShotClock()), step.clock+"\n")
	}

	late, outcome := play(t, m, "b9-b8")
	prints(t, outcome, fmt.Sprint(football.Outcome{ShotClock: true}))
	prints(t, late.Position(), "-/-/e6/home")
	late, _ = play(t, late, homeKicksOff+":e7")
	prints(t, fmt.Sprintln(late.ShotClock()), "home 2 true\n")

	_, outcome = play(t, newMatch("shot-clock=1"), homeThenHome)
	prints(t, outcome, fmt.Sprint(football.Outcome{Goal: true, Scorer: football.Home}))
}

func TestFirstLimitReachedEndsTheMatch(t *testing.T) {
	byGoals, _ := play(t, newMatch("goals=1,turns=50"), homeThenHome)
	stands(t, byGoals, "1:0 home")
	byTurns, _ := play(t, newMatch("goals=5,turns=1"), homeThenHome+awayThenAway)
	stands(t, byTurns, "1:1 draw")
}

func TestNewMatchChecksOptions(t *testing.T) {
	prints(t, must(football.NewMatch(football.Options{})).Options(), must(football.ParseOptions("", nil)).String())
	for want, o := range map[string]football.Options{
		"option goals": {Goals: -1}, "option turns": {Turns: 10000}, "option first": {First: 7},
	} {
		_, err := football.NewMatch(o)
		failsWith(t, err, want)
	}
}

func TestMatchFrom(t *testing.T) {
	p := junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e6/home")
	m, _ := play(t, must(football.MatchFrom(football.Options{Goals: 1}, p)), ":e11")
	stands(t, m, "1:0 home")

	_, err := football.MatchFrom(football.Options{Pitch: pitch("classic")}, p)
	failsWith(t, err, "another pitch")
	_, err = football.MatchFrom(football.Options{}, football.Position{})
	failsWith(t, err, "no position")
}
