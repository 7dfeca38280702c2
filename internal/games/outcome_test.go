package games_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/games/football/footballgame"
)

const (
	junior   = "football pitch=junior"
	squadron = "b,b,b,3/-/-/b,b,20,20/blue"
)

// Each stored detail is what the first release wrote for the move.
var outcomes = []struct{ match, position, move, stored, outcome string }{
	{junior, "-/-/e6/home", "=e2,c4,e4,e6,g4", ``, "lineUp"},
	{junior, "e2,b3,c3,g3,g6/f10,b9,g9,h8,h9/d8/home", "g6-g7", `{"run":["g6","g7"],"ball":[]}`, ""},
	{junior, "e2,b3,c3,g3,d7/f10,b9,g9,h8,h9/d8/home", "d7-d8", `{"run":["d7","d8"],"ball":[]}`, "takesBall"},
	{junior, "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home", ":e8", `{"run":[],"ball":["e7","e8"]}`, ""},
	{junior, "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home", ":e11", `{"run":[],"ball":["e7","e11"]}`, "goal"},
	{junior, "d2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home", ":e1", `{"run":[],"ball":["e7","e1"],"own_goal":true}`, "ownGoal"},
	{junior, "e2,b3,c5,g3,g9/e10,b8,c7,c9,g7/c5/home", ":g9", `{"run":[],"ball":["c5","g9"]}`, "pass"},
	{junior, "e2,b3,c5,g3,g9/e10,b8,c7,c9,g7/c7/away", ":g7", `{"run":[],"ball":["c7","g7"]}`, "pass"},
	{junior, "e2,b3,c3,e7,g3/e10,b7,b9,h7,h9/e7/home", ":e10", `{"run":[],"ball":["e7","e10"]}`, "save"},
	{junior, "e2,b3,c3,e7,g3/e10,b7,b9,h7,h9/e7/home", ":h7", `{"run":[],"ball":["e7","h7"]}`, "block"},
	{junior, "e2,b3,c3,d7,g3/e10,d9,f9,g9,h8/d7/home", ":a7:b8", `{"run":[],"ball":["d7","a7","b8"]}`, "bounce"},
	{junior + ",shot-clock=1", "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home", ":e8", `{"run":[],"ball":["e7","e8"]}`, "shotClock"},

	{"aeroplane", "b/-/-/b/blue", "1:pass", ``, "pass"},
	{"aeroplane", "b/-/-/b/blue", "5:b-0", `{"from":-1,"legs":[{"kind":"takeoff","steps":[0]}]}`, "takeoff"},
	{"aeroplane", "3/-/-/b/blue", "1:3-4", `{"from":3,"legs":[{"kind":"forward","steps":[4]}]}`, ""},
	{"aeroplane", "5/-/-/b/blue", "1:5-6-10", `{"from":5,"legs":[{"kind":"forward","steps":[6]},{"kind":"jump","steps":[10]}]}`, "jump"},
	{
		"aeroplane", "13/-/-/b/blue", "1:13-14-18-30",
		`{"from":13,"legs":[{"kind":"forward","steps":[14]},{"kind":"jump","steps":[18]},{"kind":"flight","steps":[30]}]}`, "flight",
	},
	{"aeroplane", "55/-/-/b/blue", "1:55-56", `{"from":55,"legs":[{"kind":"forward","steps":[56]}]}`, "finish"},
	{
		"aeroplane", "55/-/-/b/blue", "2:55-55",
		`{"from":55,"legs":[{"kind":"forward","steps":[56]},{"kind":"back","steps":[55]}],"bounced":true}`, "bounce",
	},
	{
		"aeroplane", "6/-/-/20/blue", "1:6-7",
		`{"from":6,"legs":[{"kind":"forward","steps":[7],"captured":[{"seat":"red","step":20}]}]}`, "capture",
	},
	{
		"aeroplane", squadron, "4:3-7",
		`{"from":3,"legs":[{"kind":"forward","steps":[4,5,6,7],"captured":[{"seat":"red","step":20},{"seat":"red","step":20}]}],"crashed":true}`, "crash",
	},
	{"aeroplane", squadron, "6:3-7", `{"from":3,"legs":[{"kind":"forward","steps":[4,5,6,7]}],"perched":true}`, "perch"},
	{
		"aeroplane", squadron, "5:3-6",
		`{"from":3,"legs":[{"kind":"forward","steps":[4,5,6,7]},{"kind":"back","steps":[6]}],"turned_back":true}`, "turnBack",
	},
	{
		"aeroplane rebound=fly", "17,56/-/46,46/-/blue", "5:17-18-30",
		`{"from":17,"legs":[{"kind":"forward","steps":[18,19,20]},{"kind":"back","steps":[19,18]},{"kind":"flight","steps":[30]}],"turned_back":true}`, "flight",
	},
	{"aeroplane third-six=base", "3/-/-/b/blue+1", "stop", ``, "stop"},
	{"aeroplane third-six=base", "3/-/-/b/blue+2", "6:pass", `{"from":-1,"recalled":[{"seat":"blue","step":3}]}`, "recall"},
}

