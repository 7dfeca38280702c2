// Train teaches the Aeroplane Chess network by self-play, on one core. The
// same flags give the same weights on one kind of processor.
// docs/bots/aeroplane.md has the method.
package main

import (
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/network"
	"github.com/playfield/playfield/internal/games/aeroplane/search"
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

const (
	replayCapacity = 1 << 16 // the positions that batches are drawn from
	batchSize      = 1024
	reuse          = 2 // how often a position is drawn, on average

	firstRate               = 1.5e-3
	firstLambda, lastLambda = 0.98, 0.7
)

type sample struct {
	evaluator *network.Evaluator
	position  aeroplane.Position
	target    network.Chances
}

type trainer struct {
	random        *rand.Rand
	net, gradient *network.Network
	optimiser     *optimiser

	game         []turn
	samples      []sample
	seen         int // samples ever stored
	pendingDraws int // samples still to be drawn

	squaredError float64
	errors       int
}

func newTrainer(seed uint64) *trainer {
	random := rand.New(rand.NewPCG(seed, 0))
	net := network.Random(random)
	return &trainer{random: random, net: net, gradient: network.New(), optimiser: newOptimiser(), samples: make([]sample, replayCapacity)}
}

// learnFromGame plays one game and trains. Progress runs from 0 to 1 over all games.
func (t *trainer) learnFromGame(progress float32) {
	start, decay := randomStart(t.random), (1-progress)*(1-progress)
	t.game = play(search.Bare(t.net, start.Options()), start, t.random, t.game[:0])
	applyLambdaReturns(t.game, lastLambda+(firstLambda-lastLambda)*decay*decay)

	evaluator := t.net.Evaluator(start.Options())
	for _, turn := range t.game {
		if _, perched := turn.position.Perched(); !perched {
			t.samples[t.seen%replayCapacity] = sample{evaluator, turn.position, normalised(turn.target, start.Options().Teams())}
			t.seen++
			t.pendingDraws += reuse
		}
	}
	for ; t.pendingDraws >= batchSize; t.pendingDraws -= batchSize {
		t.learnFromBatch(firstRate * decay)
	}
}

// normalised turns a target that has overshot into valid chances. Otherwise a score would grow without end.
func normalised(target network.Chances, teams bool) network.Chances {
	var total float32
	for seat := range target {
		target[seat] = max(target[seat], 0)
		total += target[seat]
	}
	if teams {
		total /= 2
	}
	for seat := range target {
		target[seat] /= total
	}
	return target
}

func (t *trainer) learnFromBatch(rate float32) {
	var batch [batchSize]sample // Fetched together, their cache misses overlap.
	for i := range batch {
		batch[i] = t.samples[t.random.IntN(min(t.seen, replayCapacity))]
	}
	for _, s := range batch {
		mover := s.position.Turn()
		residual := float64(s.evaluator.AddGradient(t.gradient, s.position, s.target)[mover] - s.target[mover])
		t.squaredError += residual * residual
	}
	t.errors += batchSize
	t.optimiser.step(t.net.Weights, t.gradient.Weights, rate)
}

// takeError returns the root of the mean squared error since it was last called.
func (t *trainer) takeError() float64 {
	mean := t.squaredError / float64(max(t.errors, 1))
	t.squaredError, t.errors = 0, 0
	return math.Sqrt(mean)
}
