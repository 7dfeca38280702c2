package bot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/aeroplane/bot"
)

func ExamplePlayer_Choose() {
	// Green's step 33 is blue's step 7.
	p, err := aeroplane.ParsePosition(aeroplane.Options{}, "4,40/-/b,33/-/blue")
	if err != nil {
		log.Fatal(err)
	}
	move, err := bot.Player{}.Choose(context.Background(), aeroplane.MatchFrom(p), 3)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(move)
	// Output: 3:4-7
}

func ExampleChances() {
	// Each needs one number, and blue rolls first.
	p, err := aeroplane.ParsePosition(aeroplane.Options{}, "53/-/53/-/blue")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3f\n", bot.Chances(aeroplane.MatchFrom(p))[aeroplane.Blue])
	// Output: 0.556
}
