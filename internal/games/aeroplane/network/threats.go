package network

import (
	"fmt"
	"math/bits"
	"strings"
	"sync"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

const (
	stepIndexes  = 64
	threatLevels = 16
)

// fleet holds the index of each plane's step, in rising order.
type fleet [planes]uint8

func index(s aeroplane.Step) uint8 { return uint8(s-aeroplane.Base) % stepIndexes }

// threat is how one plane can land on a field, across an empty board. Its low
// byte has a bit for each roll that does it, and its high byte counts the pairs
// of rolls that do.
type threat uint16

const onePair threat = 1 << 8

// threatTable is indexed by the seats between a victim and its enemy, clockwise,
// then by the victim's step and the enemy's.
type threatTable [spec.Seats - 1][spec.LastRingStep + 1][stepIndexes]threat

// reach counts the rolls, and the pairs of rolls, with which a fleet reaches a victim.
func (f *fleet) reach(from *[stepIndexes]threat) (rolls, pairs int) {
	a, b, c, d := from[f[0]%stepIndexes], from[f[1]%stepIndexes], from[f[2]%stepIndexes], from[f[3]%stepIndexes]
	return bits.OnesCount8(uint8(a | b | c | d)), int((a + b + c + d) >> 8) // Six bits cannot carry into the count.
}

// threatLevel grades those two counts from 0, which is no threat, to threatLevels-1.
var threatLevel = func() (table [8][64]uint8) {
	for rolls := range table {
		for pairs := range table[rolls] {
			table[rolls][pairs] = uint8(4*min(rolls, 3) + min((pairs+3)/4, 3))
		}
	}
	return table
}()

// threatTables holds a table for each way of jumping.
var threatTables sync.Map

func threatsFor(settings []string) *threatTable {
	var jumping string
	for _, setting := range settings {
		if strings.Contains(setting, "jump=") {
			jumping += setting + ","
		}
	}
	table, known := threatTables.Load(jumping)
	if !known {
		table, _ = threatTables.LoadOrStore(jumping, newThreatTable(jumping))
	}
	return table.(*threatTable)
}

func newThreatTable(options string) *threatTable {
	routes := listRoutes(options)
	table := new(threatTable)
	for from := aeroplane.Base; from < spec.LastRingStep; from++ {
		var onStep [stepIndexes]threat
		for roll, first := range routes[index(from)] {
			for _, to := range first.landings {
				onStep[index(to)] |= 1 << roll
			}
			for _, end := range first.ends {
				for _, second := range routes[index(end)] {
					for _, to := range second.landings {
						onStep[index(to)] += onePair
					}
				}
			}
		}
		for enemy := range table {
			for to := 1; to <= spec.LastRingStep; to++ {
				if victim := (to-1+(enemy+1)*spec.RingFields/spec.Seats)%spec.RingFields + 1; victim <= spec.LastRingStep {
					table[enemy][victim][index(from)] = onStep[index(aeroplane.Step(to))]
				}
			}
		}
	}
	return table
}

// route is where a lone plane can touch down with one roll, and where it can stay.
type route struct{ landings, ends []aeroplane.Step }

// listRoutes asks the rules, for every step up to the end of the ring and every roll.
func listRoutes(options string) (routes [stepIndexes][spec.DieFaces]route) {
	o := spec.Must(aeroplane.ParseOptions(options))
	for from := aeroplane.Base; from < spec.LastRingStep; from++ {
		p := spec.Must(aeroplane.ParsePosition(o, fmt.Sprintf("%v/-/b/-/blue", from)))
		for roll := range spec.DieFaces {
			r := &routes[index(from)][roll]
			for i, move := range p.AppendMoves(nil, roll+1) {
				if move.IsPass() {
					continue
				}
				r.ends = append(r.ends, move.To())
				if i == 0 { // the longest, of which the other is a part
					for _, leg := range spec.Must(p.Trace(move)).Legs {
						r.landings = append(r.landings, leg.Steps[len(leg.Steps)-1])
					}
				}
			}
		}
	}
	return routes
}
