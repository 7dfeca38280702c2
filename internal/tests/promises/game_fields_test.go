package promises

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
)

// fields collects the paths in JSON values, each with its type.
type fields map[string]bool

func (f fields) add(path string, value any) {
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for name, member := range value {
			f.add(path+"."+name, member)
		}
	case []any:
		for _, item := range value {
			f.add(path+"[]", item)
		}
	default:
		f[fmt.Sprintf("%s %T", path, value)] = true
	}
}

// The OpenAPI file leaves tally, detail and choices to the games, so their fields are found by playing.
func TestTheGamesFieldsOnlyGrow(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	found, random := fields{}, rand.New(rand.NewPCG(1, 1))
	type match struct{ game, options string }
	// Some flights are rare.
	flying := slices.Repeat([]match{{"aeroplane", "places=on"}, {"aeroplane", "third-six=base"}}, 15)
	for _, c := range append(flying, match{"football", "pitch=junior,turns=300,shot-clock=5"}, match{"football", "pitch=junior,rounds=20"}) {
		note := func(name string, value any) {
			text, err := json.Marshal(value)
			check(err)
			var decoded any
			check(json.Unmarshal(text, &decoded))
			found.add(c.game+" "+name, decoded)
		}
		g, err := games.Find(c.game)
		check(err)
		_, state, err := g.Start(game.Setup{Options: c.options, Lot: random.IntN})
		check(err)
		for over := false; !over; _, over = state.Winners() {
			var roll int
			if g.Info().Dice {
				roll = 1 + random.IntN(6)
			}
			choices, err := state.Choices(roll, "")
			check(err)
			move, err := g.Baselines()["random"](state, roll, random)
			check(err)
			next, played, err := state.Play(move)
			check(err)
			state = next
			note("choices", choices)
			note("detail", played.Detail)
			note("tally", state.Standing().Tally)
		}
	}
	keep(t, "game-fields.txt", slices.Collect(maps.Keys(found)))
}
