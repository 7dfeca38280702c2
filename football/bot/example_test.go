package bot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
)

// The best level plays a match against the gentlest.
func ExamplePlayer_Choose() {
	players := [...]bot.Player{football.Home: {Level: 1}, football.Away: {Nodes: 5000}}
	match, _ := football.NewMatch(football.Options{})
	for !match.Over() {
		move, err := players[match.Position().Turn()].Choose(context.Background(), match)
		if err != nil {
			log.Fatal(err)
		}
		match, _, _ = match.Play(move)
	}
	fmt.Println(match.Winner())
	// Output: away true
}

func ExampleLineUp() {
	match, _ := football.NewMatch(football.Options{})
	for match.Position().NeedsLineUp() {
		lineUp := bot.LineUp(match.Position())
		fmt.Println(match.Position().Turn(), lineUp)
		match, _, _ = match.Play(lineUp)
	}
	// Output:
	// home =f2,c7,f5,f8,i7
	// away =f14,d10,e12,g12,h10
}

func ExampleConcedes() {
	pitch, _ := football.BuiltinPitch("classic")
	position, _ := football.ParsePosition(pitch, "f2,c5,e6,f8,g6/-/f8/away")
	lineUp, _ := football.ParseMove("=e14,d12,e11,g11,h12")
	fmt.Println(bot.Concedes(position, lineUp))
	// Output: :f15 true
}

// Home has no shot yet, but five turns leave away without a defence.
func ExampleSolve() {
	pitch, _ := football.BuiltinPitch("classic")
	position, _ := football.ParsePosition(pitch, "d3,b5,b7,f7,h8/g14,b11,d7,h12,j2/b7/home")
	for turns := 1; turns <= 2; turns++ {
		moves, err := bot.Solve(context.Background(), position, turns)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(turns, moves)
	}
	// Output:
	// 1 []
	// 2 [f7-f6:f6 h8-e11:e11 h8-f6:f6 h8-f11:f11 h8-j10:j10]
}
