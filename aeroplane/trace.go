package aeroplane

import "fmt"

// Trace tells what a move does, in enough detail to animate it without knowing
// the rules.
type Trace struct {
	Seat Seat  // who moves
	Legs []Leg // in order, from [Move.From]; none for a pass or a stop

	Crashed    bool // the plane ends on a squadron and goes to base with it (rule 9)
	Perched    bool // the plane stops on top of a squadron (rule 10)
	TurnedBack bool // a squadron turns the plane round (rule 11)
	Bounced    bool // the finish turns the plane round (rule 12)

	// Recalled holds the mover's own planes that a third 6 sends to base.
	Recalled []Plane
}

// Leg is one stretch of a plane's route.
type Leg struct {
	Kind Kind

	// Steps holds each step that the plane touches, in order, without the one
	// it leaves. A take-off, a jump and a flight touch only the step they end on.
	Steps []Step

	// Captured holds the enemies sent to base when the leg ends: a lone plane,
	// a squadron crashed into, or a plane under the flight with crossing=on.
	Captured []Plane
}

// Kind is the way a plane travels a [Leg].
type Kind uint8

// The kinds of leg.
const (
	Takeoff Kind = iota // from the base to the start spot
	Forward             // step by step, as the die counts
	Back                // step by step, away from a squadron or the finish
	Jump                // to the next field of the plane's colour
	Flight              // along the shortcut
)

var kindNames = [...]string{"takeoff", "forward", "back", "jump", "flight"}

// String returns the kind's name in lower case.
func (k Kind) String() string {
	if int(k) >= len(kindNames) {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return kindNames[k]
}

// Trace returns what m would do if it were played in p, or the same error as
// [Position.Play]. The exception is a stop, which only a [Match] can judge: it
// moves nothing, so its trace is always empty.
func (p Position) Trace(m Move) (Trace, error) {
	if m.IsStop() {
		return Trace{Seat: p.turn}, nil
	}
	var r route
	if why := p.checkMove(&r, m); why != nil {
		return Trace{}, why.err()
	}
	t := Trace{Seat: p.turn, Crashed: r.crashed, Perched: r.perched, TurnedBack: r.turnedBack, Bounced: r.bounced}
	at := r.from
	for i := range r.length {
		leg := r.legs[i]
		t.Legs = append(t.Legs, Leg{Kind: leg.kind, Steps: leg.steps(at), Captured: p.list(p.victims(&r, i))})
		at = leg.to
	}
	if p.isThirdSix(m.Roll()) {
		t.Recalled = p.list(p.planesOut())
	}
	return t, nil
}

func (l routeLeg) steps(at Step) []Step {
	var steps []Step
	for at != l.to {
		switch l.kind {
		case Forward:
			at++
		case Back:
			at--
		default:
			at = l.to
		}
		steps = append(steps, at)
	}
	return steps
}
