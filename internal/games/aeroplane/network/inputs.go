package network

import (
	"slices"
	"strings"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// houseRules have an input each. Seats and planes that a match lacks count as
// home, and playing on for places is a new race among those who are left.
// The option rebound has none: it changes few moves, and the search sees those.
var houseRules = [...]string{
	"teams=on", "takeoff=6", "takeoff=246", "jump=forced", "jump=off", "flight-jump=on",
	"crossing=on", "squadron=pass", "third-six=base", "finish=over",
}

const (
	planes      = 4
	flyingSteps = int(aeroplane.Finish)

	// A threatened plane is in one of four stretches of the ring, or in a squadron.
	stretchLength = 13
	inSquadron    = 4
	victimKinds   = 5
)

// The first inputs belong to the whole position.
const (
	ruleInputs   = 0                            // by house rule
	sixesInputs  = ruleInputs + len(houseRules) // by sixes so far; the first is the bias
	commonInputs = sixesInputs + 3
)

// Then each place, clockwise from the mover, has these.
const (
	progressInput = 0
	exposureInput = 1
	fleetInputs   = 2                                   // by planes in base and planes home
	planeInputs   = fleetInputs + (planes+1)*(planes+1) // by whether it joins another, and step
	threatInputs  = planeInputs + 2*flyingSteps         // by enemy, kind of victim and level
	placeInputs   = threatInputs + (spec.Seats-1)*victimKinds*threatLevels

	inputs   = commonInputs + spec.Seats*placeInputs
	maxTerms = len(houseRules) + 1 + spec.Seats*(3+planes*spec.Seats)
)

// encoder lists the few inputs that are not zero in a position.
type encoder struct {
	threats     *threatTable
	teams       bool
	enemyStride int // 2 leaves out the partner
	rules       int // the terms that are the same in every position

	list   [maxTerms]term
	length int
	racing [spec.Seats]bool // by place
}

func newEncoder(o aeroplane.Options) encoder {
	settings := strings.Split(o.String(), ",")
	e := encoder{teams: o.Teams(), threats: threatsFor(settings), enemyStride: 1}
	if e.teams {
		e.enemyStride = 2
	}
	for i, rule := range houseRules {
		if slices.Contains(settings, rule) {
			e.list[e.rules] = term{uint32(ruleInputs + i), 1}
			e.rules++
		}
	}
	return e
}

func (e *encoder) terms() []term { return e.list[:e.length] }

func (e *encoder) encode(p aeroplane.Position) {
	const home = uint8(aeroplane.Finish - aeroplane.Base)
	var fleets [spec.Seats]fleet
	for place := range fleets {
		fleets[place] = fleet{home, home, home, home}
		for i, step := range p.Planes(seatAt(p, place)) {
			fleets[place][i] = index(step)
		}
	}
	list := append(e.list[:e.rules], term{uint32(sixesInputs + p.Sixes()), 1})
	for place := range fleets {
		f, first := &fleets[place], commonInputs+place*placeInputs
		var inBase, home, progress, exposure int
		for i, at := range f {
			step := aeroplane.Step(at) + aeroplane.Base
			progress += int(stepWorth[index(step)])
			switch {
			case step == aeroplane.Base:
				inBase++
			case step == aeroplane.Finish:
				home++
			case i > 0 && f[i-1] == at:
				list = append(list, term{uint32(first + planeInputs + flyingSteps + int(step)), 1})
			default:
				list = append(list, term{uint32(first + planeInputs + int(step)), 1})
				if step == aeroplane.Start || step > spec.LastRingStep {
					continue
				}
				kind, worth := int(uint8(step)/stretchLength), int(stepWorth[index(step)])
				if i+1 < planes && f[i+1] == at {
					kind = inSquadron
				}
				for enemy := 0; enemy < spec.Seats-1; enemy += e.enemyStride {
					rolls, pairs := fleets[(place+1+enemy)&(spec.Seats-1)].reach(&e.threats[enemy][step])
					level := int(threatLevel[rolls&7][pairs&63])
					input := first + threatInputs + (enemy*victimKinds+kind)*threatLevels + level
					// This drops a level of 0 without a branch, which could not be predicted.
					list = append(list, term{uint32(input), float32(worth) * (1.0 / 40)})[:len(list)+(level+threatLevels-1)/threatLevels]
					exposure += worth * (spec.DieFaces*rolls + pairs/2)
				}
			}
		}
		list = append(list, term{uint32(first + fleetInputs + inBase*(planes+1) + home), 1})
		if e.racing[place] = home < planes; e.racing[place] {
			list = append(list,
				term{uint32(first + progressInput), float32(progress-160) * (1.0 / 32)},
				term{uint32(first + exposureInput), float32(exposure) * (1.0 / 720)})
		}
	}
	e.length = len(list)
}

// stepWorth is a rough measure of progress by step, which the network refines.
var stepWorth = func() (table [stepIndexes]uint8) {
	for step := aeroplane.Start; step < aeroplane.Finish; step++ {
		table[index(step)] = uint8(12 + min(step, spec.LastRingStep+1))
	}
	table[index(aeroplane.Finish)] = 80
	return table
}()
