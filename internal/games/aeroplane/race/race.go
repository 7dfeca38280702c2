// Package race works out the ends of Aeroplane Chess matches in which no plane
// can meet an enemy any more. A [Table] is quick, since it takes each seat by
// itself; [BestMove] is exact.
package race

import (
	"strings"
	"sync"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

const (
	firstOffRing = spec.LastRingStep + 1

	// maxDistance is the most steps that a seat's planes may have left on the
	// ring, all together. It keeps a table to 6 MB, and the shortcut out of it.
	maxDistance = 32
)

// Table holds the races of one set of options. It is filled on demand, and is
// safe for concurrent use.
type Table struct {
	options aeroplane.Options

	mu     sync.Mutex
	solved map[fleet]*solution
}

// tables holds one for each way of jumping and finishing.
var tables sync.Map

// For returns the table for some options, or nil if they never give a pure race.
func For(o aeroplane.Options) *Table {
	var key string
	for setting := range strings.SplitSeq(o.String(), ",") {
		switch {
		case setting == "third-six=base": // Any plane may have to fly the ring again.
			return nil
		case strings.HasPrefix(setting, "jump="), strings.HasPrefix(setting, "finish="):
			key += setting + ","
		}
	}
	table, known := tables.Load(key)
	if !known {
		options, _ := aeroplane.ParseOptions(key) // They come from valid ones.
		table, _ = tables.LoadOrStore(key, &Table{options: options, solved: map[fleet]*solution{}})
	}
	return table.(*Table)
}

// Covers reports whether p is a pure race, and short enough for the table.
func (t *Table) Covers(p aeroplane.Position) bool {
	if t == nil {
		return false
	}
	var ahead [spec.Seats]uint64 // the ring fields that each side has yet to cross
	for seat := range aeroplane.Seat(spec.Seats) {
		planes, distance := p.Planes(seat), 0
		for _, step := range planes {
			distance += max(firstOffRing-int(step), 0)
		}
		if distance > maxDistance {
			return false
		}
		if distance > 0 {
			for step := planes[0]; step < firstOffRing; step++ {
				ahead[spec.SideOf(p, seat)] |= 1 << spec.RingField(seat, step)
			}
		}
	}
	a, b, c, d := ahead[0], ahead[1], ahead[2], ahead[3]
	return a&b|c&d|(a|b)&(c|d) == 0
}

// Chances returns, by seat, the chance that its side is the next to get every
// plane home. The table must cover p, and the match must not be over.
func (t *Table) Chances(p aeroplane.Position) (chances [spec.Seats]float32) {
	var (
		solutions [spec.Seats]*solution // nil for a seat that is home or empty
		home      [spec.Seats]float64   // by seat: the chance of being home by now
		sideHome  [spec.Seats]float64
		wins      [spec.Seats]float64 // by side
		total     float64
	)
	t.mu.Lock()
	for seat := range aeroplane.Seat(spec.Seats) {
		if f := fleetOf(p, seat); f != allHome {
			solutions[seat] = t.solve(f)
		} else {
			home[seat] = 1
		}
	}
	t.mu.Unlock()

	for turn := 0; turn < horizon*spec.Seats && total < 1-1e-7; turn++ {
		seat := (p.Turn() + aeroplane.Seat(turn%spec.Seats)) % spec.Seats
		if solutions[seat] == nil {
			continue
		}
		home[seat] = float64(solutions[seat].within[turn/spec.Seats])
		side, now := spec.SideOf(p, seat), home[seat]
		if p.Options().Teams() {
			now *= home[seat^2]
		}
		first := now - sideHome[side]
		for other := range aeroplane.Seat(spec.Seats) {
			if other != side {
				first *= 1 - sideHome[other]
			}
		}
		sideHome[side], wins[side], total = now, wins[side]+first, total+first
	}
	for seat := range aeroplane.Seat(spec.Seats) {
		chances[seat] = float32(wins[spec.SideOf(p, seat)] / total)
	}
	return chances
}
