package board

import (
	"math/bits"
	"slices"
)

// Lanes is a set of the routes of one [Aim].
type Lanes uint32

const maxLanes = 32

// First returns the number of the shortest lane.
func (l Lanes) First() int { return bits.TrailingZeros32(uint32(l)) }

// An Aim lists the routes from one cell into one goal over an empty pitch, the
// shortest first. Which of them are open is then a look-up for each pawn.
type Aim struct {
	Routes  [][]Cell              // the cells that each crosses, with its end last
	Within  [MaxBounces + 1]Lanes // by the most bounces
	Blocks  []Lanes               // by cell: those that a pawn there blocks
	partial bool                  // there are more routes than Lanes can hold
}

// Open returns the lanes that a team leaves open.
func (a *Aim) Open(t *Team) Lanes {
	b := a.Blocks
	return a.Within[MaxBounces] &^ (b[t[0]] | b[t[1]] | b[t[2]] | b[t[3]] | b[t[4]])
}

// Others returns for each pawn the lanes that the rest of its team blocks.
func (a *Aim) Others(t *Team) [TeamSize]Lanes {
	b := a.Blocks
	p, q, r, s, u := b[t[0]], b[t[1]], b[t[2]], b[t[3]], b[t[4]]
	return [...]Lanes{q | r | s | u, p | r | s | u, p | q | s | u, p | q | r | u, p | q | r | s}
}

// goal returns where the shortest of the lanes ends.
func (a *Aim) goal(l Lanes) Cell {
	route := a.Routes[l.First()]
	return route[len(route)-1]
}

// A ShotTable is a board with every route into a goal precomputed. Building it takes
// some milliseconds, so only searches use it.
type ShotTable struct {
	*Board
	Aims [2][]Aim // by the side that shoots, and cell
}

// NewShotTable precomputes the shots on a board.
func NewShotTable(b *Board) *ShotTable {
	t := &ShotTable{Board: b}
	playable := b.Fields.Minus(b.Boards)
	for side := range Side(2) {
		t.Aims[side] = make([]Aim, len(b.Spots))
		for c := range playable.All() {
			t.Aims[side][c] = b.aim(c, &b.Goal[side.Other()])
		}
	}
	return t
}

func (b *Board) aim(ball Cell, goal *Set) Aim {
	type route struct {
		cells   []Cell
		bounces int
	}
	var routes []route
	var follow func(from Cell, crossed Set, bounces int)
	follow = func(from Cell, crossed Set, bounces int) {
		for direction := range b.rays[from] {
			ray := &b.rays[from][direction]
			if ray.Has(ball) {
				continue // The kicker is in the way.
			}
			if ray.Intersects(goal) {
				cells, end := crossed.Or(*ray).Minus(b.Boards).Minus(*goal), ray.And(*goal)
				routes = append(routes, route{append(slices.Collect(cells.All()), end.First()), bounces})
			} else if bounces < MaxBounces && ray.Intersects(&b.Boards) {
				blue := ray.And(b.Boards)
				follow(blue.First(), crossed.Or(*ray), bounces+1)
			}
		}
	}
	follow(ball, Set{}, 0)
	slices.SortStableFunc(routes, func(p, q route) int { return len(p.cells) - len(q.cells) })

	aim := Aim{Blocks: make([]Lanes, len(b.Spots)), partial: len(routes) > maxLanes}
	for i, r := range routes[:min(len(routes), maxLanes)] {
		aim.Routes = append(aim.Routes, r.cells)
		for bounces := r.bounces; bounces <= MaxBounces; bounces++ {
			aim.Within[bounces] |= 1 << i
		}
		for _, c := range r.cells {
			aim.Blocks[c] |= 1 << i
		}
	}
	return aim
}
