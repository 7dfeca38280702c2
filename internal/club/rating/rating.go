// Package rating estimates players' strengths from their results. It does no I/O and reads no clock.
//
// The update is the Bradley–Terry one with full pairing from Weng and Lin,
// "A Bayesian Approximation Method for Online Ranking", JMLR 12 (2011), with γ = 1.
// docs/developers/ratings.md says where it departs from that, and why.
package rating

import (
	"math"
	"time"
)

const (
	// scale is the paper's √2·β. A lead of 400 points gives odds of 10 to 1.
	scale = 400 / math.Ln10
	// logisticVariance converts a variance to a logistic curve's scale. The paper's c lacks it, and
	// so stretches the ratings of people who play only each other.
	logisticVariance = math.Pi * math.Pi / 3
	// kappa keeps a variance above zero.
	kappa = 1e-4
	// drift is the variance that a strength gains in a day, and with each result, since people learn by playing.
	drift = 10 * 10
)

// Rating is a normal belief about a strength. One with no deviation is an anchor, which no result moves.
type Rating struct {
	Mean      float64 `json:"rating"`
	Deviation float64 `json:"deviation" doc:"The rating's standard deviation."`
}

// Start is the rating of a person without results.
var Start = Rating{Mean: 1200, Deviation: 400}

func (r Rating) variance() float64 { return r.Deviation * r.Deviation }

// Point is a rating just after a result. The zero Point stands for no results.
type Point struct {
	Rating
	At time.Time `json:"at"`
}

// AsOf returns the rating at a later time. It is never less certain than Start.
func (p Point) AsOf(now time.Time) Rating {
	if p == (Point{}) {
		return Start
	}
	days := max(0, now.Sub(p.At).Hours()/24)
	return Rating{p.Mean, min(math.Sqrt(p.variance()+drift*(1+days)), Start.Deviation)}
}

// side is a player or a team, which is as strong as its members' mean.
type side struct {
	members []Rating
	// place is lower for a better result, and equal in a tie.
	place int
}

func (s side) strength() (mean, variance float64) {
	share := 1 / float64(len(s.members))
	for _, member := range s.members {
		mean += share * member.Mean
		variance += share * share * member.variance()
	}
	return mean, variance
}

// update returns the ratings of one side's members after a result.
func update(sides []side, own int) []Rating {
	// The paper takes a side's pairs as independent, but one good game wins them all. With this weight,
	// the pairs' sum among equals varies as much as the update expects. In a duel it is 1.
	weight := 3 / float64(len(sides)+1)
	mean, variance := sides[own].strength()
	// The side's own variance counts once for each pair, or a first result among four would overshoot.
	pairs := weight * float64(len(sides)-1)
	// These are the paper's Ω and Δ, over the side's variance.
	var omega, delta float64
	for i, other := range sides {
		if i == own {
			continue
		}
		otherMean, otherVariance := other.strength()
		c := math.Sqrt(scale*scale + (pairs*variance+otherVariance)/logisticVariance)
		p := 1 / (1 + math.Exp((otherMean-mean)/c))
		omega += weight * (score(sides[own].place, other.place) - p) / c
		delta += weight * p * (1 - p) / (c * c)
	}
	share := 1 / float64(len(sides[own].members))
	after := make([]Rating, len(sides[own].members))
	for i, r := range sides[own].members {
		after[i] = Rating{
			Mean:      r.Mean + share*r.variance()*omega,
			Deviation: r.Deviation * math.Sqrt(max(1-share*share*r.variance()*delta, kappa)),
		}
	}
	return after
}

func score(place, other int) float64 {
	switch {
	case place < other:
		return 1
	case place == other:
		return 0.5
	}
	return 0
}
