package network

import (
	"math"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

const noFloor = -math.MaxFloat32

// Chances holds, by seat, the chance that its side is the next to get every
// plane home. Partners have the same.
type Chances [spec.Seats]float32

// Evaluator applies a network to positions with one set of options. It serves
// one goroutine.
type Evaluator struct {
	encoder
	net *Network

	first  firstRow
	second [secondUnits]float32
	scores [outputs]float32
}

// Evaluator returns an evaluator for positions with these options.
func (n *Network) Evaluator(o aeroplane.Options) *Evaluator {
	return &Evaluator{encoder: newEncoder(o), net: n}
}

// Evaluate estimates the chances before the roll. The match must not be over,
// and no plane perched.
func (e *Evaluator) Evaluate(p aeroplane.Position) (chances Chances) {
	n := e.net
	e.encode(p)
	n.gather(&e.first, n.first, e.terms(), 0)
	n.layer(e.second[:], n.second, e.first[:], n.secondBias, 0)
	n.layer(e.scores[:], n.last, e.second[:], n.lastBias, noFloor)

	var total float32
	for place := range spec.Seats {
		if e.teams || e.racing[place] {
			odds := exp(e.scores[e.output(place)])
			chances[seatAt(p, place)] = odds
			total += odds
		}
	}
	if e.teams {
		total /= 2
	}
	return Chances{chances[0] / total, chances[1] / total, chances[2] / total, chances[3] / total}
}

// output says which of the scores stands for a place at the board.
func (e *Evaluator) output(place int) int {
	if e.teams {
		return spec.Seats + place%2
	}
	return place
}

// seatAt returns the seat so many places clockwise from the mover.
func seatAt(p aeroplane.Position, place int) aeroplane.Seat {
	return (p.Turn() + aeroplane.Seat(place)) & (spec.Seats - 1)
}

// exp is e to the x within 0.001%, for x from -40 to 40. Unlike math.Exp it
// gives the same bits on every processor, and it is quicker.
func exp(x float32) float32 {
	const limit, exponentBias, fractionBits = 40, 127, 23
	if x > limit {
		x = limit
	} else if x < -limit {
		x = -limit
	}
	whole := int32(float32(x*math.Log2E)+exponentBias+0.5) - exponentBias
	r := x - float32(float32(whole)*math.Ln2)
	series := 1.0/24 + float32(r*(1.0/120))
	series = 1.0/6 + float32(r*series)
	series = 0.5 + float32(r*series)
	series = 1 + float32(r*series)
	series = 1 + float32(r*series)
	return float32(series * math.Float32frombits(uint32(whole+exponentBias)<<fractionBits))
}
