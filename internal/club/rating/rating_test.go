package rating

import (
	"fmt"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tests/check"
)

var firstDay = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func text(r Rating) string { return fmt.Sprintf("%.0f±%.0f", r.Mean, r.Deviation) }

// Between two new players c is 357.0, so a win gives 400²/2c = 224.1 points, and takes (400/c)²/4 of the variance.
func TestAnUpdateFollowsTheFormulas(t *testing.T) {
	alone, pair, anchor := []Rating{Start}, []Rating{Start, {1200, 100}}, []Rating{{Mean: 1200}}
	for want, sides := range map[string][]side{
		"[1424±331]":         {{alone, 1}, {alone, 2}},
		"[976±331]":          {{alone, 2}, {alone, 1}},
		"[1200±331]":         {{alone, 1}, {alone, 1}},
		"[1485±281]":         {{alone, 1}, {anchor, 2}},
		"[1200±0]":           {{anchor, 2}, {alone, 1}},
		"[1553±301]":         {{alone, 1}, {alone, 2}, {alone, 3}, {alone, 4}},
		"[1318±301]":         {{alone, 2}, {alone, 1}, {alone, 3}, {alone, 4}},
		"[1369±363 1211±99]": {{pair, 1}, {pair, 2}},
	} {
		var got []string
		for _, r := range update(sides, 0) {
			got = append(got, text(r))
		}
		check.Equal(t, fmt.Sprint(sides), fmt.Sprint(got), want)
	}
}

func TestUncertaintyGrowsWithTimeUpToThatOfANewPlayer(t *testing.T) {
	last := Point{Rating{1500, 60}, firstDay}
	for days, want := range map[int]string{-5: "1500±61", 0: "1500±61", 63: "1500±100", 9000: "1500±400"} {
		check.Equal(t, fmt.Sprint("after ", days, " days"), text(last.AsOf(firstDay.AddDate(0, 0, days))), want)
	}
	check.Equal(t, "without results", Point{}.AsOf(firstDay), Start)
}

func TestEachBotIsAnchoredAboveTheLast(t *testing.T) {
	for _, g := range games.All() {
		var below Rating
		for level := 1; level <= game.MaxLevel; level++ {
			bot, err := Bot(g.Info().Name, level)
			if err != nil || bot.Mean <= below.Mean || bot.Deviation != 0 {
				t.Errorf("%s's level %d has %v after %v: %v", g.Info().Name, level, bot, below, err)
			}
			below = bot
		}
	}
}

func TestFirstTriesPickTheNextPuzzle(t *testing.T) {
	puzzles := []puzzle.Puzzle{{ID: "a", Grade: 1}, {ID: "b", Grade: 1}, {ID: "c", Grade: 2}, {ID: "d", Grade: 5}}
	later := firstDay.Add(time.Minute)
	for name, c := range map[string]struct {
		Solver
		want string
	}{
		"a beginner":           {Solver{}, "1200±400 0 a"},
		"solved before":        {Solver{Done: []string{"a"}}, "1200±400 0 b"},
		"solved":               {Solver{Tries: []FirstTry{{"a", firstDay, true}}, Done: []string{"a"}}, "1383±306 1 c"},
		"failed, then solved":  {Solver{Tries: []FirstTry{{"a", later, true}, {"a", firstDay, false}}}, "837±306 1 b"},
		"an unknown puzzle":    {Solver{Tries: []FirstTry{{"z", firstDay, true}}}, "1200±400 0 a"},
		"only a given-up left": {Solver{Tries: []FirstTry{{"a", firstDay, false}}, Done: []string{"b", "c", "d"}}, "837±306 1 a"},
		"all done":             {Solver{Done: []string{"a", "b", "c", "d"}}, "1200±400 0 "},
	} {
		got := c.Progress(puzzles, later)
		check.Equal(t, name, fmt.Sprint(text(got.Rating), " ", len(got.History), " ", got.Next), c.want)
	}
}
