package games_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
)

var update = flag.Bool("update", false, "rewrite what the recorded playthroughs expect")

// A playthrough is a match's game and options, and then its moves. The indented
// lines are what they gave when recorded. Logs hold the same JSON, so a change
// here is a change to stored matches.
func TestPlaythroughs(t *testing.T) {
	for _, g := range games.All() {
		name := g.Info().Name + ".playthrough"
		t.Run(name, func(t *testing.T) {
			recorded := strings.ReplaceAll(must(readTestdata(name)), "\r\n", "\n")
			replayed := replay(t, recorded)
			if *update {
				if err := os.WriteFile(filepath.Join("testdata", name), []byte(replayed), 0o644); err != nil {
					t.Fatal(err)
				}
				return
			}
			got, want := strings.Split(replayed, "\n"), strings.Split(recorded, "\n")
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("line %d:\n got %s\nwant %s", i+1, got[i], want[i])
				}
			}
		})
	}
}

func replay(t *testing.T, recorded string) string {
	var text strings.Builder
	note := func(value any) { fmt.Fprintf(&text, "\t%s\n", encode(value)) }
	var state game.State
	for line := range strings.Lines(recorded) {
		if strings.HasPrefix(line, "\t") {
			continue
		}
		text.WriteString(line)
		if line = strings.TrimSpace(line); state == nil {
			var rules game.Rules
			_, rules, state = start(t, line, nil)
			note(rules)
		} else {
			next, played, err := state.Play(line)
			if err != nil {
				t.Fatalf("%s: %s: %v", state.Standing().Position, line, err)
			}
			state = next
			note(played)
		}
		note(state.Standing())
	}
	winners, over := state.Winners()
	note(map[string]any{"over": over, "winners": winners, "sides": state.Sides()})
	return text.String()
}
