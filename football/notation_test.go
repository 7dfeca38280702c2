package football_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/playfield/playfield/football"
)

func TestParseField(t *testing.T) {
	f := field(" U21 ")
	equal(t, values(f.String(), f.Column(), f.Row(), field("a1").Column()), values("u21", 20, 20, 0))
	for _, text := range []string{"", "a", "a0", "a01", "a22", "v1", "a+1", "1a", "a1b", "ż1", "a99999999999999999999"} {
		_, err := football.ParseField(text)
		failsWith(t, err, "is not a field")
	}
}

func TestParseMove(t *testing.T) {
	for text, want := range map[string]string{
		" C5-C8 ": "c5-c8", ":c8": ":c8", "c5-c8:c8": "c5-c8:c8", "c5-c8:a8:k8:d5": "c5-c8:a8:k8:d5",
		"PASS": "pass", "=f2, g6, c10, c5, f8": "=f2,c5,c10,f8,g6",
	} {
		equal(t, move(text).String(), want)
	}
	for text, want := range map[string]string{
		"": "want a run", "c5": "want a run", "c5-c6-c7": "want a run", "c5:c8": "want a run",
		"c5-": "not a field", ":": "not a field", "c5-c8:": "not a field", ":a8::d5": "not a field",
		"=f2,c5": "5 pawns, not 2", "=f2,c5,e6,f8,g6,h6": "5 pawns, not 6",
	} {
		_, err := football.ParseMove(text)
		failsWith(t, err, want)
	}
}

func TestMoveParts(t *testing.T) {
	type parts struct {
		From, To, Kick               football.Field
		Bounces, LineUp              []football.Field
		Runs, Kicks, LinesUp, Passes bool
	}
	for text, want := range map[string]parts{
		"c5-c8:a8:d5":     {From: field("c5"), To: field("c8"), Runs: true, Kick: field("d5"), Kicks: true, Bounces: fields("a8")},
		":d5":             {Kick: field("d5"), Kicks: true},
		"=f2,c5,e6,f8,g6": {LineUp: fields("f2 c5 e6 f8 g6"), LinesUp: true},
		"pass":            {Passes: true},
	} {
		m := move(text)
		got := parts{Bounces: m.Bounces(), Passes: m.IsPass()}
		got.From, got.To, got.Runs = m.Run()
		got.Kick, got.Kicks = m.Kick()
		got.LineUp, got.LinesUp = m.LineUp()
		equal(t, got, want)
	}
}

func TestPositionsPrintAsTheyAreRead(t *testing.T) {
	for _, text := range []string{
		"-/-/e6/home", "-/-/e6/away", "e2,b3,c4,e6,h3/-/e6/away", "e2,b3,c6,e6,h3/d10,b9,c8,g8,h9/c6/away",
	} {
		equal(t, junior(text).String(), text)
	}
}

func TestTheZeroFieldHasNoName(t *testing.T) { equal(t, football.Field{}.String(), "") }

func TestEqualPositionsAreEqualValues(t *testing.T) {
	played, _ := play(t, junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e7/home"), "b3-e5")
	if typed := junior(" E2, h3,e6,e5,c4 / d10,b9,c8,g8,h9 / e7 / Away "); typed != played {
		t.Errorf("%v differs from %v", typed, played)
	}
}

func TestParsePositionErrors(t *testing.T) {
	const home, away = "e2,b3,c4,e6,h3", "d10,b9,c8,g8,h9"
	for text, want := range map[string]string{
		home + "/" + away + "/e6":          "want four parts",
		"e2,b3/" + away + "/e6/home":       "home: a side has 5 pawns, not 2",
		home + "/" + away + "/e6/red":      "not a side",
		home + "/" + away + "/-/home":      "ball: \"-\" is not a field",
		home + "/" + away + "/k6/home":     "the ball on k6 is off the pitch",
		home + "/" + away + "/a6/home":     "a6: the ball cannot stop on the boards",
		home + "/" + away + "/e11/home":    "the ball on e11 is in a goal",
		home + "/d10,b9,c8,g8,h3/e6/home":  "away: h3: two pawns cannot share a field",
		home + "/d9,b9,c8,g8,h9/e6/home":   "away: d9: the keeper stays",
		home + "/d10,b9,c8,g8,e10/e6/home": "away: e10: only the keeper",
		home + "/d10,b9,c8,g8,e1/e6/home":  "away: e1: no pawn enters the opponent's goal",
		home + "/d10,b9,c8,g8,a5/e6/home":  "away: a5: no pawn enters the boards",
		home + "/d10,b9,c8,g8,k5/e6/home":  "away: k5: a pawn cannot leave the pitch",
		home + "/-/e6/home":                "away has not lined up",
		"-/-/e7/home":                      "the ball is on the centre, e6",
		"e2,b3,c4,e4,h3/-/e6/away":         "home: e6: the side kicking off puts",
		"e2,b8,c4,e6,h3/-/e6/away":         "home: b8: outfield pawns line up in their own half",
	} {
		_, err := football.ParsePosition(pitch("junior"), text)
		failsWith(t, err, want)
	}
	_, err := football.ParsePosition(nil, "-/-/e6/home")
	failsWith(t, err, "no pitch")
}

func TestReasonsAreDistinctCodes(t *testing.T) {
	reasons, code := football.Reasons(), regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`)
	for i, reason := range reasons {
		if !code.MatchString(reason) || slices.Contains(reasons[:i], reason) {
			t.Errorf("reason %d is %q", i, reason)
		}
	}
}
