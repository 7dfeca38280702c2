package games_test

import (
	"testing"

	"github.com/playfield/playfield/internal/games/football/footballgame"
	"github.com/playfield/playfield/internal/tests/check"
)

func TestChoicesThatEndInAColonGiveOneLeg(t *testing.T) {
	_, _, state := start(t, junior, firstLot)
	state = must(state.From("e2,b3,c3,e5,g3/d10,b7,b9,e9,h9/e7/home"))
	choices := func(begun string) footballgame.TurnChoices {
		return must(state.Choices(0, begun)).(footballgame.TurnChoices)
	}
	goals := func(begun string) (moves []string) {
		for _, kick := range choices(begun).Kicks {
			if kick.Goal {
				moves = append(moves, kick.Move)
			}
		}
		return moves
	}
	check.Equal(t, "the leg of a ball that nobody has", choices(":"), footballgame.TurnChoices{Runs: []footballgame.Run{}, Kicks: []footballgame.Kick{}})
	check.Equal(t, "the first bounces", choices("e5-e7:").Bounces, []string{"a3", "i3", "i7"})
	check.Equal(t, "the straight goals", goals("e5-e7:"), []string(nil))
	check.Equal(t, "the goals off i7", goals("e5-e7:i7:"), []string{"e5-e7:i7:e11"})
	check.Equal(t, "bounces after the second", len(choices("e5-e7:i3:g1:").Bounces), 0)
	check.Equal(t, "bounces without a colon", len(choices("e5-e7").Bounces), 0)
	_, err := state.Choices(0, "e5-e7:a7:")
	failsWith(t, err, "b7")
}
