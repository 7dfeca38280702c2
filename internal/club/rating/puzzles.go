package rating

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game/puzzle"
)

// ease is how far below the solver's rating the next puzzle should be. They then solve about 7 in 10.
const ease = 150

// difficulty is a convention: grades come from the puzzles' features, and not from people's results.
func difficulty(p puzzle.Puzzle) Rating {
	return Rating{Mean: 750 + 250*float64(p.Grade), Deviation: 150}
}

// FirstTry is how a person's first attempt at a puzzle went.
type FirstTry struct {
	ID     string    `json:"id"`
	At     time.Time `json:"at"`
	Solved bool      `json:"solved" doc:"With no wrong move and no help."`
}

// Solver is what a profile knows of one game's puzzles.
type Solver struct {
	Tries []FirstTry `json:"tries"`
	Done  []string   `json:"done" doc:"The ids of the puzzles that were finished, at any attempt."`
}

// PuzzleProgress is a puzzle rating, and the puzzle that suits it.
type PuzzleProgress struct {
	Progress
	Next string `json:"next,omitempty" doc:"Absent if all are done."`
}

// Progress rates each puzzle's first try as a duel with it. It passes over ids that are not among the puzzles.
func (s Solver) Progress(puzzles []puzzle.Puzzle, now time.Time) PuzzleProgress {
	untried := map[string]puzzle.Puzzle{}
	for _, p := range puzzles {
		untried[p.ID] = p
	}
	var history []Point
	var last Point
	for _, try := range slices.SortedFunc(slices.Values(s.Tries), func(a, b FirstTry) int {
		return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.ID, b.ID))
	}) {
		p, first := untried[try.ID]
		if !first {
			continue
		}
		delete(untried, try.ID)
		solver := side{members: []Rating{last.AsOf(try.At)}, place: 2}
		if try.Solved {
			solver.place = 0
		}
		last = Point{update([]side{solver, {[]Rating{difficulty(p)}, 1}}, 0)[0], try.At}
		history = append(history, last)
	}

	progress := PuzzleProgress{Progress: ProgressOf(history, now)}
	open := slices.DeleteFunc(slices.Clone(puzzles), func(p puzzle.Puzzle) bool { return slices.Contains(s.Done, p.ID) })
	// Only an untried puzzle can move the rating, so those that were given up come last.
	fresh := slices.DeleteFunc(slices.Clone(open), func(p puzzle.Puzzle) bool { return untried[p.ID].ID == "" })
	if len(fresh) > 0 {
		open = fresh
	}
	if len(open) > 0 {
		miss := func(p puzzle.Puzzle) float64 { return math.Abs(difficulty(p).Mean - (progress.Mean - ease)) }
		progress.Next = slices.MinFunc(open, func(a, b puzzle.Puzzle) int { return cmp.Compare(miss(a), miss(b)) }).ID
	}
	return progress
}
