package football_test

import (
	"testing"

	"github.com/playfield/playfield/football"
)

// stands checks the score and the result: "playing", "draw" or the winner.
func stands(t *testing.T, m football.Match, home, away int, want string) {
	t.Helper()
	result := "playing"
	if winner, ok := m.Winner(); ok {
		result = winner.String()
	} else if m.Over() {
		result = "draw"
	}
	equal(t, values(m.Score()), values(home, away))
	equal(t, result, want)
}

func TestOptionPitch(t *testing.T) {
	equal(t, newMatch("pitch=junior").Position(), junior("-/-/e6/home"))
	equal(t, newMatch("pitch=lattice").Position().Pitch().Name(), "lattice")
}

func TestOptionFirst(t *testing.T) {
	equal(t, newMatch("first=away").Position(), junior("-/-/e6/away"))
	_, err := football.NewMatch(must(football.ParseOptions("first=coin", nil)))
	failsWith(t, err, "toss the coin")
}

func TestOptionGoals(t *testing.T) {
	m, _ := play(t, newMatch("goals=2"), homeThenHome+awayThenAway)
	stands(t, m, 1, 1, "playing")
	m, _ = play(t, m, homeThenHome)
	stands(t, m, 2, 1, "home")
}

func TestOptionMinutes(t *testing.T) {
	m, _ := play(t, newMatch("minutes=5"), homeThenHome+awayThenHome+awayThenHome)
	stands(t, m, 3, 0, "playing")
	stands(t, m.TimeUp(), 3, 0, "home")
}

func TestOptionTurns(t *testing.T) {
	m, _ := play(t, newMatch("turns=2"), homeThenHome+awayKicksOff+":e7 b3-b4")
	equal(t, values(m.TurnsLeft()), values(1, true))
	stands(t, m, 1, 0, "playing")
	m, _ = play(t, m, "b9-b8")
	stands(t, m, 1, 0, "home")
	equal(t, m.TurnsPlayed(), 4)
	equal(t, values(newMatch("").TurnsLeft()), values(0, false))
}

func TestOptionMargin(t *testing.T) {
	m, _ := play(t, newMatch("goals=2,margin=2"), homeThenHome+awayThenAway+homeThenHome)
	stands(t, m, 2, 1, "playing")
	m, _ = play(t, m, awayThenHome)
	stands(t, m, 3, 1, "home")
}

func TestOptionShotClock(t *testing.T) {
	m := newMatch("shot-clock=3")
	for _, step := range []struct {
		moves string
		clock []any
	}{
		{homeKicksOff, values(football.Home, 0, false)},
		{":e7", values(football.Home, 2, true)},
		{"b9-b8", values(football.Home, 2, true)},
		{"b3-b4", values(football.Home, 1, true)},    // a turn counts without a kick
		{"c8-e7:e8", values(football.Away, 2, true)}, // a kick takes over the attack
		{"b4-b3 b8-b9 b3-b4", values(football.Away, 1, true)},
	} {
		m, _ = play(t, m, step.moves)
		equal(t, values(m.ShotClock()), step.clock)
	}

	late, outcome := play(t, m, "b9-b8")
	equal(t, outcome, football.Outcome{ShotClock: true})
	equal(t, late.Position(), junior("-/-/e6/home"))
	late, _ = play(t, late, homeKicksOff+":e7")
	equal(t, values(late.ShotClock()), values(football.Home, 2, true))

	_, outcome = play(t, newMatch("shot-clock=1"), homeThenHome)
	equal(t, outcome, football.Outcome{Goal: true, Scorer: football.Home})
}

func TestFirstLimitReachedEndsTheMatch(t *testing.T) {
	byGoals, _ := play(t, newMatch("goals=1,turns=50"), homeThenHome)
	stands(t, byGoals, 1, 0, "home")
	byTurns, _ := play(t, newMatch("goals=5,turns=1"), homeThenHome+awayThenAway)
	stands(t, byTurns, 1, 1, "draw")
}

func TestNewMatchChecksOptions(t *testing.T) {
	equal(t, must(football.NewMatch(football.Options{})).Options(), must(football.ParseOptions("", nil)))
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
	stands(t, m, 1, 0, "home")

	_, err := football.MatchFrom(football.Options{Pitch: pitch("classic")}, p)
	failsWith(t, err, "another pitch")
	_, err = football.MatchFrom(football.Options{}, football.Position{})
	failsWith(t, err, "no position")
}
