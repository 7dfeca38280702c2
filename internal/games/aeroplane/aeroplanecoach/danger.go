package aeroplanecoach

import (
	"math"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

const (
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
// board as it stands, and tries to hit that one plane.
func Danger(p aeroplane.Position, seat aeroplane.Seat) []Threat {
	threats := []Threat{}
	s := threatSearch{victim: seat, steps: slices.Compact(p.Planes(seat)), memo: map[memoKey]byTarget{}}
	for i, chance := range s.round(p, p.Turn() == seat) {
		if chance = math.Round(chance*digits) / digits; chance > 0 {
			threats = append(threats, Threat{s.steps[i], chance})
		}
	}
	return threats
}

// threatSearch computes the chances that enemies hit a seat's planes on some steps.
type threatSearch struct {
	victim aeroplane.Seat
	steps  []aeroplane.Step
	memo   map[memoKey]byTarget
}

type memoKey struct {
	position aeroplane.Position
	rolls    int
}

// byTarget holds a chance for each of a threatSearch's steps.
type byTarget [4]float64

func areEnemies(p aeroplane.Position, a, b aeroplane.Seat) bool {
	return spec.SideOf(p, a) != spec.SideOf(p, b)
}

// round gives the chances of a hit from p until the victim's next turn.
func (s threatSearch) round(p aeroplane.Position, ownTurn bool) (hit byTarget) {
	if p.Over() || p.Turn() == s.victim && !ownTurn {
		return hit
	}
	if _, perched := p.Perched(); perched { // No other seat can move on this board.
		return s.overRolls(p, func(next aeroplane.Position) byTarget { return s.round(next, ownTurn) })
	}
	seat := p.Turn()
	if seat == s.victim {
		seat = (seat + 1) % spec.Seats
	}
	for ; seat != s.victim; seat = (seat + 1) % spec.Seats {
		turn, racing := p, true
		if seat != p.Turn() {
			turn, racing = p.WithTurn(seat)
		}
		if racing && areEnemies(p, seat, s.victim) {
			for i, chance := range s.turn(turn, maxRolls) {
				hit[i] += (1 - hit[i]) * chance
			}
		}
	}
	return hit
}

// turn gives the chances of a hit in what is left of the mover's turn.
func (s threatSearch) turn(p aeroplane.Position, rolls int) byTarget {
	hit, known := s.memo[memoKey{p, rolls}]
	if !known {
		hit = s.overRolls(p, func(next aeroplane.Position) byTarget {
			if next.Turn() != p.Turn() || rolls == 1 {
				return byTarget{}
			}
			return s.turn(next, rolls-1)
		})
		s.memo[memoKey{p, rolls}] = hit
	}
	return hit
}

// overRolls averages the worst that one move can do, at once or by what comes later.
func (s threatSearch) overRolls(p aeroplane.Position, later func(aeroplane.Position) byTarget) (hit byTarget) {
	var buf [spec.MaxMoves]aeroplane.Move
	byEnemy, before := areEnemies(p, p.Turn(), s.victim), p.Planes(s.victim)
	for roll := 1; roll <= spec.DieFaces; roll++ {
		var worst byTarget
		for _, move := range p.AppendMoves(buf[:0], roll) {
			next, _ := p.Play(move) // Listed moves are legal.
			chances, left := later(next), next.Planes(s.victim)
			for i, step := range s.steps {
				if byEnemy && slices.Contains(before, step) && !slices.Contains(left, step) {
					chances[i] = 1
				}
				worst[i] = max(worst[i], chances[i])
			}
		}
		for i := range hit {
			hit[i] += worst[i] / spec.DieFaces
		}
	}
	return hit
}
