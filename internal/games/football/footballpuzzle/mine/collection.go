package main

import (
	"context"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/games/football/footballpuzzle"
)

// finders has the rarest kind first.
var finders = []struct {
	kind string
	// lookBack is how many of an attack's last positions are worth the search.
	lookBack int
	find     func(context.Context, football.Position) (footballpuzzle.Entry, bool)
}{
	{footballpuzzle.OnlyDefence, maxMoves, onlyDefence},
	{footballpuzzle.GoalInThree, 7, goalInThree},
	{footballpuzzle.GoalInTwo, maxMoves, goalInTwo},
	{footballpuzzle.GoalInOne, maxMoves, goalInOne},
}

// A shelf holds one pitch's puzzles, up to a quota of each kind.
type shelf struct {
	quota   int
	entries []footballpuzzle.Entry
	kinds   map[string]int
}

func newShelf(quota int) *shelf { return &shelf{quota: quota, kinds: map[string]int{}} }

func (s *shelf) full() bool { return len(s.entries) == s.quota*len(finders) }

func (s *shelf) add(entry footballpuzzle.Entry) {
	s.entries = append(s.entries, entry)
	s.kinds[entry.Kind]++
}

// pick finds a puzzle that there is room for among an attack's positions.
func (s *shelf) pick(ctx context.Context, positions []football.Position) (footballpuzzle.Entry, bool) {
	for _, finder := range finders {
		if s.kinds[finder.kind] == s.quota {
			continue
		}
		for _, p := range slices.Backward(positions[max(0, len(positions)-finder.lookBack):]) {
			if entry, ok := finder.find(ctx, p); ok && s.wants(entry) {
				return entry, true
			}
		}
	}
	return footballpuzzle.Entry{}, false
}

// wants keeps one grade from taking more than two thirds of a kind, but for goals
// in three, which are too dear to be choosy about. It refuses a position that
// differs from another by only a pawn or two.
func (s *shelf) wants(entry footballpuzzle.Entry) bool {
	const leastDifference = 3
	alike := 0
	for _, other := range s.entries {
		if other.Kind == entry.Kind && other.Grade == entry.Grade {
			alike++
		}
		if difference(entry.Position, other.Position) < leastDifference {
			return false
		}
	}
	return alike < s.quota*2/3 || entry.Kind == footballpuzzle.GoalInThree
}

func difference(a, b football.Position) (pieces int) {
	for _, side := range []football.Side{football.Home, football.Away} {
		for _, pawn := range a.Pawns(side) {
			if !slices.Contains(b.Pawns(side), pawn) {
				pieces++
			}
		}
	}
	return pieces
}
