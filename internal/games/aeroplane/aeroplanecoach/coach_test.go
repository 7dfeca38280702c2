package aeroplanecoach

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

func TestJudgeMarksAMissedCapture(t *testing.T) {
	m := aeroplane.MatchFrom(position("", "20,40/-/49,56/-/blue"))
	hint := must(Hint(t.Context(), m, 3))
	if hint.Move != "3:20-23" || !cmp.Equal(hint.Reason, reasonWith("capture", values{"seat": "green"})) {
		t.Errorf("the hint is %+v", hint)
	}
	got := must(Judge(t.Context(), m, move("3:40-43")))
	if got.Grade != coach.Blunder || got.Better != hint.Move || !cmp.Equal(got.Reason, reasonWith("missed-capture", values{"seat": "green"})) || got.Loss < 0.4 || got.Luck < 0.3 {
		t.Errorf("got %+v", got)
	}
	if best := must(Judge(t.Context(), m, move(hint.Move))); best.Loss != 0 || best.Grade != "" || best.Luck != got.Luck {
		t.Errorf("the hint is judged %+v", best)
	}
}

func TestAHintNamesItsCaptureThoughTheNextBestMakesItToo(t *testing.T) {
	// Blue captures on 34, and may then jump or stay.
	p := position("", "3,15,20,30/b,5,10,23/b,2,8,40/b,b,3,9/blue")
	hint := must(Hint(t.Context(), aeroplane.MatchFrom(p), 4))
	if move(hint.Move).From() != 30 || !cmp.Equal(hint.Reason, reasonWith("capture", values{"seat": "green"})) {
		t.Errorf("the hint is %+v", hint)
	}
}

func TestGrades(t *testing.T) {
	for loss, want := range map[float64]coach.Grade{0.014: "", 0.015: coach.Inaccuracy, 0.03: coach.Mistake, 0.059: coach.Mistake, 0.06: coach.Blunder} {
		if got := gradeOf(loss); got != want {
			t.Errorf("a loss of %v is graded %q", loss, got)
		}
	}
}

func TestLuckAveragesZero(t *testing.T) {
	var largest float64
	for _, options := range []string{"", "teams=on,planes=2", "seats=blue+green,third-six=base"} {
		number := 0
		for m := range randomMatch(options, 1) {
			if number++; number%50 != 0 {
				continue
			}
			var sum float64
			for roll := 1; roll <= spec.DieFaces; roll++ {
				luck := must(Judge(t.Context(), m, m.Position().AppendMoves(nil, roll)[0])).Luck
				sum, largest = sum+luck, max(largest, luck)
			}
			if math.Abs(sum) > 1e-9 {
				t.Errorf("the six rolls' luck adds up to %v at %v", sum, m.Position())
			}
		}
	}
	if largest < 0.02 {
		t.Errorf("no roll is luckier than %v", largest)
	}
}

func TestTheLuckOfALastRoll(t *testing.T) {
	// Green needs one number, and takes a second roll with a 6: it is home in one turn of five.
	// So is blue, who thus wins 5/9 of matches from its own turn, and 4/9 from green's.
	m := aeroplane.MatchFrom(position("", "53/-/53/-/blue"))
	for text, want := range map[string]float64{"3:53-56": 1 - 5.0/9, "6:53-53": 0, "1:53-54": 4.0/9 - 5.0/9} {
		if got := must(Judge(t.Context(), m, move(text))).Luck; math.Abs(got-want) > 1e-4 {
			t.Errorf("%s: luck %v, want %v", text, got, want)
		}
	}
	stopped := must(Judge(t.Context(), must(m.Play(move("6:53-53"))), move("stop")))
	if math.Abs(stopped.Loss-1.0/9) > 1e-4 || stopped.Luck != 0 || stopped.Grade != "" {
		t.Errorf("a stop is judged %+v", stopped)
	}
}

func TestVerdictsOfRandomPlayHoldTogether(t *testing.T) {
	graded := 0
	for _, options := range []string{"planes=2,places=on", "planes=2,teams=on,traditional", "seats=blue+yellow,third-six=base"} {
		for m, played := range randomMatch(options, 2) {
			if len(m.Position().AppendMoves(nil, played.Roll())) == 1 {
				continue
			}
			v := must(Judge(t.Context(), m, played))
			if !(v.Loss >= 0 && v.Loss <= 1 && math.Abs(v.Luck) <= 1) || (v.Grade == "") != (v.Better == "") || (v.Grade == "") != (v.Reason.Code == "") {
				t.Fatalf("%v at %v: %+v", played, m.Position(), v)
			}
			if v.Grade != "" {
				graded++
				if hint := must(Hint(t.Context(), m, played.Roll())); hint.Move != v.Better {
					t.Errorf("at %v the hint is %s, but the better move %s", m.Position(), hint.Move, v.Better)
				}
			}
		}
	}
	if graded < 10 {
		t.Errorf("only %d random moves were graded", graded)
	}
}

func TestRefusals(t *testing.T) {
	playing, over := aeroplane.MatchFrom(position("", "7,9/-/b,b/-/blue")), aeroplane.MatchFrom(position("", "7/-/56/-/blue"))
	_, afterTheEnd := Hint(t.Context(), over, 1)
	_, illegal := Judge(t.Context(), playing, move("1:8-9"))
	for _, err := range []error{afterTheEnd, illegal} {
		if _, ok := errors.AsType[*aeroplane.RuleError](err); !ok {
			t.Errorf("got %v, want a rule", err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Judge(ctx, playing, move("1:7-8")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

// BenchmarkReview judges a four-player match of random moves, which have the most to explain.
func BenchmarkReview(b *testing.B) {
	moves := 0
	for b.Loop() {
		for m, played := range randomMatch("", 1) {
			must(Judge(b.Context(), m, played))
			moves++
		}
	}
	b.ReportMetric(float64(moves)/float64(b.N), "moves")
}
