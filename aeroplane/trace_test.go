package aeroplane_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

// events names what a trace holds, beside its steps.
func events(trace aeroplane.Trace) []string {
	var names []string
	for name, happened := range map[string]bool{
		"crashed": trace.Crashed, "perched": trace.Perched, "turned-back": trace.TurnedBack,
		"bounced": trace.Bounced, "recalled": len(trace.Recalled) > 0,
	} {
		if happened {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func TestTrace(t *testing.T) {
	type (
		trace  = aeroplane.Trace
		legs   = []aeroplane.Leg
		steps  = []aeroplane.Step
		planes = []aeroplane.Plane
	)
	const blue, yellow, green = aeroplane.Blue, aeroplane.Yellow, aeroplane.Green
	for _, c := range []struct {
		options, position, move string
		want                    trace
	}{
		{"", "b/-/b/-/blue", "1:pass", trace{}},
		{"", "7/-/b/-/blue", "stop", trace{}},
		{"", "b/-/b/-/blue", "5:b-0", trace{Legs: legs{{Kind: aeroplane.Takeoff, Steps: steps{0}}}}},
		{"", "12/-/44/-/blue", "2:12-14", trace{Legs: legs{{Kind: aeroplane.Forward, Steps: steps{13, 14}}}}},
		{"", "12/-/44/-/blue", "2:12-14-18-30", trace{Legs: legs{
			{Kind: aeroplane.Forward, Steps: steps{13, 14}},
			{Kind: aeroplane.Jump, Steps: steps{18}, Captured: planes{{Seat: green, Step: 44}}},
			{Kind: aeroplane.Flight, Steps: steps{30}},
		}}},
		{"traditional", "17/17/53/-/blue", "1:17-18-30-34", trace{Legs: legs{
			{Kind: aeroplane.Forward, Steps: steps{18}},
			{Kind: aeroplane.Flight, Steps: steps{30}, Captured: planes{{Seat: yellow, Step: 17}, {Seat: green, Step: 53}}},
			{Kind: aeroplane.Jump, Steps: steps{34}},
		}}},
		{"", "b,27/-/3,3/-/blue", "2:27-29", trace{Crashed: true, Legs: legs{{Kind: aeroplane.Forward, Steps: steps{28, 29}, Captured: planes{{Seat: green, Step: 3}, {Seat: green, Step: 3}}}}}},
		{"", "b,27/-/3,3/-/blue", "6:27-29", trace{Perched: true, Legs: legs{{Kind: aeroplane.Forward, Steps: steps{28, 29}}}}},
		{"", "b,27/-/3,3/-/blue", "5:27-26", trace{TurnedBack: true, Legs: legs{
			{Kind: aeroplane.Forward, Steps: steps{28, 29}},
			{Kind: aeroplane.Back, Steps: steps{28, 27, 26}},
		}}},
		{"", "b,0/-/27,27/-/blue", "5:0-0", trace{TurnedBack: true, Legs: legs{
			{Kind: aeroplane.Forward, Steps: steps{1}},
			{Kind: aeroplane.Back, Steps: steps{0}},
		}}},
		{"", "b,28/b,14/3,3/-/blue", "3:28-27", trace{TurnedBack: true, Legs: legs{
			{Kind: aeroplane.Forward, Steps: steps{29}},
			{Kind: aeroplane.Back, Steps: steps{28, 27}, Captured: planes{{Seat: yellow, Step: 14}}},
		}}},
		{"", "54/-/b/-/blue", "4:54-54", trace{Bounced: true, Legs: legs{
			{Kind: aeroplane.Forward, Steps: steps{55, 56}},
			{Kind: aeroplane.Back, Steps: steps{55, 54}},
		}}},
		{"finish=over", "54/-/b/-/blue", "4:54-56", trace{Legs: legs{{Kind: aeroplane.Forward, Steps: steps{55, 56}}}}},
		{"third-six=base", "b,0,53,56/-/b,b,b,9/-/blue+2", "6:pass", trace{Recalled: planes{{Seat: blue, Step: 0}, {Seat: blue, Step: 53}}}},
	} {
		got, err := position(t, c.options, c.position).Trace(move(t, c.move))
		check(t, err)
		equal(t, c.position+" "+c.move, got, c.want)
	}

	_, err := position(t, "", "16/-/b/-/blue").Trace(move(t, "2:16-18"))
	wantRuleError(t, "an illegal move", err, 6, "flight-forced")
}

func TestKindNames(t *testing.T) {
	for kind, want := range map[aeroplane.Kind]string{
		aeroplane.Takeoff: "takeoff", aeroplane.Forward: "forward", aeroplane.Back: "back", aeroplane.Jump: "jump", aeroplane.Flight: "flight",
	} {
		equal(t, "name", kind.String(), want)
	}
}

func TestTraceAgreesWithPlay(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	seen := map[string]bool{}
	for _, opts := range []string{
		"", "seats=blue+green", "seats=blue+yellow+red,planes=3,places=on", "teams=on", "traditional",
		"rebound=fly,flight-jump=on", "flight-jump=on,crossing=on", "takeoff=246,third-six=base", "jump=off,finish=over,squadron=pass",
	} {
		for range 10 {
			for p := newMatch(t, opts+",first=blue").match.Position(); !p.Over(); {
				moves := p.AppendMoves(nil, 1+rng.IntN(6))
				m := moves[rng.IntN(len(moves))]
				trace, err := p.Trace(m)
				check(t, err)
				next, err := p.Play(m)
				check(t, err)
				if err := replay(p, m, trace, next); err != nil {
					t.Fatalf("%v in %v, traced as %+v: %v", m, p, trace, err)
				}
				for _, event := range events(trace) {
					seen[event] = true
				}
				p = next
			}
		}
	}
	equal(t, fmt.Sprint("kinds of event met, ", seen), len(seen), 5)
}

// replay animates a trace as a page would, knowing no rules, and compares the
// outcome with the position that Play gave.
func replay(p aeroplane.Position, m aeroplane.Move, trace aeroplane.Trace, next aeroplane.Position) error {
	var board [4][]aeroplane.Step
	for _, s := range allSeats {
		board[s] = p.Planes(s)
	}
	fallen := trace.Recalled
	at := m.From()
	for _, leg := range trace.Legs {
		stride := map[string]aeroplane.Step{"takeoff": 1, "forward": 1, "back": -1, "jump": 4, "flight": 12}[leg.Kind.String()]
		for _, step := range leg.Steps {
			if at += stride; step != at {
				return fmt.Errorf("step %v where %v was due", step, at)
			}
		}
		fallen = append(fallen, leg.Captured...)
	}
	if at != m.To() {
		return fmt.Errorf("the route ends on %v", at)
	}
	if !m.IsPass() {
		board[trace.Seat][slices.Index(board[trace.Seat], m.From())] = at
	}
	if trace.Crashed {
		fallen = append(fallen, aeroplane.Plane{Seat: trace.Seat, Step: at})
	}
	for _, plane := range fallen {
		i := slices.Index(board[plane.Seat], plane.Step)
		if i < 0 {
			return fmt.Errorf("there is no plane %v", plane)
		}
		board[plane.Seat][i] = aeroplane.Base
	}
	for _, s := range allSeats {
		if slices.Sort(board[s]); !slices.Equal(board[s], next.Planes(s)) {
			return fmt.Errorf("%v ends on %v, but Play gives %v", s, board[s], next)
		}
	}
	if _, perched := next.Perched(); perched != trace.Perched {
		return fmt.Errorf("the perch differs in %v", next)
	}
	return nil
}
