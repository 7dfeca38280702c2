// Duel plays one match of each game between two built-in bots. It uses only the
// public packages, as a program in another module would.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/playfield/playfield/aeroplane"
	aeroplanebot "github.com/playfield/playfield/aeroplane/bot"
	"github.com/playfield/playfield/football"
	footballbot "github.com/playfield/playfield/football/bot"
)

func main() {
	ctx := context.Background()
	if err := playFootball(ctx); err != nil {
		log.Fatal(err)
	}
	if err := playAeroplane(ctx); err != nil {
		log.Fatal(err)
	}
}

func playFootball(ctx context.Context) error {
	players := [...]footballbot.Player{football.Home: {Level: 1}, football.Away: {Level: 2}}
	match, err := football.NewMatch(football.Options{})
	if err != nil {
		return err
	}
	for !match.Over() {
		move, err := players[match.Position().Turn()].Choose(ctx, match)
		if err != nil {
			return err
		}
		if match, _, err = match.Play(move); err != nil {
			return err
		}
	}
	winner, _ := match.Winner()
	fmt.Println("football:", winner, "wins")
	return nil
}

func playAeroplane(ctx context.Context) error {
	options, err := aeroplane.ParseOptions("seats=blue+green,first=blue")
	if err != nil {
		return err
	}
	match, err := aeroplane.NewMatch(options)
	if err != nil {
		return err
	}
	// The rules throw no dice: a roll is an argument.
	dice := rand.New(rand.NewPCG(1, 2))
	for !match.Over() {
		move, err := aeroplanebot.Player{Level: 2}.Choose(ctx, match, 1+dice.IntN(6))
		if err != nil {
			return err
		}
		if match, err = match.Play(move); err != nil {
			return err
		}
	}
	fmt.Println("aeroplane:", match.Winners()[0], "wins")
	return nil
}
