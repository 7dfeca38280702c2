// Package network is the neural network that gives each seat's chance of
// winning at Aeroplane Chess. docs/bots/aeroplane.md describes it.
package network

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

const (
	firstUnits  = 128
	secondUnits = 32
	outputs     = lanes // one for each place at the board, two for the teams, and padding

	weightCount = (inputs+secondUnits)*firstUnits + (1+outputs)*secondUnits + outputs
)

// Network is a set of weights. Any number of goroutines may read one.
type Network struct {
	// Weights holds them all. The other slices are its parts.
	Weights []float32

	first, second, secondBias, last, lastBias []float32

	vector bool
}

// New returns a network whose weights are all zero.
func New() *Network {
	n := &Network{Weights: make([]float32, weightCount), vector: HasVectorPath()}
	rest := n.Weights
	take := func(count int) (part []float32) {
		part, rest = rest[:count], rest[count:]
		return part
	}
	n.first = take(inputs * firstUnits)
	n.second, n.secondBias = take(secondUnits*firstUnits), take(secondUnits)
	n.last, n.lastBias = take(outputs*secondUnits), take(outputs)
	return n
}

// Random returns a network to begin training from.
func Random(random *rand.Rand) *Network {
	n := New()
	fill := func(part []float32, limit float32) {
		for i := range part {
			part[i] = limit * (2*random.Float32() - 1)
		}
	}
	fill(n.first, 0.02) // small, so that inputs which are seldom trained add little noise
	fill(n.second, 0.2)
	fill(n.last, 0.2)
	for i, tiedTo := range TiedWeights() {
		n.Weights[i] = n.Weights[tiedTo]
	}
	return n
}

//go:embed weights.bin
var trained []byte

// Trained returns the network that is built in.
var Trained = sync.OnceValue(func() *Network { return spec.Must(Decode(trained)) })

// Portable returns the same weights, to be run without vector instructions.
func (n *Network) Portable() *Network {
	portable := *n
	portable.vector = false
	return &portable
}

// Encode returns the weights as little-endian floats.
func (n *Network) Encode() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, n.Weights) // Floats always encode.
	return data
}

// Decode reads what Encode wrote.
func Decode(data []byte) (*Network, error) {
	if len(data) != 4*weightCount {
		return nil, fmt.Errorf("the weights take %d bytes, but this network needs %d", len(data), 4*weightCount)
	}
	n := New()
	_, err := binary.Decode(data, binary.LittleEndian, n.Weights)
	return n, err
}

// TiedWeights gives, for each weight, the one that does the same job for the mover's
// place, if every layer is seen as four equal parts, one for each place. The
// board looks alike from all four, so training updates tied weights together, which
// gives each four times the data.
func TiedWeights() []int32 {
	const firstPart, secondPart = firstUnits / spec.Seats, secondUnits / spec.Seats
	tied := make([]int32, 0, weightCount)
	// addRow adds weights that are tied to the row at start, turned back by so many units.
	addRow := func(start, length, turn int) {
		for i := range length {
			tied = append(tied, int32(start+(i+length-turn)%length))
		}
	}
	for input := range commonInputs {
		for i := range firstUnits {
			tied = append(tied, int32(input*firstUnits+i%firstPart))
		}
	}
	for input := range spec.Seats * placeInputs {
		addRow((commonInputs+input%placeInputs)*firstUnits, firstUnits, input/placeInputs*firstPart)
	}
	start := len(tied)
	for unit := range secondUnits {
		addRow(start+unit%secondPart*firstUnits, firstUnits, unit/secondPart*firstPart)
	}
	start = len(tied)
	for range spec.Seats {
		addRow(start, secondPart, 0)
	}
	start = len(tied)
	for output := range outputs {
		addRow(start+output/spec.Seats*spec.Seats*secondUnits, secondUnits, output%spec.Seats*secondPart)
	}
	addRow(len(tied), outputs, 0)
	return tied
}
