package games_test

import (
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/football/footballgame"
)

// roundsAt starts three rounds with home's kick-off, in which e11 is a goal and e1 an own goal.
func roundsAt(score map[string]int, moves ...string) (game.State, error) {
	origin := game.Origin{Position: "d2,b3,c3,e6,h3/d10,b9,c9,g9,h9/e6/home", Score: score}
	_, state, err := game.StartAt(footballgame.Game{}, game.Setup{Options: "pitch=junior,rounds=3"}, origin)
	for i := 0; i < len(moves) && err == nil; i++ {
		state, _, err = state.Play(moves[i])
	}
	return state, err
}

func TestARoundsGoalPutsALevelSideAhead(t *testing.T) {
	for _, c := range []struct {
		score map[string]int
		move  string
		want  []string
	}{{nil, ":e7", nil}, {nil, ":e11", []string{"home"}}, {nil, ":e1", []string{"away"}}, {map[string]int{"away": 1}, ":e11", []string{"away"}}} {
		if got := must(roundsAt(c.score, c.move)).Ahead(); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestAnArrangedScoreCountsAsRoundsPlayed(t *testing.T) {
	state := must(roundsAt(map[string]int{"home": 1, "away": 1}))
	if round := throughJSON[footballgame.Tally](state.Standing().Tally).Round; round.Number != 3 {
		t.Errorf("1:1 starts in round %d", round.Number)
	}
	if _, err := roundsAt(map[string]int{"home": 50, "away": 49}); err == nil {
		t.Error("three rounds can stand at 50:49")
	}
}

func TestRunningOutTheClockIsAFaultOnlyIfAGoalWouldHaveMattered(t *testing.T) {
	for first, fault := range map[string]bool{":e1": false, ":e11": true} {
		state := must(roundsAt(nil, first, "=d10,b9,c9,e6,h9", "=d2,b3,c3,g3,h3"))
		if verdict := must(state.Judge(t.Context(), ":e7")); verdict.Grade != "" != fault || verdict.Loss > 0 != fault {
			t.Errorf("after %s: %+v", first, verdict)
		}
	}
}
