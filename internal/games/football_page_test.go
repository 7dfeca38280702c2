package games_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
)

func symmetric(pitchName, lineUp string) bool {
	pitch, _ := football.BuiltinPitch(pitchName)
	columns, _ := pitch.Size()
	fields := strings.Split(lineUp[1:], ",")
	return !slices.ContainsFunc(fields, func(field string) bool {
		return !slices.Contains(fields, string('a'+byte(columns-1)-(field[0]-'a'))+field[1:])
	})
}

func TestTheSuggestedLineUpsLookLikeTeamsAllowNoGoalInTwoAndPleaseTheCoach(t *testing.T) {
	for _, pitch := range football.PitchNames() {
		for _, first := range []string{"home", "away"} {
			_, _, state := start(t, "football pitch="+pitch+",first="+first, nil)
			for state.Standing().Needs == game.NeedsLineUp {
				lineUp := throughJSON[struct{ Suggested string }](must(state.Choices(0, ""))).Suggested
				if verdict := must(state.Judge(t.Context(), lineUp)); verdict.Grade != "" {
					t.Errorf("on %s, %s is marked: %+v", pitch, lineUp, verdict)
				}
				if !symmetric(pitch, lineUp) {
					t.Errorf("on %s, %s is lopsided", pitch, lineUp)
				}
				state, _, _ = state.Play(lineUp)
			}
			if goals := must(state.(game.Solver).Solve(t.Context(), 2)); len(goals) > 0 {
				t.Errorf("on %s, %s loses to %s", pitch, state.Standing().Position, goals[0])
			}
		}
	}
}
