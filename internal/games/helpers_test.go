package games_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
)

// must unwraps a step that a test relies on and does not judge.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encode(value any) string { return string(must(json.Marshal(value))) }

// throughJSON returns a value as the store or a page would get it.
func throughJSON[T any](value any) (decoded T) {
	if err := json.Unmarshal([]byte(encode(value)), &decoded); err != nil {
		panic(err)
	}
	return decoded
}

func readTestdata(name string) (string, error) {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	return string(text), err
}

// start begins a match given as "GAME OPTIONS".
func start(t *testing.T, match string, lot func(int) int) (game.Game, game.Rules, game.State) {
	t.Helper()
	name, options, _ := strings.Cut(match, " ")
	g := must(games.Find(name))
	rules, state, err := g.Start(game.Setup{Options: options, ReadFile: readTestdata, Lot: lot})
	if err != nil {
		t.Fatalf("%s: %v", match, err)
	}
	return g, rules, state
}

func pick[T any](random *rand.Rand, values []T) T { return values[random.IntN(len(values))] }

func sorted(texts []string) []string { return slices.Sorted(slices.Values(texts)) }
