package football_test

import (
	"testing"

	"github.com/playfield/playfield/football"
)

// Whole attacks on the junior pitch, each named for who kicks off and who scores.
const (
	homeThenHome = homeKicksOff + ":e11"
	homeThenAway = homeKicksOff + "e2-d2:e1"
	awayThenAway = awayKicksOff + ":e1"
	awayThenHome = awayKicksOff + "e10-d10:e11"
)

func TestRule15BallOnARedFieldIsAGoalUnlessTheKeeperIsThere(t *testing.T) {
	p := junior("d2,b3,c4,e6,h3/f11,b9,c9,g8,h9/e6/home")
	for kick, want := range map[string]football.Outcome{
		":e11":    {Goal: true, Scorer: football.Home},
		":a6:f11": {}, // saved
		":e1":     {Goal: true, Scorer: football.Away, OwnGoal: true},
	} {
		if _, got := play(t, p, kick); got != want {
			t.Errorf("%s: got %+v, want %+v", kick, got, want)
		}
	}

	// Along the goal line the ball stops at the first red field.
	keeper := junior("d1,b3,c4,e6,h3/f11,b9,c9,g8,h9/d1/home")
	for _, kick := range must(keeper.Kicks(football.Move{})) {
		if kick.To.Row() == 0 && (len(kick.Route) == 2) != (kick.To == field("e1")) {
			t.Errorf("the ball goes %v", kick.Route)
		}
	}
}

func TestRule16SideThatConcededKicksOff(t *testing.T) {
	afterGoal, _ := play(t, newMatch(""), homeThenHome)
	equal(t, afterGoal.Position(), junior("-/-/e6/away"))
	afterOwnGoal, _ := play(t, newMatch(""), homeThenAway)
	equal(t, afterOwnGoal.Position(), junior("-/-/e6/home"))
	stands(t, afterOwnGoal, 0, 1, "playing")
}

func TestRule17MoreGoalsWinsAndLevelIsADraw(t *testing.T) {
	m, _ := play(t, newMatch("minutes=10"), homeThenHome)
	stands(t, m.TimeUp(), 1, 0, "home")
	m, _ = play(t, m, awayThenAway)
	stands(t, m.TimeUp(), 1, 1, "draw")
	m, _ = play(t, m, homeThenAway)
	stands(t, m.TimeUp(), 1, 2, "away")
	refuses(t, m.TimeUp(), "=e2,b3,c4,e6,h3", "17 match-over")
}
