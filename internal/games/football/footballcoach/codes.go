package footballcoach

// Why a move is hinted. Each code's words are the message football.coach.CODE.
const (
	score          = "score"
	scoreInTwo     = "score-in-two"
	scoreInThree   = "score-in-three"
	stopGoal       = "stop-goal"
	stopGoalInTwo  = "stop-goal-in-two"
	threaten       = "threaten"
	pass           = "pass"
	takeBall       = "take-ball"
	firstToBall    = "first-to-ball"
	stayReady      = "stay-ready"
	bestTry        = "best-try"
	playStops      = "play-stops"
	stuck          = "stuck"
	lineUpToAttack = "line-up-to-attack"
	lineUpToDefend = "line-up-to-defend"
)

// What was wrong with a move.
const (
	ownGoal               = "own-goal"
	missedGoal            = "missed-goal"
	missedGoalInTwo       = "missed-goal-in-two"
	missedGoalInThree     = "missed-goal-in-three"
	delayedGoal           = "delayed-goal"
	allowedGoal           = "allowed-goal"
	allowedGoalInTwo      = "allowed-goal-in-two"
	allowedGoalInThree    = "allowed-goal-in-three"
	gaveAwayBall          = "gave-away-ball"
	leftBall              = "left-ball"
	missedThreat          = "missed-threat"
	weakerPosition        = "weaker-position"
	lineUpConcedes        = "line-up-concedes"
	lineUpConcedesInTwo   = "line-up-concedes-in-two"
	lineUpConcedesInThree = "line-up-concedes-in-three"
	weakLineUp            = "weak-line-up"
)
