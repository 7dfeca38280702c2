package arena

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/tests/fakebot"
)

// shortRace is over in a few dozen moves.
const shortRace = "planes=1,takeoff=246,finish=over"

// configure keeps records, and has a time limit that no sound program reaches.
func configure(t *testing.T, name, options string, count int, players ...string) Config {
	t.Helper()
	g, err := games.Find(name)
	check.NoError(t, err)
	config := Config{Game: g, Options: options, Games: count, Seed: 1, Jobs: 1, Timeout: time.Minute, Records: t.TempDir(), ReadFile: fakebot.ReadFile}
	for _, text := range players {
		player, err := ParsePlayer(g, text)
		check.NoError(t, err)
		config.Players = append(config.Players, player)
	}
	return config
}

func run(t *testing.T, config Config) Report {
	t.Helper()
	a, err := New(config)
	check.NoError(t, err)
	report, err := a.Run(t.Context(), func(*Forfeit) {})
	check.NoError(t, err)
	return report
}

// records reads a run's records in order, and verifies each.
func records(t *testing.T, config Config) (all []record.Record) {
	t.Helper()
	files, err := os.ReadDir(config.Records)
	check.NoError(t, err)
	for _, file := range files {
		text, err := os.Open(filepath.Join(config.Records, file.Name()))
		check.NoError(t, err)
		r, err := record.Parse(text)
		check.NoError(t, errors.Join(err, text.Close()))
		report, err := match.Verify(r)
		if err != nil || report.Dice != nil && !report.Dice.Proved {
			t.Fatalf("%s does not verify: %v\n%v", file.Name(), err, r)
		}
		all = append(all, r)
	}
	return all
}

func moves(r record.Record) (all []string) {
	for _, step := range r.Steps {
		all = append(all, step.Move)
	}
	return all
}

func withoutTimes(r Report) Report {
	for i := range r.Players {
		r.Players[i].MeanMS, r.Players[i].LongestMS = 0, 0
	}
	return r
}
