package bot

import (
	"math"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// heuristic rates the moves of one position for the seat whose turn it is.
type heuristic struct {
	position     aeroplane.Position
	ours, theirs side
	seesDanger   bool
}

func newHeuristic(p aeroplane.Position, seesDanger bool) heuristic {
	h := heuristic{position: p, seesDanger: seesDanger}
	for _, s := range p.Options().Seats() {
		if spec.SideOf(p, s) == spec.SideOf(p, p.Turn()) {
			h.ours = append(h.ours, s)
		} else {
			h.theirs = append(h.theirs, s)
		}
	}
	return h
}

func (h heuristic) rate(m aeroplane.Move) float64 { return h.value(spec.Must(h.position.Play(m))) }

// value is our lead in worth, less what we expect to lose before our next turn.
func (h heuristic) value(p aeroplane.Position) float64 {
	if _, perched := p.Perched(); perched && h.seesDanger {
		return h.valueOfPerch(p)
	}
	return h.ours.worth(p) - h.theirs.worth(p) - h.risk(p)
}

// valueOfPerch averages over the roll that must follow, since the plane will
// not be there when the enemies move. Each further perch is further along the
// ring, so the recursion ends.
func (h heuristic) valueOfPerch(p aeroplane.Position) float64 {
	var buf [spec.MaxMoves]aeroplane.Move
	total := 0.0
	for roll := 1; roll <= spec.DieFaces; roll++ {
		best := math.Inf(-1)
		for _, m := range p.AppendMoves(buf[:0], roll) {
			best = max(best, h.value(spec.Must(p.Play(m))))
		}
		total += best
	}
	return total / spec.DieFaces
}

// risk is the worth that we expect to lose if each enemy rolls once and does
// us the most harm it can. Asking the rules for the enemies' moves makes it
// right for jumps, flights, squadrons and every option.
func (h heuristic) risk(p aeroplane.Position) float64 {
	if !h.seesDanger {
		return 0
	}
	var buf [spec.MaxMoves]aeroplane.Move
	worth, total := h.ours.worth(p), 0.0
	for _, enemy := range h.theirs {
		theirTurn, ok := p.WithTurn(enemy)
		if !ok {
			continue
		}
		for roll := 1; roll <= spec.DieFaces; roll++ {
			worst := 0.0
			for _, m := range theirTurn.AppendMoves(buf[:0], roll) {
				worst = max(worst, worth-h.ours.worth(spec.Must(theirTurn.Play(m))))
			}
			total += worst
		}
	}
	return total / spec.DieFaces
}

// planeWorth counts a plane's progress in steps. Taking off and finishing each
// need a particular roll, so they are worth the turns spent waiting for it; for
// the same reason, the steps of the home column are all alike.
func planeWorth(step aeroplane.Step) int {
	switch {
	case step == aeroplane.Base:
		return 0
	case step <= spec.LastRingStep:
		return 12 + int(step)
	case step < aeroplane.Finish:
		return 66
	default:
		return 80
	}
}

// side is some seats whose worth is counted together.
type side []aeroplane.Seat

// worth returns the mean worth of the side's seats.
func (s side) worth(p aeroplane.Position) float64 {
	total := 0
	for _, seat := range s {
		for _, step := range p.Planes(seat) {
			total += planeWorth(step)
		}
	}
	return float64(total) / float64(len(s))
}

// rateIgnoringEnemies is level 1: bring a plane home, else take off, else move
// the plane that is furthest behind, and jump if it can.
func rateIgnoringEnemies(m aeroplane.Move) float64 {
	if m.To() == aeroplane.Finish {
		return float64(aeroplane.Finish)
	}
	return float64(m.To())/100 - float64(m.From())
}
