package football

import "fmt"

// A RuleError says why a move is illegal.
type RuleError struct {
	Rule   int    // the rule's number, 1 to 17
	Reason string // a stable code: one of [Reasons]
	At     Field  // the obstacle or the field at fault; zero if there is none
}

// Error explains the refusal in English.
func (e *RuleError) Error() string {
	text := e.Reason
	for _, r := range refusals {
		if r.reason == e.Reason {
			text = r.text
		}
	}
	if e.At.IsZero() {
		return fmt.Sprintf("%s (rule %d)", text, e.Rule)
	}
	return fmt.Sprintf("%s: %s (rule %d)", e.At, text, e.Rule)
}

// Reasons returns every code that a [RuleError] can carry, so that a catalogue
// of translations can be checked against it. Later versions may add codes.
func Reasons() []string {
	reasons := make([]string, len(refusals))
	for i, r := range refusals {
		reasons[i] = r.reason
	}
	return reasons
}

// A refusal is one way of breaking a rule.
type refusal uint8

const (
	keeperOutsideArea refusal = iota
	outsideOwnHalf
	notPlainField
	sharedField
	centreEmpty
	centreNotYours
	lineUpDue
	lineUpNotDue
	mustMove
	notYourPawn
	runOffPitch
	runGoesNowhere
	tooFar
	pawnInTheWay
	keeperLeavesArea
	ownArea
	opponentsGoal
	entersBoards
	notOnBall
	ballOffPitch
	noRoute
	restsOnBoards
	bounceNotOnBoards
	tooManyBounces
	ballBlocked
	mustKick
	holderCannotRun
	kickGoesNowhere
	matchOver
)

var refusals = [...]struct {
	rule         int
	reason, text string
}{
	keeperOutsideArea: {1, "keeper-outside-area", "the keeper lines up on a yellow or red field of its own side"},
	outsideOwnHalf:    {2, "outside-own-half", "outfield pawns line up in their own half"},
	notPlainField:     {2, "not-plain-field", "outfield pawns line up on plain fields"},
	sharedField:       {2, "shared-field", "two pawns cannot share a field"},
	centreEmpty:       {3, "centre-empty", "the side kicking off puts an outfield pawn on the centre"},
	centreNotYours:    {3, "centre-not-yours", "only the side kicking off stands on the centre"},
	lineUpDue:         {3, "line-up-due", "the pawns must line up first"},
	lineUpNotDue:      {3, "line-up-not-due", "both sides have already lined up"},
	mustMove:          {5, "must-move", "a side that can run or kick may not pass"},
	notYourPawn:       {6, "not-your-pawn", "the side to move has no pawn there"},
	runOffPitch:       {6, "run-off-pitch", "a pawn cannot leave the pitch"},
	runGoesNowhere:    {6, "run-goes-nowhere", "a run must end on another field"},
	tooFar:            {6, "too-far", "a pawn runs at most three fields along the lines"},
	pawnInTheWay:      {7, "pawn-in-the-way", "another pawn is in the way"},
	keeperLeavesArea:  {8, "keeper-leaves-area", "the keeper stays on its own yellow and red fields"},
	ownArea:           {8, "own-area", "only the keeper enters its side's yellow and red fields"},
	opponentsGoal:     {8, "opponents-goal", "no pawn enters the opponent's goal"},
	entersBoards:      {8, "boards", "no pawn enters the boards"},
	notOnBall:         {9, "not-on-ball", "a side kicks only when one of its pawns stands on the ball"},
	ballOffPitch:      {10, "ball-off-pitch", "the ball cannot leave the pitch"},
	noRoute:           {10, "no-route", "no straight route along the lines takes the ball there"},
	restsOnBoards:     {11, "rests-on-boards", "the ball cannot stop on the boards"},
	bounceNotOnBoards: {11, "bounce-not-on-boards", "the ball bounces only off the boards"},
	tooManyBounces:    {11, "too-many-bounces", "the ball bounces at most twice"},
	ballBlocked:       {12, "ball-blocked", "the ball cannot pass a pawn"},
	mustKick:          {13, "must-kick", "a side that begins its turn with the ball must kick"},
	holderCannotRun:   {13, "holder-cannot-run", "the pawn with the ball cannot run"},
	kickGoesNowhere:   {14, "kick-goes-nowhere", "a kick must end on another field"},
	matchOver:         {17, "match-over", "the match is over"},
}

func (r refusal) at(f Field) error {
	return &RuleError{Rule: refusals[r].rule, Reason: refusals[r].reason, At: f}
}
