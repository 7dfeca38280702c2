package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
)

func TestEveryDesignIsAPitchAndTheyIncludeDiamondAndLattice(t *testing.T) {
	var found []string
	for _, d := range designs() {
		if _, err := football.ParsePitch(d.drawing()); err != nil {
			t.Errorf("%v: %v", d, err)
		}
		for _, name := range football.PitchNames() {
			// Only a built-in drawing keeps a built-in name.
			if pitch, _ := football.ParsePitch("name: " + name + "\n" + d.drawing()); pitch.Name() == name {
				found = append(found, name)
			}
		}
	}
	if want := []string{"lattice", "diamond"}; !slices.Equal(found, want) {
		t.Errorf("got %v, want %v", found, want)
	}
}

func scriptGoals(t *testing.T, pitchName string, level int, moves string, kickOffs int) int {
	t.Helper()
	var s script
	for text := range strings.FieldsSeq(moves) {
		move, err := football.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		s = append(s, move)
	}
	pitch, _ := football.BuiltinPitch(pitchName)
	goals, err := rehearsal{pitch, level, rand.New(rand.NewPCG(1, 1))}.goals(t.Context(), s, kickOffs)
	if err != nil {
		t.Fatal(err)
	}
	return goals
}

func TestOnlyLevel1FallsForTheSameOpeningEveryTime(t *testing.T) {
	const kickOffs, opening = 60, "=f2,c7,f5,f8,i7 :f6"
	for level := 1; level <= 3; level++ {
		if goals := scriptGoals(t, "classic", level, opening, kickOffs); 3*goals > kickOffs != (level == 1) {
			t.Errorf("against level %d it scores from %d of %d kick-offs", level, goals, kickOffs)
		}
	}
}

func TestAScriptFailsAtAnIllegalMove(t *testing.T) {
	if goals := scriptGoals(t, "classic", 1, "=f2,c7,f5,f8,i7 c7-c12:f6", 5); goals != 0 {
		t.Errorf("it scores %d times", goals)
	}
}

func TestAMarginIsNegativeJustWhereATargetIsMissed(t *testing.T) {
	atMost, atLeast := measure{target: 0.1, atMost: true}, measure{target: 0.5}
	if got := []float64{atMost.margin(4, 100), atMost.margin(13, 100), atLeast.margin(60, 100), atLeast.margin(45, 100)}; !slices.Equal(got, []float64{2, -1, 2, -1}) {
		t.Errorf("got %v", got)
	}
}
