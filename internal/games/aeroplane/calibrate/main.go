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
	var tenths [10]tenth
	for game := range *games {
		first := options.Seats()[game%len(options.Seats())]
		if err := play(fmt.Sprint(*text, ",first=", first), bot.Player{Level: *level}, random, &tenths); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("TENTH  FORECASTS   SAID    WON  MISS, WITH ITS 95% INTERVAL")
	var worst float64
	for i, t := range tenths {
		if t.count > 0 {
			miss := (t.won - t.said) / t.count
			fmt.Printf("%3d%% %11.0f %6.1f %6.1f  %+.1f ± %.1f\n", 10*i, t.count, 100*t.said/t.count, 100*t.won/t.count, 100*miss, 196*math.Sqrt(t.squares)/t.count)
			worst = max(worst, math.Abs(miss))
		}
	}
	if worst > tolerance {
		log.Fatalf("a tenth is off by %.1f points", 100*worst)
	}
}

// tenth sums up the forecasts within a tenth of the scale.
type tenth struct {
	count, said, won float64
	squares          float64 // of each game's whole miss, since its forecasts are not independent
}

func play(text string, player bot.Player, random *rand.Rand, tenths *[10]tenth) error {
	options, err := aeroplane.ParseOptions(text)
	if err != nil {
		return err
	}
	m, err := aeroplane.NewMatch(options)
	if err != nil {
		return err
	}
	var forecasts [][4]float64
	for !m.Over() {
		if random.IntN(sampleEvery) == 0 {
			forecasts = append(forecasts, bot.Chances(m))
		}
		move, err := player.Choose(context.Background(), m, 1+random.IntN(6))
		if err != nil {
			return err
		}
		if m, err = m.Play(move); err != nil {
			return err
		}
	}
	var misses [len(tenths)]float64
	for _, seat := range options.Seats() {
		var won float64
		if slices.Contains(m.Winners(), seat) {
			won = 1
		}
		for _, chances := range forecasts {
			i := min(int(10*chances[seat]), len(tenths)-1)
			t := &tenths[i]
			t.count, t.said, t.won = t.count+1, t.said+chances[seat], t.won+won
			misses[i] += won - chances[seat]
		}
	}
	for i, miss := range misses {
		tenths[i].squares += miss * miss
	}
	return nil
}
