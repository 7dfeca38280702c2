package football

import (
	"cmp"
	"fmt"
	"slices"
)

// A RuleError says why a move is illegal.
type RuleError struct {
	Rule   int    // the rule's number, 1 to 17
	Reason string // a stable code: one of [Reasons]
	At     Field  // the obstacle or the field at fault; zero if there is none
}

// Error explains the refusal in English.
func (e *RuleError) Error() string {
	text := cmp.Or(explanations[e.Reason], e.Reason)
	if e.At.IsZero() {
		return fmt.Sprintf("%s (rule %d)", text, e.Rule)
	}
	return fmt.Sprintf("%s: %s (rule %d)", e.At, text, e.Rule)
}

// Reasons returns every code that a [RuleError] can carry, so that a catalogue
// of translations can be checked against it. Later versions may add codes.
func Reasons() []string { return slices.Clone(reasons) }

// A refusal is one way of breaking a rule.
type refusal struct {
	rule   int
	reason string
}

// newRefusal fills these as the package is initialised.
var (
	reasons      []string
	explanations = map[string]string{} // by reason
)

func newRefusal(rule int, reason, explanation string) refusal {
	reasons, explanations[reason] = append(reasons, reason), explanation
	return refusal{rule, reason}
}

func (r refusal) at(f Field) error { return &RuleError{Rule: r.rule, Reason: r.reason, At: f} }

var (
	keeperOutsideArea = newRefusal(1, "keeper-outside-area", "the keeper lines up on a yellow or red field of its own side")
	outsideOwnHalf    = newRefusal(2, "outside-own-half", "outfield pawns line up in their own half")
	notPlainField     = newRefusal(2, "not-plain-field", "outfield pawns line up on plain fields")
	sharedField       = newRefusal(2, "shared-field", "two pawns cannot share a field")
	centreEmpty       = newRefusal(3, "centre-empty", "the side kicking off puts an outfield pawn on the centre")
	centreNotYours    = newRefusal(3, "centre-not-yours", "only the side kicking off stands on the centre")
	lineUpDue         = newRefusal(3, "line-up-due", "the pawns must line up first")
	lineUpNotDue      = newRefusal(3, "line-up-not-due", "both sides have already lined up")
	mustMove          = newRefusal(5, "must-move", "a side that can run or kick may not pass")
	notYourPawn       = newRefusal(6, "not-your-pawn", "the side to move has no pawn there")
	runOffPitch       = newRefusal(6, "run-off-pitch", "a pawn cannot leave the pitch")
	runGoesNowhere    = newRefusal(6, "run-goes-nowhere", "a run must end on another field")
	tooFar            = newRefusal(6, "too-far", "a pawn runs at most three fields along the lines")
	pawnInTheWay      = newRefusal(7, "pawn-in-the-way", "another pawn is in the way")
	keeperLeavesArea  = newRefusal(8, "keeper-leaves-area", "the keeper stays on its own yellow and red fields")
	ownArea           = newRefusal(8, "own-area", "only the keeper enters its side's yellow and red fields")
	opponentsGoal     = newRefusal(8, "opponents-goal", "no pawn enters the opponent's goal")
	entersBoards      = newRefusal(8, "boards", "no pawn enters the boards")
	notOnBall         = newRefusal(9, "not-on-ball", "a side kicks only when one of its pawns stands on the ball")
	ballOffPitch      = newRefusal(10, "ball-off-pitch", "the ball cannot leave the pitch")
	noRoute           = newRefusal(10, "no-route", "no straight route along the lines takes the ball there")
	restsOnBoards     = newRefusal(11, "rests-on-boards", "the ball cannot stop on the boards")
	bounceNotOnBoards = newRefusal(11, "bounce-not-on-boards", "the ball bounces only off the boards")
	tooManyBounces    = newRefusal(11, "too-many-bounces", "the ball bounces at most twice")
	ballBlocked       = newRefusal(12, "ball-blocked", "the ball cannot pass a pawn")
	mustKick          = newRefusal(13, "must-kick", "a side that begins its turn with the ball must kick")
	holderCannotRun   = newRefusal(13, "holder-cannot-run", "the pawn with the ball cannot run")
	kickGoesNowhere   = newRefusal(14, "kick-goes-nowhere", "a kick must end on another field")
	matchOver         = newRefusal(17, "match-over", "the match is over")
)
