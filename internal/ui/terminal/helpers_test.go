package terminal

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/ui/words"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var english = must(words.For("en"))

func startFootball(options string, players ...string) *Match {
	return must(Start(must(games.Find("football")), Setup{Options: options, Players: players, Seed: 1, Words: english}))
}

// at is a match between people that goes on from a position, and in Aeroplane Chess from a roll.
func at(name, position, rest string) *Match {
	text := `[Game "` + name + "\"]\n" + `[Position "` + position + "\"]\n" + rest
	return must(resume(must(record.Parse(strings.NewReader(text))), Setup{Seed: 1, Words: english}))
}

// typing plays the lines in a folder of its own, and returns what was written.
func typing(t *testing.T, m *Match, config Config, lines ...string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	var out strings.Builder
	config.In, config.Out = strings.NewReader(strings.Join(lines, "\n")+"\n"), &out
	if config.Words == nil {
		config.Words = english
	}
	if err := Play(t.Context(), m, config); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

var screen = Config{Colour: true, Size: func() (int, int) { return 80, 24 }}

func played(m *Match) string {
	var moves []string
	for _, move := range m.Line {
		moves = append(moves, move.Move)
	}
	return strings.Join(moves, " ")
}

func says(t *testing.T, out, want string) {
	t.Helper()
	if out = ansi.Strip(out); !strings.Contains(out, want) {
		t.Errorf("there is no %q in\n%s", want, out)
	}
}