func TestNewAndStoredMovesHaveTheSameOutcome(t *testing.T) {
	for _, c := range outcomes {
		t.Run(c.position+" "+c.move, func(t *testing.T) {
			g, _, state := start(t, c.match, firstLot)
			state = must(state.From(c.position))
			next, played, err := state.Play(c.move)
			if err != nil {
				t.Fatal(err)
			}
			if got := throughJSON[struct{ Outcome string }](played.Detail).Outcome; got != c.outcome {
				t.Errorf("the outcome is %q, want %q", got, c.outcome)
			}
			for _, detail := range []string{c.stored, encode(played.Detail)} {
				completed := must(g.CompleteDetail(game.StoredMove{
					Seat: state.Standing().Turn, Move: c.move, Goal: played.Goal, Detail: json.RawMessage(detail), After: next.Standing(),
				}))
				if diff := cmp.Diff(encode(played.Detail), string(completed)); diff != "" {
					t.Errorf("completing %q (-new +stored):\n%s", detail, diff)
				}
			}
		})
	}
}

func TestCompleteDetailRefusesDamage(t *testing.T) {
	for _, g := range games.All() {
		_, err := g.CompleteDetail(game.StoredMove{Detail: json.RawMessage(`[]`)})
		failsWith(t, err, "cannot unmarshal")
	}
	_, err := footballgame.Game{}.CompleteDetail(game.StoredMove{Move: "pass", After: game.Standing{Position: "-"}})
	failsWith(t, err, "four parts")
}

func TestAKickOnOfferHasTheOutcomeOfPlayingIt(t *testing.T) {
	_, _, state := start(t, junior, firstLot)
	seen := map[footballgame.Outcome]bool{}
	// The keeper stands in the way of the shot, and then beside it.
	for _, keeper := range []string{"e10", "f10"} {
		state = must(state.From("d2,b3,c5,e7,g9/" + keeper + ",b8,c7,c9,g7/e7/home"))
		first := must(state.Choices(0, "")).(footballgame.TurnChoices)
		kicks := first.Kicks
		for _, run := range first.Runs {
			kicks = append(kicks, must(state.Choices(0, run.Move)).(footballgame.TurnChoices).Kicks...)
		}
		for _, kick := range kicks {
			want := must(game.Foresee(state, kick.Move)).Detail.(footballgame.Detail).Outcome
			if want == "bounce" {
				want = ""
			}
			if seen[want] = true; kick.Outcome != want {
				t.Errorf("%s is offered as %q, want %q", kick.Move, kick.Outcome, want)
			}
		}
	}
	all := map[footballgame.Outcome]bool{"": true, "goal": true, "ownGoal": true, "pass": true, "save": true, "block": true}
	if diff := cmp.Diff(all, seen); diff != "" {
		t.Errorf("the outcomes tried (-want +got):\n%s", diff)
	}
}
