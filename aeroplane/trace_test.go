package aeroplane_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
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

func describe(trace aeroplane.Trace) string {
	var words []string
	for _, leg := range trace.Legs {
		words = append(words, fmt.Sprint(leg.Kind, leg.Steps))
		if len(leg.Captured) > 0 {
			words = append(words, fmt.Sprint("takes ", leg.Captured))
		}
	}
	words = append(words, events(trace)...)
	if len(trace.Recalled) > 0 {
		words = append(words, fmt.Sprint(trace.Recalled))
	}
	return strings.Join(words, " ")
}

func TestTrace(t *testing.T) {
	for _, c := range []struct{ options, position, move, want string }{
		{"", "b/-/b/-/blue", "1:pass", ""},
		{"", "7/-/b/-/blue", "stop", ""},
		{"", "b/-/b/-/blue", "5:b-0", "takeoff [0]"},
		{"", "12/-/44/-/blue", "2:12-14", "forward [13 14]"},
		{"", "12/-/44/-/blue", "2:12-14-18-30", "forward [13 14] jump [18] takes [{green 44}] flight [30]"},
		{"traditional", "17/17/53/-/blue", "1:17-18-30-34", "forward [18] flight [30] takes [{yellow 17} {green 53}] jump [34]"},
		{"", "b,27/-/3,3/-/blue", "2:27-29", "forward [28 29] takes [{green 3} {green 3}] crashed"},
		{"", "b,27/-/3,3/-/blue", "6:27-29", "forward [28 29] perched"},
		{"", "b,27/-/3,3/-/blue", "5:27-26", "forward [28 29] back [28 27 26] turned-back"},
		{"", "b,0/-/27,27/-/blue", "5:0-0", "forward [1] back [0] turned-back"},
		{"", "b,28/b,14/3,3/-/blue", "3:28-27", "forward [29] back [28 27] takes [{yellow 14}] turned-back"},
		{"", "54/-/b/-/blue", "4:54-54", "forward [55 56] back [55 54] bounced"},
		{"finish=over", "54/-/b/-/blue", "4:54-56", "forward [55 56]"},
		{"third-six=base", "b,0,53,56/-/b,b,b,9/-/blue+2", "6:pass", "recalled [{blue 0} {blue 53}]"},
	} {
		trace, err := position(t, c.options, c.position).Trace(move(t, c.move))
		check(t, err)
		equal(t, c.position+" "+c.move, describe(trace), c.want)
	}

	_, err := position(t, "", "16/-/b/-/blue").Trace(move(t, "2:16-18"))
	wantRuleError(t, "an illegal move", err, 6, "flight-forced")
}

func TestTraceAgreesWithPlay(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	seen := map[string]bool{}
	for _, opts := range []string{
		"", "seats=blue+green", "seats=blue+yellow+red,planes=3,places=on", "teams=on", "traditional",
		"flight-jump=on,crossing=on", "takeoff=246,third-six=base", "jump=off,finish=over,squadron=pass",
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
					t.Fatalf("%v in %v, traced as %s: %v", m, p, describe(trace), err)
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
