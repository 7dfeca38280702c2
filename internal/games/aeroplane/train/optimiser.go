package main

import (
	"math"

	"github.com/playfield/playfield/internal/games/aeroplane/network"
)

// adam is Kingma and Ba's optimiser for one weight: it moves by its mean
// gradient over the gradient's usual size.
type adam struct{ mean, square float32 }

func (a *adam) step(gradient float32) float32 {
	const meanDecay, squareDecay, epsilon = 0.9, 0.998, 1e-3
	gradient += 1e-12 // Idle means would decay into denormal numbers, which are slow.
	a.mean = meanDecay*a.mean + (1-meanDecay)*gradient
	a.square = squareDecay*a.square + (1-squareDecay)*gradient*gradient
	return a.mean / (float32(math.Sqrt(float64(a.square))) + epsilon)
}

// optimiser moves each weight together with those tied to it after every batch.
// Its own step costs more and matters less, so it is taken less often.
type optimiser struct {
	group       []int32 // by weight
	own, shared []adam
	ownSum      []float32 // by weight: the gradients since its last own step
	sharedSum   []float32 // by group
	steps       int
}

func newOptimiser() *optimiser {
	group, groups := network.TiedWeights(), int32(0)
	for i, tiedTo := range group {
		if int(tiedTo) == i {
			group[i] = groups
			groups++
		} else {
			group[i] = group[tiedTo]
		}
	}
	return &optimiser{
		group: group, own: make([]adam, len(group)), ownSum: make([]float32, len(group)),
		shared: make([]adam, groups), sharedSum: make([]float32, groups),
	}
}

// step updates the weights and clears the gradient.
func (o *optimiser) step(weights, gradient []float32, rate float32) {
	const warmUp, ownEvery = 200, 8
	o.steps++
	rate *= min(float32(o.steps)/warmUp, 1)
	shared, own := o.sharedSum, o.ownSum[:len(o.group)]
	weights, gradient = weights[:len(o.group)], gradient[:len(o.group)]
	for i, group := range o.group {
		shared[group] += gradient[i]
		own[i] += gradient[i]
	}
	for group, sum := range shared {
		shared[group] = rate * o.shared[group].step(sum)
	}
	for i, group := range o.group {
		weights[i] -= shared[group]
	}
	clear(shared)
	clear(gradient)
	if o.steps%ownEvery == 0 {
		for i, sum := range own {
			weights[i] -= rate * o.own[i].step(sum)
		}
		clear(own)
	}
}
