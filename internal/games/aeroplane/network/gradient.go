package network

import (
	"math"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// AddGradient adds to sum the gradient of the cross-entropy between the target
// and the network's estimate for p, which it returns.
func (e *Evaluator) AddGradient(sum *Network, p aeroplane.Position, target Chances) Chances {
	n, estimate := e.net, e.Evaluate(p)
	sides := spec.Seats
	if e.teams {
		sides = 2
	}
	var bySecond [secondUnits]float32
	for place := range sides {
		seat, output := seatAt(p, place), e.output(place)
		residual := estimate[seat] - target[seat]
		weights := (*[secondUnits]float32)(n.last[output*secondUnits:])
		sums := (*[secondUnits]float32)(sum.last[output*secondUnits:])
		sum.lastBias[output] += residual
		for j := range bySecond {
			sums[j] += residual * e.second[j]
			bySecond[j] += residual * weights[j]
		}
	}

	var active [secondUnits]term
	count := 0
	for j, slope := range bySecond {
		active[count] = term{uint32(j), slope}
		count += int(isPositive(e.second[j]))
	}
	for _, t := range active[:count] {
		sum.secondBias[t.row] += t.scale
	}
	n.scatter(sum.second, active[:count], &e.first)

	var byFirst firstRow
	n.gather(&byFirst, n.second, active[:count], noFloor)
	for i := range byFirst {
		byFirst[i] = math.Float32frombits(math.Float32bits(byFirst[i]) & -isPositive(e.first[i]))
	}
	n.scatter(sum.first, e.terms(), &byFirst)
	return estimate
}

// isPositive is 1 or 0, for an x that is not negative. A branch here would be
// mispredicted half of the time.
func isPositive(x float32) uint32 { return -math.Float32bits(x) >> 31 }
