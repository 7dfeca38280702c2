// Calibrate plays fresh games between bots, and compares the chances that
// bot.Chances gave during them with who won. It fails if any tenth of the scale
// is off by more than 3 points.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/aeroplane/bot"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

const (
	tolerance   = 0.03
	sampleEvery = 30 // moves, on average: neighbouring positions say much the same
)

func main() {
	text := flag.String("options", "", "the options of the games")
	games := flag.Int("games", 10_000, "games to play")
	level := flag.Int("level", 4, "the level of every seat")
	seed := flag.Uint64("seed", 1, "decides the dice")
	flag.Parse()
	options, err := aeroplane.ParseOptions(*text)
	if err != nil {
		log.Fatal(err)
	}
	random := rand.New(rand.NewPCG(*seed, 1)) // Training draws from another stream.
	var deciles [10]decile
	for game := range *games {
		first := options.Seats()[game%len(options.Seats())]
		if err := play(spec.NewMatch(*text, first), bot.Player{Level: *level}, random, &deciles); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("TENTH  FORECASTS   SAID    WON  MISS, WITH ITS 95% INTERVAL")
	var worst float64
	for i, d := range deciles {
		if d.count > 0 {
			miss := (d.won - d.predicted) / d.count
			fmt.Printf("%3d%% %11.0f %6.1f %6.1f  %+.1f ± %.1f\n", 10*i, d.count, 100*d.predicted/d.count, 100*d.won/d.count, 100*miss, 196*math.Sqrt(d.squares)/d.count)
			worst = max(worst, math.Abs(miss))
		}
	}
	if worst > tolerance {
		log.Fatalf("a tenth is off by %.1f points", 100*worst)
	}
}

// decile sums up the forecasts within a tenth of the scale.
type decile struct {
	count, predicted, won float64
	squares               float64 // of each game's whole miss, since its forecasts are not independent
}

func play(m aeroplane.Match, player bot.Player, random *rand.Rand, deciles *[10]decile) error {
	var forecasts [][4]float64
	for !m.Over() {
		if random.IntN(sampleEvery) == 0 {
			forecasts = append(forecasts, bot.Chances(m))
		}
		move, err := player.Choose(context.Background(), m, 1+random.IntN(spec.DieFaces))
		if err != nil {
			return err
		}
		if m, err = m.Play(move); err != nil {
			return err
		}
	}
	var misses [len(deciles)]float64
	for _, seat := range m.Position().Options().Seats() {
		var won float64
		if slices.Contains(m.Winners(), seat) {
			won = 1
		}
		for _, chances := range forecasts {
			i := min(int(10*chances[seat]), len(deciles)-1)
			d := &deciles[i]
			d.count, d.predicted, d.won = d.count+1, d.predicted+chances[seat], d.won+won
			misses[i] += won - chances[seat]
		}
	}
	for i, miss := range misses {
		deciles[i].squares += miss * miss
	}
	return nil
}
