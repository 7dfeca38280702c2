package main

import (
	"context"
	"log"
	"slices"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/games/football/footballpuzzle"
)

// finders has the rarest kind first.
var finders = []struct {
	kind string
	// lookBack is how many of an attack's last positions are worth the search.
	lookBack int
	// find returns grade 0 if the position is no such puzzle.
	find func(context.Context, football.Position) (grade int, answers []football.Move)
}{
	{footballpuzzle.OnlyDefence, maxMoves, onlyDefence},
	{footballpuzzle.GoalInThree, 7, goalInThree},
	{footballpuzzle.GoalInTwo, maxMoves, goalInTwo},
	{footballpuzzle.GoalInOne, maxMoves, goalInOne},
}

// A collection holds one pitch's puzzles, up to a quota of each kind.
type collection struct {
	quota   int
	entries []footballpuzzle.Entry
	kinds   map[string]int
}

func (c *collection) full() bool { return len(c.entries) == c.quota*len(finders) }

func (c *collection) add(entry footballpuzzle.Entry) {
	c.entries = append(c.entries, entry)
	c.kinds[entry.Kind]++
}

// addOne adds the first puzzle among an attack's positions that there is room for.
func (c *collection) addOne(ctx context.Context, positions []football.Position) {
	for _, finder := range finders {
		if c.kinds[finder.kind] == c.quota {
			continue
		}
		for _, p := range slices.Backward(positions[max(0, len(positions)-finder.lookBack):]) {
			entry := footballpuzzle.Entry{Kind: finder.kind, Position: p}
			if entry.Grade, entry.Answers = finder.find(ctx, p); entry.Grade > 0 && c.accepts(entry) {
				c.add(entry)
				log.Print(entry)
				return
			}
		}
	}
}

// accepts keeps one grade from taking more than two thirds of a kind, except for goals
// in three, which are slow to find. It refuses a position that
// differs from another by only a pawn or two.
func (c *collection) accepts(entry footballpuzzle.Entry) bool {
	const leastDifference = 3
	alike := 0
	for _, other := range c.entries {
		if other.Kind == entry.Kind && other.Grade == entry.Grade {
			alike++
		}
		if difference(entry.Position, other.Position) < leastDifference {
			return false
		}
	}
	return alike < c.quota*2/3 || entry.Kind == footballpuzzle.GoalInThree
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
