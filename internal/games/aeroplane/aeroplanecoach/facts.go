package aeroplanecoach

import (
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// facts is what a move does, in the terms that reasons are made of.
type facts struct {
	aeroplane.Trace
	move     aeroplane.Move
	after    aeroplane.Position
	captured []aeroplane.Plane
	threats  []Threat // to the mover's planes afterwards
}

func factsOf(p aeroplane.Position, move aeroplane.Move) facts {
	f := facts{move: move}
	f.Trace, _ = p.Trace(move) // The move is legal.
	f.after, _ = p.Play(move)
	for _, leg := range f.Legs {
		f.captured = append(f.captured, leg.Captured...)
	}
	f.threats = Danger(f.after, f.Seat)
	return f
}

// worth is what a plane loses by going back to base, in steps. Taking off counts as twelve.
func worth(step aeroplane.Step) float64 { return 12 + float64(step) }

func (f facts) travels(kind aeroplane.Kind) bool {
	return slices.ContainsFunc(f.Legs, func(leg aeroplane.Leg) bool { return leg.Kind == kind })
}

func (f facts) capturedWorth() (sum float64) {
	for _, plane := range f.captured {
		sum += worth(plane.Step)
	}
	return sum
}

// risk is the worth that the mover stands to lose before its next turn.
func (f facts) risk() (sum float64) {
	for _, step := range f.after.Planes(f.Seat) {
		sum += worth(step) * chanceOn(f.threats, step)
	}
	return sum
}

func chanceOn(threats []Threat, step aeroplane.Step) float64 {
	if i := slices.IndexFunc(threats, func(t Threat) bool { return t.Step == step }); i >= 0 {
		return threats[i].Chance
	}
	return 0
}

func (f facts) entersColumn() bool {
	return f.move.From() <= spec.LastRingStep && f.move.To() > spec.LastRingStep
}

func (f facts) formsSquadron() bool {
	to, planes := f.move.To(), f.after.Planes(f.Seat)
	i := slices.Index(planes, to)
	return !f.Crashed && aeroplane.Start < to && to <= spec.LastRingStep && i+1 < len(planes) && planes[i+1] == to
}

// bestTarget returns the most valuable enemy that the moved plane could capture with one more roll.
func (f facts) bestTarget() (found aeroplane.Plane, ok bool) {
	again, racing := f.after.WithTurn(f.Seat)
	if !racing || f.Crashed {
		return found, false
	}
	for _, h := range hits(again) {
		if h.from == f.move.To() && !h.crashes && h.victim.Step > found.Step {
			found, ok = h.victim, true
		}
	}
	return found, ok
}

// pursuers returns the enemy planes up to six steps behind one of the mover's
// that can land on it, and the distance to the nearest. That one comes first.
func (f facts) pursuers(step aeroplane.Step) (planes []aeroplane.Plane, distance int) {
	distance = spec.DieFaces + 1
	for _, enemy := range f.after.Options().Seats() {
		turn, racing := f.after.WithTurn(enemy)
		if !racing {
			continue
		}
		for _, h := range hits(turn) {
			plane := aeroplane.Plane{Seat: enemy, Step: h.from}
			gap := (spec.RingField(f.Seat, step) - spec.RingField(enemy, h.from) + spec.RingFields) % spec.RingFields
			if h.victim != (aeroplane.Plane{Seat: f.Seat, Step: step}) || step > spec.LastRingStep || gap > spec.DieFaces || slices.Contains(planes, plane) {
				continue
			}
			planes = append(planes, plane)
			if gap < distance {
				distance, planes[0], planes[len(planes)-1] = gap, plane, planes[0]
			}
		}
	}
	return planes, distance
}

type hit struct {
	from    aeroplane.Step
	victim  aeroplane.Plane
	crashes bool
}

// hits lists the planes that the mover can send to base with one roll.
func hits(p aeroplane.Position) (all []hit) {
	for roll := 1; roll <= spec.DieFaces; roll++ {
		for _, move := range p.AppendMoves(nil, roll) {
			trace, _ := p.Trace(move) // Listed moves are legal.
			for _, leg := range trace.Legs {
				for _, victim := range leg.Captured {
					all = append(all, hit{move.From(), victim, trace.Crashed})
				}
			}
		}
	}
	return all
}
