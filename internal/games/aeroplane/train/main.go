// Train teaches the Aeroplane Chess network by self-play, on one core. The
// same flags give the same weights on one kind of processor.
// docs/bots/aeroplane.md has the method.
package main

import (
	"flag"
	"log"
	"os"
)

func main() {
	games := flag.Int("games", 200_000, "games of self-play")
	seed := flag.Uint64("seed", 1, "decides the first weights, the options and the dice")
	out := flag.String("out", "internal/games/aeroplane/network/weights.bin", "where the weights go")
	flag.Parse()
	if *games < 1 || flag.NArg() > 0 {
		log.Fatal("want only flags, and at least one game")
	}

	const reports = 20
	t := newTrainer(*seed)
	for game := 1; game <= *games; game++ {
		t.learnFromGame(float32(game) / float32(*games))
		if game*reports%*games < reports {
			log.Printf("%d games: off its targets by %.3f points", game, 100*t.takeError())
			if err := os.WriteFile(*out, t.net.Encode(), 0o644); err != nil {
				log.Fatal(err)
			}
		}
	}
}
