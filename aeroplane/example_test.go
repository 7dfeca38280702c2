package aeroplane_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/playfield/playfield/aeroplane"
)

func Example() {
	options, err := aeroplane.ParseOptions("seats=blue+green,planes=2,first=blue")
	if err != nil {
		log.Fatal(err)
	}
	match, err := aeroplane.NewMatch(options)
	if err != nil {
		log.Fatal(err)
	}
	for _, roll := range []int{6, 2, 3} {
		moves := match.Position().AppendMoves(nil, roll)
		if match, err = match.Play(moves[0]); err != nil {
			log.Fatal(err)
		}
		fmt.Println(moves, match.Position())
	}
	// Output:
	// [6:b-0] b,0/-/b,b/-/blue
	// [2:0-2-6 2:0-2] b,6/-/b,b/-/green
	// [3:pass] b,6/-/b,b/-/blue
}

func ExampleParseOptions() {
	options, _ := aeroplane.ParseOptions("traditional, seats=red+yellow")
	fmt.Println(options.Seats())

	_, err := aeroplane.ParseOptions("jump=always")
	fmt.Println(err)
	// Output:
	// [yellow red]
	// option jump cannot be "always": want one of choice, forced, off
}

func ExampleParsePosition() {
	p, _ := aeroplane.ParsePosition(aeroplane.Options{}, "b,b,0,14/-/b,3,3,56/-/blue")
	fmt.Println(p.Turn(), p.Planes(aeroplane.Blue))

	_, err := aeroplane.ParsePosition(aeroplane.Options{}, "7/-/33/-/blue")
	fmt.Println(err)
	// Output:
	// blue [b b 0 14]
	// impossible position: enemies share a ring field: blue's step 7 is green's step 33
}

func ExamplePosition_Trace() {
	p, _ := aeroplane.ParsePosition(aeroplane.Options{}, "12/-/44/-/blue")
	move, _ := aeroplane.ParseMove("2:12-14-18-30")

	trace, _ := p.Trace(move)
	for _, leg := range trace.Legs {
		fmt.Println(leg.Kind, leg.Steps, leg.Captured)
	}
	// Output:
	// forward [13 14] []
	// jump [18] [{green 44}]
	// flight [30] []
}

func ExamplePosition_CanMove() {
	p, _ := aeroplane.ParsePosition(aeroplane.Options{}, "b,7/-/b,b/-/blue")

	err := p.CanMove(aeroplane.Base, 3)
	if refusal, ok := errors.AsType[*aeroplane.RuleError](err); ok {
		fmt.Println(refusal.Reason)
		fmt.Println(refusal)
	}
	// Output:
	// needs-takeoff-roll
	// that roll does not bring a plane out of its base (rule 2)
}

func ExampleMatch_MayStop() {
	p, _ := aeroplane.ParsePosition(aeroplane.Options{}, "1/-/b/-/blue")
	match := aeroplane.MatchFrom(p)
	for _, text := range []string{"6:1-7", "stop"} {
		move, _ := aeroplane.ParseMove(text)
		match, _ = match.Play(move)
		fmt.Println(match.Position().Turn(), match.MayStop())
	}
	// Output:
	// blue true
	// green false
}
