package football_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/playfield/playfield/football"
)

// Both sides line up, and home scores off the boards.
func Example() {
	pitch, _ := football.BuiltinPitch("junior")
	match, err := football.NewMatch(football.Options{Pitch: pitch, Goals: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"=e2,b3,c4,e6,h3", "=e11,b9,c9,g8,h9", ":a6:f11"} {
		move, err := football.ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		if match, _, err = match.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(match.Score())
	fmt.Println(match.Winner())
	// Output:
	// 1 0
	// home true
}

func ExampleParseOptions() {
	options, _ := football.ParseOptions("tournament,goals=5", nil)
	fmt.Println(options)
	// Output: pitch=lattice,first=home,goals=5,minutes=none,turns=none,shot-clock=5,margin=2
}

func ExampleParsePitch() {
	pitch, err := football.ParsePitch(`
name: yard
  o-o-R-o-o
  |X|X|X|X|
B-V-V-W-V-V-B
  |X|X|X|X|
  o-o-R-o-o
`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pitch.Name(), len(pitch.Fields()))
	// Output: yard 17
}

func ExamplePosition_AppendMoves() {
	pitch, _ := football.BuiltinPitch("classic")
	position, _ := football.ParsePosition(pitch, "f1,b3,d9,g12,j6/h14,b10,c4,f6,j4/c9/away")

	moves := position.AppendMoves(nil)
	fmt.Println(len(moves), "moves")
	for _, move := range moves {
		if _, outcome, _ := position.Play(move); outcome.Goal && !outcome.OwnGoal {
			fmt.Println(move, "scores")
		}
	}
	// Output:
	// 281 moves
	// b10-c9:g1 scores
	// f6-c9:g1 scores
}

// A page that knows no rules offers a turn in two steps.
func ExamplePosition_Kicks() {
	pitch, _ := football.BuiltinPitch("classic")
	position, _ := football.ParsePosition(pitch, "f1,b3,d9,g12,j6/h14,b10,c4,f6,j4/c9/away")

	for _, run := range position.Runs() {
		kicks, _ := position.Kicks(run.Move)
		for _, kick := range kicks {
			if kick.Goal {
				fmt.Println("run", run.Route, "and kick", kick.Route)
			}
		}
	}
	// Output:
	// run [b10 c9] and kick [c9 a7 g1]
	// run [f6 e7 d8 c9] and kick [c9 a7 g1]
}

func ExampleRuleError() {
	pitch, _ := football.BuiltinPitch("classic")
	position, _ := football.ParsePosition(pitch, "f2,c5,e6,f8,g6/f14,d12,e11,g11,h12/f8/home")
	move, _ := football.ParseMove("e6-g6:f9")

	_, _, err := position.Play(move)
	fmt.Println(err)
	if refusal, ok := errors.AsType[*football.RuleError](err); ok {
		fmt.Println(refusal.Rule, refusal.Reason, refusal.At)
	}
	// Output:
	// g6: another pawn is in the way (rule 7)
	// 7 pawn-in-the-way g6
}
