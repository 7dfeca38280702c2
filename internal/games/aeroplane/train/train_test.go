package main

import (
	"math"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/games/aeroplane/network"
)

func TestASeedGivesTheSameWeights(t *testing.T) {
	train := func(seed uint64, games int) []float32 {
		trainer := newTrainer(seed)
		for range games {
			trainer.learnFromGame(0)
		}
		return trainer.net.Weights
	}
	if first := train(1, 4); !slices.Equal(first, train(1, 4)) || slices.Equal(first, train(1, 0)) {
		t.Error("the weights differ between runs, or training leaves them as they were")
	}
}

func TestBatchesMoveTheNetworkTowardsItsTargets(t *testing.T) {
	trainer := newTrainer(1)
	start := randomStart(trainer.random)
	evaluator := trainer.net.Evaluator(start.Options())
	var target network.Chances
	target[start.Turn()] = 1
	trainer.samples[0], trainer.seen = sample{evaluator, start, target}, 1
	for range 12 {
		trainer.learnFromBatch(0.05)
	}
	if got := evaluator.Evaluate(start); got[start.Turn()] < 0.8 {
		t.Errorf("got %v, want nearly %v", got, target)
	}
}

func TestLambdaReturnsAddLaterErrors(t *testing.T) {
	game := []turn{
		{target: network.Chances{0.5}},
		{estimate: network.Chances{0.8}, target: network.Chances{0.7}},
		{estimate: network.Chances{0.2}, target: network.Chances{0.6}},
	}
	applyLambdaReturns(game, 0.5)
	if got, want := game[0].target[0], 0.5+0.5*-0.1+0.25*0.4; math.Abs(float64(got)-want) > 1e-6 {
		t.Errorf("got %v, want %v", got, want)
	}
}
