package aeroplane_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

func TestCanMoveSaysWhyNot(t *testing.T) {
	for _, c := range []struct {
		position   string
		from       aeroplane.Step
		roll, rule int
		reason     string
	}{
		{"b,7/-/b,b/-/blue", 7, 0, 1, "bad-roll"},
		{"b,7/-/b,b/-/blue", 7, 262, 1, "bad-roll"},
		{"b,7/-/b,b/-/blue", 8, 1, 1, "no-plane-there"},
		{"b,7/-/b,b/-/blue", -100, 1, 1, "no-plane-there"},
		{"b,7/-/b,b/-/blue", aeroplane.Base, 4, 2, "needs-takeoff-roll"},
		{"b,7/-/b,b/-/blue+2", 7, 6, 3, "third-six"},
		{"7,29/-/3,3/-/blue@29+1", 7, 1, 10, "perched-plane-must-move"},
		{"7,56/-/b,b/-/blue", aeroplane.Finish, 1, 12, "already-home"},
		{"7/-/56/-/blue", 7, 1, 13, "match-over"},
	} {
		err := position(t, "third-six=base", c.position).CanMove(c.from, c.roll)
		wantRuleError(t, c.position, err, c.rule, c.reason)
	}
}

func TestBadRollsHaveNoMoves(t *testing.T) {
	s := given(t, "", "7/-/b/-/blue").offers(0).offers(7).offers(-1)
	_, err := s.match.Play(aeroplane.Move{})
	wantRuleError(t, "the zero move", err, 1, "bad-roll")
}

func TestOnlyAMatchCanStop(t *testing.T) {
	s := given(t, "", "1/-/b/-/blue").play("6:1-7").mayStop(true)
	_, err := s.match.Position().Play(move(t, "stop"))
	wantRuleError(t, "stop", err, 3, "cannot-stop")
}

func TestEveryReasonIsADistinctCodeWithItsOwnSentence(t *testing.T) {
	kebab := regexp.MustCompile(`^[a-z]+(-[a-z]+)+$`)
	seen := map[string]bool{}
	for _, reason := range aeroplane.Reasons() {
		text := (&aeroplane.RuleError{Rule: 1, Reason: reason}).Error()
		if !kebab.MatchString(reason) || strings.Contains(text, reason) || seen[text] {
			t.Errorf("reason %q reads %q", reason, text)
		}
		seen[text] = true
	}
}

func TestWithTurn(t *testing.T) {
	p := position(t, "third-six=base,places=on", "7/56/9/-/blue+2")
	next, ok := p.WithTurn(aeroplane.Green)
	equal(t, "green can move", ok, true)
	equal(t, "position", next.String(), "7/56/9/-/green")

	for _, s := range []aeroplane.Seat{aeroplane.Yellow, aeroplane.Red, 100, -1} {
		_, ok = p.WithTurn(s)
		equal(t, s.String()+" can move", ok, false)
	}
	_, ok = position(t, "", "b,29/-/3,3/-/blue@29").WithTurn(aeroplane.Green)
	equal(t, "green can move under a perch", ok, false)
}
