package terminal

import (
	"math"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/play/record"
)

type plane struct {
	Seat string
	Step aeroplane.Step
}

// flight is what a move does.
type flight struct {
	From aeroplane.Step
	Legs []struct {
		Kind     string
		Steps    []aeroplane.Step
		Captured []plane
	}
	Crashed, Perched, Bounced bool
	TurnedBack                bool `json:"turned_back"`
	Recalled                  []plane
}

// steps lists every step that the plane touches, without the one that it leaves.
func (f flight) steps() (steps []aeroplane.Step) {
	for _, leg := range f.Legs {
		steps = append(steps, leg.Steps...)
	}
	return steps
}

func (f flight) victims() (seats []string) {
	for _, leg := range f.Legs {
		for _, victim := range leg.Captured {
			if !slices.Contains(seats, victim.Seat) {
				seats = append(seats, victim.Seat)
			}
		}
	}
	return seats
}

// outcome is the one thing most worth telling about a plane's move.
func (f flight) outcome() string {
	switch steps := f.steps(); {
	case f.Crashed:
		return "crash"
	case len(f.victims()) > 0:
		return "capture"
	case f.Perched:
		return "perch"
	case f.TurnedBack:
		return "turnBack"
	case f.Bounced:
		return "bounce"
	case steps[len(steps)-1] == aeroplane.Finish:
		return "finish"
	}
	outcome := ""
	for _, leg := range f.Legs {
		if leg.Kind != "forward" && outcome != "flight" {
			outcome = leg.Kind
		}
	}
	return outcome
}

// describe has no words for a plain move, which its steps tell.
func (a *airfield) describe(prefix string, f flight) string {
	if f.outcome() == "" {
		return ""
	}
	victims := f.victims()
	for i, seat := range victims {
		victims[i] = a.say.Seat(a.name(), seat)
	}
	return a.say.Text(prefix+f.outcome(), "victims", a.say.List(victims))
}

func (a *airfield) forecast(f flight) string { return a.describe("aeroplane.forecast.", f) }

func (a *airfield) remark(move record.Move) string {
	switch f := decoded[flight](move.Detail); {
	case move.Move == stop:
		return a.say.Text("aeroplane.remark.stop")
	case len(f.Recalled) > 0:
		return a.say.Text("aeroplane.remark.recall")
	case len(f.Legs) == 0:
		return a.say.Text("aeroplane.remark.pass")
	default:
		return a.describe("aeroplane.remark.", f)
	}
}

func (f flight) trail(seat string) marks {
	over := marks{}
	for _, step := range append(f.steps(), f.From) {
		if step != aeroplane.Base && len(f.Legs) > 0 {
			over[placeOf(seat, step)] = mark{sign: "◦"}
		}
	}
	return over
}

func (a *airfield) route(_ string, detail any) marks {
	f := decoded[flight](detail)
	over := f.trail(a.turn())
	if steps := f.steps(); len(steps) > 0 {
		over[placeOf(a.turn(), steps[len(steps)-1])] = mark{sign: "*"}
	}
	return over.in(advised)
}

// danger tells each plane's chance of being hit before its next turn.
func (a *airfield) danger(threats any) (marks, []string) {
	over, risks := marks{}, []string{}
	for _, exposed := range decoded[struct {
		Planes []struct {
			Step   aeroplane.Step
			Chance float64
		}
	}](threats).Planes {
		if exposed.Chance == 0 {
			continue
		}
		risk := a.say.Text("terminal.aeroplane.risk", "step", exposed.Step, "percent", max(1, math.Round(100*exposed.Chance)))
		over[placeOf(a.turn(), exposed.Step)], risks = mark{"!", alarming}, append(risks, risk)
	}
	if len(risks) == 0 {
		return nil, nil
	}
	return over, []string{a.say.Text("terminal.aeroplane.danger", "planes", a.say.List(slices.Compact(risks)))}
}
