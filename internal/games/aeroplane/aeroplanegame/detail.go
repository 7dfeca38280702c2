package aeroplanegame

import (
	"encoding/json"
	"slices"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game"
)

func (s state) detail(move aeroplane.Move) (Detail, error) {
	trace, err := s.match.Position().Trace(move)
	detail := Detail{
		From: move.From(), Recalled: planesOf(trace.Recalled),
		Crashed: trace.Crashed, Perched: trace.Perched, TurnedBack: trace.TurnedBack, Bounced: trace.Bounced,
	}
	for _, leg := range trace.Legs {
		detail.Legs = append(detail.Legs, Leg{leg.Kind.String(), leg.Steps, planesOf(leg.Captured)})
	}
	detail.Outcome = outcomeOf(move.String(), detail)
	return detail, err
}

func planesOf(planes []aeroplane.Plane) (details []Plane) {
	for _, plane := range planes {
		details = append(details, Plane{plane.Seat.String(), plane.Step})
	}
	return details
}

// End is the step on which the plane stops.
func (d Detail) End() aeroplane.Step {
	// In a damaged log a leg may have no steps.
	for _, leg := range slices.Backward(d.Legs) {
		if len(leg.Steps) > 0 {
			return leg.Steps[len(leg.Steps)-1]
		}
	}
	return d.From
}

// outcomeOf picks the most notable thing that a move does.
func outcomeOf(move string, d Detail) Outcome {
	switch {
	case move == Stop:
		return "stop"
	case len(d.Recalled) > 0:
		return "recall"
	case len(d.Legs) == 0:
		return "pass"
	case d.Crashed:
		return "crash"
	case slices.ContainsFunc(d.Legs, func(leg Leg) bool { return len(leg.Captured) > 0 }):
		return "capture"
	case d.Perched:
		return "perch"
	case d.TurnedBack && len(d.Legs) == 2: // A jump or a flight after it says more.
		return "turnBack"
	case d.Bounced:
		return "bounce"
	case d.End() == aeroplane.Finish:
		return "finish"
	}
	for _, kind := range []string{"flight", "jump", "takeoff"} {
		if slices.ContainsFunc(d.Legs, func(leg Leg) bool { return leg.Kind == kind }) {
			return Outcome(kind)
		}
	}
	return ""
}

// CompleteDetail adds the outcome.
func (Game) CompleteDetail(m game.StoredMove) (json.RawMessage, error) {
	detail := Detail{From: aeroplane.Base}
	if len(m.Detail) > 0 {
		if err := json.Unmarshal(m.Detail, &detail); err != nil || detail.Outcome != "" {
			return m.Detail, err
		}
	}
	if detail.Outcome = outcomeOf(m.Move, detail); detail.Outcome == "" {
		return m.Detail, nil
	}
	return json.Marshal(detail)
}
