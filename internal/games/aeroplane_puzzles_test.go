package games_test

import (
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
)

func TestEveryAeroplanePuzzleOpensAsAMatch(t *testing.T) {
	g, err := games.Find("aeroplane")
	if err != nil {
		t.Fatal(err)
	}
	list, ids, grades := g.Puzzles().List(), map[string]bool{}, map[int]bool{}
	for _, p := range list {
		ids[p.ID], grades[p.Grade] = true, true
		_, state, err := g.Start(game.Setup{Options: p.Options, Lot: game.FirstLot})
		if err == nil {
			state, err = state.From(p.Position)
		}
		if err != nil {
			t.Fatalf("%+v: %v", p, err)
		}
		answer, _ := g.Puzzles().Reveal(t.Context(), p.ID, nil)
		if moves, _ := state.Moves(p.Roll); len(moves) < 3 || !slices.Contains(moves, answer) {
			t.Errorf("%+v has the moves %v and the answer %q", p, moves, answer)
		}
	}
	easiestFirst := slices.IsSortedFunc(list, func(a, b puzzle.Puzzle) int { return a.Grade - b.Grade })
	if len(list) < 100 || len(ids) != len(list) || len(grades) != 5 || !easiestFirst {
		t.Errorf("%d puzzles, %d ids, grades %v, in order: %t", len(list), len(ids), grades, easiestFirst)
	}
}
