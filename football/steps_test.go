package football_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
)

func samplePositions() []football.Position {
	largest := must(football.ParsePitch(openPitch(21, 5)))
	return []football.Position{
		junior("d1,c5,e3,f4,h4/d11,c8,e6,g10,h10/e6/away"),
		junior("d1,c4,c5,f10,h6/e10,c2,e2,e9,f5/e10/home"),
		classic("f1,b3,d9,g12,j6/h14,b10,c4,f6,j4/c9/away"),
		must(football.ParsePosition(pitch("lattice"), "g3,c5,f9,g7,i13/g15,e2,e5,g5,j2/c5/home")),
		must(football.ParsePosition(largest, "k1,b2,k11,s19,t20/k21,c4,r18,t17,t19/s20/home")),
	}
}

func TestTwoStepsOfferTheListedMovesWithPlayableRoutes(t *testing.T) {
	for _, p := range samplePositions() {
		var offered []football.Move
		for _, run := range append([]football.Run{{}}, p.Runs()...) {
			if run.MayEnd {
				offered = append(offered, run.Move)
			}
			if !run.Move.IsPass() {
				checkRunRoute(t, p, run)
			}
			for _, kick := range must(p.Kicks(run.Move)) {
				offered = append(offered, kick.Move)
				checkKickRoute(t, p, run, kick)
			}
		}
		if listed := p.AppendMoves(nil); !slices.Equal(offered, listed) {
			t.Errorf("%v: %d moves offered, %d listed", p, len(offered), len(listed))
		}
	}
}

func checkRunRoute(t *testing.T, p football.Position, run football.Run) {
	route, pawns := run.Route, append(p.Pawns(football.Home), p.Pawns(football.Away)...)
	if len(route) > 4 || route[0] != run.From || route[len(route)-1] != run.To {
		t.Fatalf("%v: %v goes %v", p, run.Move, route)
	}
	for i, f := range route[1:] {
		if !slices.Contains(p.Pitch().Neighbours(route[i]), f) || slices.Contains(pawns, f) {
			t.Fatalf("%v: %v goes %v", p, run.Move, route)
		}
	}
}

// checkKickRoute plays the kick again with its bounces spelt out.
func checkKickRoute(t *testing.T, p football.Position, run football.Run, kick football.Kick) {
	var text string
	if !run.Move.IsPass() {
		text = run.Move.String()
	}
	for _, f := range kick.Route[1:] {
		text += ":" + f.String()
	}
	_, outcome := play(t, p, text)
	if kick.Route[0] != p.Ball() || kick.OwnGoal != outcome.OwnGoal || kick.Goal != (outcome.Goal && !outcome.OwnGoal) {
		t.Fatalf("%v: %+v has the outcome %+v", p, kick, outcome)
	}
}

func TestPlayRefusesEveryUnlistedRunAndKick(t *testing.T) {
	for _, p := range samplePositions() {
		listed := map[football.Move]bool{}
		for _, m := range p.AppendMoves(nil) {
			listed[m] = true
		}
		var none football.Field
		for _, f := range p.Pitch().Fields() {
			tries := []football.Move{football.NewTurn(none, none, f)}
			for _, pawn := range p.Pawns(p.Turn()) {
				tries = append(tries, football.NewTurn(pawn, f, none), football.NewTurn(pawn, p.Ball(), f))
			}
			for _, m := range tries {
				if _, _, err := p.Play(m); (err == nil) != listed[m] {
					t.Errorf("%v: %v is listed: %v, and gives %v", p, m, listed[m], err)
				}
			}
		}
	}
}

func TestRoutes(t *testing.T) {
	p := junior("e2,b3,c4,e6,h3/d10,b9,c9,g8,h9/e6/home")
	for text, want := range map[string]struct{ run, ball string }{
		"c4-c7:c6": {"c4 c5 c6 c7", "e6 c6"}, // straight, though a zigzag is as few steps
		":c8":      {"", "e6 c8"},
		":a6:c8":   {"", "e6 a6 c8"}, // its own bounce, though none is needed
		":h7":      {"", "e6 i6 h7"},
	} {
		equal(t, values(p.Routes(move(text))), values(fields(want.run), fields(want.ball), nil))
	}
	run, ball, err := p.Routes(move("b3-b4"))
	equal(t, values(run, ball, err), values(fields(""), fields(""), refusal("13 must-kick e6")))
	equal(t, err.Error(), "e6: a side that begins its turn with the ball must kick (rule 13)")
}

func TestKicksChecksTheRun(t *testing.T) {
	_, err := samplePositions()[0].Kicks(move("c8-h8"))
	equal(t, ruleError(err), refusal("6 too-far h8"))
	_, err = junior("-/-/e6/home").Kicks(football.Move{})
	equal(t, ruleError(err), refusal("3 line-up-due"))
}

func TestRunsLeavesOutThoseThatAllowNoKick(t *testing.T) {
	// The pawn on d1 has a line to e1, but the ball cannot get past the boards.
	withALine := must(football.ParsePitch(strings.ReplaceAll(zigzag, "o o\n", "o-o\n")))
	const pawns = "a1,b1,c1,c3,d1/a5,b5,c5,d5,e5/"
	equal(t, len(must(football.ParsePosition(withALine, pawns+"a3/home")).Runs()), 1)
	stuck := must(football.ParsePosition(withALine, pawns+"c3/home"))
	equal(t, stuck.Runs(), nil)
	equal(t, stuck.AppendMoves(nil), []football.Move{move("pass")})
}
