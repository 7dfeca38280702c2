package aeroplanecoach

import (
	"math"
	"slices"

	"github.com/playfield/playfield/aeroplane"
)

const (
	seats = 4

	// maxRolls cuts off a run of sixes where the rest is below the last digit given.
	maxRolls = 7
	digits   = 1e4
)

// Threat is the chance that the planes on a step are hit.
type Threat struct {
	Step   aeroplane.Step `json:"step"`
	Chance float64        `json:"chance"`
}

// Danger lists a seat's planes that may be hit before its next turn; in its own
// turn, those that may be if they stay. Each enemy plays one whole turn on the
// board as it stands, and goes for that one plane.
func Danger(p aeroplane.Position, seat aeroplane.Seat) []Threat {
	threats := []Threat{}
	h := hunt{victim: seat, steps: slices.Compact(p.Planes(seat)), known: map[attempt]byTarget{}}
	for i, chance := range h.round(p, p.Turn() == seat) {
		if chance = math.Round(chance*digits) / digits; chance > 0 {
			threats = append(threats, Threat{h.steps[i], chance})
		}
	}
	return threats
}

// hunt is the enemies' pursuit of the planes on some steps.
type hunt struct {
	victim aeroplane.Seat
	steps  []aeroplane.Step
	known  map[attempt]byTarget
}

type attempt struct {
	position aeroplane.Position
	rolls    int
}

// byTarget holds a chance for each of a hunt's steps.
type byTarget [4]float64

func areEnemies(p aeroplane.Position, a, b aeroplane.Seat) bool {
	return a != b && (!p.Options().Teams() || a%2 != b%2)
}

// round gives the chances of a hit from p until the victim's next turn.
func (h hunt) round(p aeroplane.Position, ownTurn bool) (hit byTarget) {
	if p.Over() || p.Turn() == h.victim && !ownTurn {
		return hit
	}
	if _, perched := p.Perched(); perched { // No other seat can move on this board.
		return h.overRolls(p, func(next aeroplane.Position) byTarget { return h.round(next, ownTurn) })
	}
	seat := p.Turn()
	if seat == h.victim {
		seat = (seat + 1) % seats
	}
	for ; seat != h.victim; seat = (seat + 1) % seats {
		turn, racing := p, true
		if seat != p.Turn() {
			turn, racing = p.WithTurn(seat)
		}
		if racing && areEnemies(p, seat, h.victim) {
			for i, chance := range h.turn(turn, maxRolls) {
				hit[i] += (1 - hit[i]) * chance
			}
		}
	}
	return hit
}

// turn gives the chances of a hit in what is left of the mover's turn.
func (h hunt) turn(p aeroplane.Position, rolls int) byTarget {
	hit, known := h.known[attempt{p, rolls}]
	if !known {
		hit = h.overRolls(p, func(next aeroplane.Position) byTarget {
			if next.Turn() != p.Turn() || rolls == 1 {
				return byTarget{}
			}
			return h.turn(next, rolls-1)
		})
		h.known[attempt{p, rolls}] = hit
	}
	return hit
}

// overRolls averages the worst that one move can do, at once or by what comes later.
func (h hunt) overRolls(p aeroplane.Position, later func(aeroplane.Position) byTarget) (hit byTarget) {
	var buf [8]aeroplane.Move
	byEnemy, before := areEnemies(p, p.Turn(), h.victim), p.Planes(h.victim)
	for roll := 1; roll <= dieFaces; roll++ {
		var worst byTarget
		for _, move := range p.AppendMoves(buf[:0], roll) {
			next, _ := p.Play(move) // Listed moves are legal.
			chances, left := later(next), next.Planes(h.victim)
			for i, step := range h.steps {
				if byEnemy && slices.Contains(before, step) && !slices.Contains(left, step) {
					chances[i] = 1
				}
				worst[i] = max(worst[i], chances[i])
			}
		}
		for i := range hit {
			hit[i] += worst[i] / dieFaces
		}
	}
	return hit
}
