package race

import (
	"fmt"
	"math"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

const horizon = 96 // turns; at most about one fleet in 100,000 needs more

// fleet is a seat's steps in rising order. Planes that it lacks count as home.
type fleet [4]aeroplane.Step

var allHome = fleet{aeroplane.Finish, aeroplane.Finish, aeroplane.Finish, aeroplane.Finish}

func fleetOf(p aeroplane.Position, seat aeroplane.Seat) fleet {
	f := allHome
	copy(f[:], p.Planes(seat))
	return f
}

// stage is the same for fleets that differ only within the home column, where
// bounces can lead from each to the other.
func (f fleet) stage() fleet {
	for i, step := range f {
		if firstOffRing <= step && step < aeroplane.Finish {
			f[i] = firstOffRing
		}
	}
	return f
}

// solution is the distribution of the turns that a fleet needs, if it minimises their mean.
type solution struct {
	turns  float64          // on average, the present one included
	within [horizon]float32 // the chance of needing no more than 1, 2, … turns
}

// pendingFleet is a fleet that is being solved.
type pendingFleet struct {
	*solution
	next [spec.DieFaces][]*solution // by roll; nil stands for the last plane's finish
	best [spec.DieFaces]*solution
}

func (t *Table) solve(f fleet) *solution {
	if s, known := t.solved[f]; known {
		return s
	}
	var stage []*pendingFleet
	s := t.explore(f, &stage)
	chooseMoves(stage)
	countTurns(stage)
	return s
}

// explore adds to stage every unsolved fleet of f's stage that it can become,
// and solves the later stages that they lead to.
func (t *Table) explore(f fleet, stage *[]*pendingFleet) *solution {
	if s, known := t.solved[f]; known {
		return s
	}
	pending := &pendingFleet{solution: new(solution)}
	t.solved[f], *stage = pending.solution, append(*stage, pending)
	p := spec.Must(aeroplane.ParsePosition(t.options, fmt.Sprintf("%d,%d,%d,%d/-/b,b,b,b/-/blue", f[0], f[1], f[2], f[3])))
	var buf [spec.MaxMoves]aeroplane.Move
	for roll := range pending.next {
		for _, move := range p.AppendMoves(buf[:0], roll+1) {
			after, _ := p.Play(move) // Listed moves are legal.
			var s *solution
			switch next := fleetOf(after, aeroplane.Blue); {
			case next.stage() == f.stage():
				s = t.explore(next, stage)
			case next != allHome:
				s = t.solve(next)
			}
			pending.next[roll] = append(pending.next[roll], s)
		}
	}
	return pending.solution
}

// chooseMoves iterates the expected turns until they converge.
func chooseMoves(stage []*pendingFleet) {
	for change := 1.0; change > 1e-8; {
		change = 0
		for _, pending := range stage {
			var sum float64
			for roll, options := range pending.next {
				least := math.MaxFloat64
				for _, next := range options {
					if turns := turnsVia(next, roll+1); turns < least {
						least, pending.best[roll] = turns, next
					}
				}
				sum += least
			}
			change, pending.turns = max(change, math.Abs(sum/spec.DieFaces-pending.turns)), sum/spec.DieFaces
		}
	}
}

func turnsVia(next *solution, roll int) float64 {
	switch {
	case next == nil:
		return 1
	case roll == spec.DieFaces:
		return next.turns
	}
	return 1 + next.turns
}

// countTurns fills in the chances of each number of turns.
func countTurns(stage []*pendingFleet) {
	const sixesInARow = 9 // A six stays within the turn, and more than these change no digit.
	withoutSix := make([]float32, len(stage))
	for turn := range horizon {
		for i, pending := range stage {
			withoutSix[i] = 0
			for _, next := range pending.best[:spec.DieFaces-1] {
				withoutSix[i] += next.homeBy(turn - 1)
			}
		}
		for range sixesInARow {
			for i, pending := range stage {
				pending.within[turn] = (withoutSix[i] + pending.best[spec.DieFaces-1].homeBy(turn)) / spec.DieFaces
			}
		}
	}
}

func (s *solution) homeBy(turn int) float32 {
	switch {
	case s == nil:
		return 1
	case turn < 0:
		return 0
	}
	return s.within[turn]
}
