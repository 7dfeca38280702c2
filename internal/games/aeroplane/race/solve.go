package race

import (
	"fmt"
	"math"

	"github.com/playfield/playfield/aeroplane"
)

const (
	dieFaces = 6
	horizon  = 96 // turns; hardly one fleet in 100,000 needs more
)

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

// solution is how a fleet fares if it plays to be home in the fewest turns.
type solution struct {
	turns  float64          // on average, the present one included
	within [horizon]float32 // the chance of needing no more than 1, 2, … turns
}

// unknown is a fleet that is being solved.
type unknown struct {
	*solution
	next [dieFaces][]*solution // by roll; nil stands for the last plane's finish
	best [dieFaces]*solution
}

func (t *Table) solve(f fleet) *solution {
	if s, known := t.solved[f]; known {
		return s
	}
	var stage []*unknown
	s := t.explore(f, &stage)
	chooseMoves(stage)
	countTurns(stage)
	return s
}

// explore adds to stage every unsolved fleet of f's stage that it can become,
// and solves the later stages that they lead to.
func (t *Table) explore(f fleet, stage *[]*unknown) *solution {
	if s, known := t.solved[f]; known {
		return s
	}
	u := &unknown{solution: new(solution)}
	t.solved[f], *stage = u.solution, append(*stage, u)
	p, err := aeroplane.ParsePosition(t.options, fmt.Sprintf("%d,%d,%d,%d/-/b,b,b,b/-/blue", f[0], f[1], f[2], f[3]))
	if err != nil {
		panic(err)
	}
	var buf [2 * len(f)]aeroplane.Move
	for roll := range u.next {
		for _, move := range p.AppendMoves(buf[:0], roll+1) {
			after, _ := p.Play(move) // Listed moves are legal.
			var s *solution
			switch next := fleetOf(after, aeroplane.Blue); {
			case next.stage() == f.stage():
				s = t.explore(next, stage)
			case next != allHome:
				s = t.solve(next)
			}
			u.next[roll] = append(u.next[roll], s)
		}
	}
	return u.solution
}

// chooseMoves iterates the expected turns until they stand still.
func chooseMoves(stage []*unknown) {
	for change := 1.0; change > 1e-8; {
		change = 0
		for _, u := range stage {
			var sum float64
			for roll, options := range u.next {
				least := math.MaxFloat64
				for _, next := range options {
					if turns := turnsVia(next, roll+1); turns < least {
						least, u.best[roll] = turns, next
					}
				}
				sum += least
			}
			change, u.turns = max(change, math.Abs(sum/dieFaces-u.turns)), sum/dieFaces
		}
	}
}

func turnsVia(next *solution, roll int) float64 {
	switch {
	case next == nil:
		return 1
	case roll == dieFaces:
		return next.turns
	}
	return 1 + next.turns
}

// countTurns fills in the chances of each number of turns.
func countTurns(stage []*unknown) {
	const sixesInARow = 9 // A six stays within the turn, and more than these change no digit.
	withoutSix := make([]float32, len(stage))
	for turn := range horizon {
		for i, u := range stage {
			withoutSix[i] = 0
			for _, next := range u.best[:dieFaces-1] {
				withoutSix[i] += next.homeBy(turn - 1)
			}
		}
		for range sixesInARow {
			for i, u := range stage {
				u.within[turn] = (withoutSix[i] + u.best[dieFaces-1].homeBy(turn)) / dieFaces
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
