package aeroplanecoach

import "github.com/playfield/playfield/internal/game/coach"

// Why a move is hinted. Each code's words are the message aeroplane.coach.CODE.
const (
	noMove      = "no-move"
	onlyMove    = "only-move"
	lastPlane   = "last-plane"
	capture     = "capture"
	crash       = "crash"
	avoidCrash  = "avoid-crash"
	escape      = "escape"
	staySafe    = "stay-safe"
	chase       = "chase"
	finish      = "finish"
	reachColumn = "reach-column"
	takeOff     = "take-off"
	shortcut    = "shortcut"
	jump        = "jump"
	squadron    = "squadron"
	useRoll     = "use-roll"
	race        = "race"
	bestChances = "best-chances"
)

// What was wrong with a move.
const (
	missedCapture  = "missed-capture"
	smallerCapture = "smaller-capture"
	crashed        = "crashed"
	aheadOfEnemy   = "ahead-of-enemy"
	aheadOfEnemies = "ahead-of-enemies"
	withinReach    = "within-reach"
	missedChase    = "missed-chase"
	missedFinish   = "missed-finish"
	missedColumn   = "missed-column"
	missedTakeOff  = "missed-take-off"
	missedShortcut = "missed-shortcut"
	missedJump     = "missed-jump"
	missedSquadron = "missed-squadron"
	wastedRoll     = "wasted-roll"
	slowerRace     = "slower-race"
	weakerPosition = "weaker-position"
)

type values = map[string]any

func reasonOf(code string) coach.Reason { return coach.Reason{Code: code} }
