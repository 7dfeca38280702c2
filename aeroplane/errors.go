package aeroplane

import "fmt"

// RuleError says why a move is illegal.
type RuleError struct {
	Rule   int    // the number of the rule that forbids the move, 1 to 14
	Reason string // one of [Reasons], for programs and translations
}

// Error explains the refusal in English.
func (e *RuleError) Error() string {
	text := e.Reason
	for _, refusal := range refusals[noViolation+1:] {
		if refusal.reason == e.Reason {
			text = refusal.text
		}
	}
	return fmt.Sprintf("%s (rule %d)", text, e.Rule)
}

// Reasons returns every code that a [RuleError] can carry. A code keeps its
// meaning for good, though later versions may add others.
func Reasons() []string {
	var reasons []string
	for _, refusal := range refusals[noViolation+1:] {
		reasons = append(reasons, refusal.reason)
	}
	return reasons
}

// violation is a RuleError that costs no allocation, so that listing moves and
// refusing them can share their checks.
type violation uint8

const (
	noViolation violation = iota
	badRoll
	noPlaneThere
	mustMove
	wrongRoute
	needsTakeoffRoll
	cannotStop
	thirdSix
	jumpIsForced
	cannotJump
	flightForced
	crashEndsMove
	mustPerch
	perchedPlaneMustMove
	mustTurnBack
	needsExactRoll
	alreadyHome
	matchOver
)

var refusals = [...]struct {
	rule         int
	reason, text string
}{
	badRoll:              {1, "bad-roll", "a roll is a number from 1 to 6"},
	noPlaneThere:         {1, "no-plane-there", "the player has no plane on that step"},
	mustMove:             {1, "must-move", "a player who can move may not pass"},
	wrongRoute:           {1, "wrong-route", "that roll does not take the plane that way"},
	needsTakeoffRoll:     {2, "needs-takeoff-roll", "that roll does not bring a plane out of its base"},
	cannotStop:           {3, "cannot-stop", "only the extra roll after a 6 may be declined"},
	thirdSix:             {3, "third-six", "a third 6 in one turn moves no plane and must be passed"},
	jumpIsForced:         {5, "jump-forced", "the plane must jump to the next field of its colour"},
	cannotJump:           {5, "cannot-jump", "the plane may not jump from there"},
	flightForced:         {6, "flight-forced", "a plane that lands on step 18 must fly to step 30"},
	crashEndsMove:        {9, "crash-ends-move", "the plane crashes into a squadron and goes no further"},
	mustPerch:            {10, "must-perch", "with a 6 the plane stops on the squadron in its way"},
	perchedPlaneMustMove: {10, "perched-plane-must-move", "the plane perched on a squadron must move next"},
	mustTurnBack:         {11, "must-turn-back", "the squadron in its way turns the plane back by the steps left"},
	needsExactRoll:       {12, "needs-exact-roll", "the finish needs the exact roll; with more, the plane comes back"},
	alreadyHome:          {12, "already-home", "that plane has reached the finish"},
	matchOver:            {13, "match-over", "the match is over"},
}

func (v violation) err() error {
	if v == noViolation {
		return nil
	}
	return &RuleError{Rule: refusals[v].rule, Reason: refusals[v].reason}
}
