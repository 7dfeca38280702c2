package football

import (
	"slices"

	"github.com/playfield/playfield/football/internal/board"
)

// checkLayout makes sure that a centre divides the pitch, and that each side has a goal and room.
func (d *drawing) checkLayout(p *Pitch) {
	b := p.board
	if b.Centre == board.None {
		d.fault("no-centre", d.nearest(p, (p.rows-1)/2))
		return
	}
	centres := slices.DeleteFunc(slices.Clone(d.fields), func(m mark) bool { return m.kind() != White })
	for _, m := range centres[1:] {
		d.fault("second-centre", m)
	}
	if len(centres) > 1 {
		return
	}
	for _, m := range d.fields {
		if kind := m.kind(); (kind == Yellow || kind == Red) && m.y == centres[0].y {
			d.fault("area-on-halfway", m)
		}
	}
	for side, end := range [...]int{Home: 0, Away: p.rows - 1} {
		if b.Goal[side].Empty() {
			d.faultAt(d.nearest(p, end), PitchError{Reason: "no-goal", Side: Side(side)})
		}
		if room := b.Half[side].Len(); room < board.TeamSize-1 {
			d.faultAt(d.nearest(p, (end+b.Spots[b.Centre].Row)/2), PitchError{Reason: "little-room", Side: Side(side), Count: room})
		}
	}
}

// nearest returns the field closest to the middle of a row.
func (d *drawing) nearest(p *Pitch, row int) mark {
	distance := func(f Field) int {
		across, along := 2*f.Column()-(p.columns-1), 2*(f.Row()-row)
		return across*across + along*along
	}
	return d.fields[p.cell(slices.MinFunc(p.fields[1:], func(f, g Field) int { return distance(f) - distance(g) }))-1]
}

// checkReach checks that some sequence of kicks by either side leads from the
// centre to a field from which an attacker can shoot at each goal.
func (d *drawing) checkReach(p *Pitch) {
	b := p.board
	var stands [2]board.Set
	for side := range stands {
		start := b.Half[side]
		start.Add(b.Centre)
		stands[side] = floodFill(start, func(c board.Cell) board.Set { return b.Neighbours(c).And(b.Outfield[side]) }).Or(b.Area[side])
	}
	var centre board.Set
	var targets [2]board.Set
	centre.Add(b.Centre)
	floodFill(centre, func(ball board.Cell) (kicks board.Set) {
		for side := range stands {
			if stands[side].Has(ball) {
				kicks = b.Kicks(ball, board.Set{}, board.MaxBounces)
				targets[side] = targets[side].Or(kicks)
			}
		}
		return kicks
	})
	for side, goal := range b.Goal {
		if hit := goal.And(targets[1-side]); hit.Empty() {
			d.faultAt(d.fields[goal.First()-1], PitchError{Reason: "goal-unreachable", Side: Side(side)})
		}
	}
}

// floodFill returns the cells that any number of steps can reach.
func floodFill(from board.Set, step func(board.Cell) board.Set) board.Set {
	reached := from
	for !from.Empty() {
		var next board.Set
		for c := range from.All() {
			next = next.Or(step(c))
		}
		from = next.Minus(reached)
		reached = reached.Or(next)
	}
	return reached
}
