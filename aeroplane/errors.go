package aeroplane

import (
	"cmp"
	"fmt"
	"slices"
)

// RuleError says why a move is illegal.
type RuleError struct {
	Rule   int    // the number of the rule that forbids the move, 1 to 14
	Reason string // one of [Reasons], for programs and translations
}

// Error explains the refusal in English.
func (e *RuleError) Error() string {
	return fmt.Sprintf("%s (rule %d)", cmp.Or(explanations[e.Reason], e.Reason), e.Rule)
}

// Reasons returns every code that a [RuleError] can carry. A code keeps its
// meaning for good, though later versions may add others.
func Reasons() []string { return slices.Clone(reasons) }

// violation is one way of breaking a rule. Checks return a pointer to one of
// those below, or nil, so that they allocate nothing.
type violation RuleError

// newViolation fills these as the package is initialised.
var (
	reasons      []string
	explanations = map[string]string{} // by reason
)

func newViolation(rule int, reason, explanation string) *violation {
	reasons, explanations[reason] = append(reasons, reason), explanation
	return &violation{Rule: rule, Reason: reason}
}

// err returns a copy, since a caller may change its error.
func (v *violation) err() error {
	if v == nil {
		return nil
	}
	return &RuleError{Rule: v.Rule, Reason: v.Reason}
}

var (
	badRoll              = newViolation(1, "bad-roll", "a roll is a number from 1 to 6")
	noPlaneThere         = newViolation(1, "no-plane-there", "the player has no plane on that step")
	mustMove             = newViolation(1, "must-move", "a player who can move may not pass")
	wrongRoute           = newViolation(1, "wrong-route", "that roll does not take the plane that way")
	needsTakeoffRoll     = newViolation(2, "needs-takeoff-roll", "that roll does not bring a plane out of its base")
	cannotStop           = newViolation(3, "cannot-stop", "only the extra roll after a 6 may be declined")
	thirdSix             = newViolation(3, "third-six", "a third 6 in one turn moves no plane and must be passed")
	jumpIsForced         = newViolation(5, "jump-forced", "the plane must jump to the next field of its colour")
	cannotJump           = newViolation(5, "cannot-jump", "the plane may not jump from there")
	flightForced         = newViolation(6, "flight-forced", "a plane that lands on step 18 must fly to step 30")
	crashEndsMove        = newViolation(9, "crash-ends-move", "the plane crashes into a squadron and goes no further")
	mustPerch            = newViolation(10, "must-perch", "with a 6 the plane stops on the squadron in its way")
	perchedPlaneMustMove = newViolation(10, "perched-plane-must-move", "the plane perched on a squadron must move next")
	mustTurnBack         = newViolation(11, "must-turn-back", "the squadron in its way turns the plane back by the steps left")
	needsExactRoll       = newViolation(12, "needs-exact-roll", "the finish needs the exact roll; with more, the plane comes back")
	alreadyHome          = newViolation(12, "already-home", "that plane has reached the finish")
	matchOver            = newViolation(13, "match-over", "the match is over")
)
