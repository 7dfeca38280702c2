package footballgame

// Tally implements game.Tally.
type Tally struct {
	Turns       int    `json:"turns"`
	Attacker    string `json:"attacker,omitempty" enum:"home,away"`
	AttackTurns int    `json:"attack_turns,omitempty"`
	TimeUp      bool   `json:"time_up,omitempty"`
	Round       *Round `json:"round,omitempty"`
	// These two are only shown. Resume derives them again.
	TurnsLeft *int `json:"turns_left,omitempty"`
	ShotClock int  `json:"shot_clock,omitempty"`
}

// Round is the state of a match that is played for rounds.
type Round struct {
	Number    int    `json:"number"`
	Second    bool   `json:"second,omitempty"`
	Kicker    string `json:"kicker" enum:"home,away"`
	Turns     int    `json:"turns"`
	GoalTurns int    `json:"goal_turns,omitempty"`
	Scorer    string `json:"scorer,omitempty" enum:"home,away"`
	// Clock is the kicker's turns left. It is only shown, and missing once the match is over.
	Clock *int `json:"clock,omitempty"`
}

// Outcome classifies a move, and is empty for a plain run or kick. Its text is the message football.result.OUTCOME.
type Outcome string

// Detail has the pawn's route field by field, and the ball's start, bounces and end.
type Detail struct {
	Run     []string `json:"run"`
	Ball    []string `json:"ball"`
	OwnGoal bool     `json:"own_goal,omitempty"`
	Outcome Outcome  `json:"outcome,omitempty" enum:"goal,ownGoal,shotClock,stuck,lineUp,takesBall,pass,save,block,bounce"`
	// Round is who took the round that the move ended.
	Round string `json:"round,omitempty" enum:"home,away,level"`
	// ByTime is set if each side scored in that round, so that the goals' turns decided it.
	ByTime bool `json:"by_time,omitempty"`
}

// LineUpChoices are the choices while a line-up is due.
type LineUpChoices struct {
	Keeper    []string `json:"keeper"`
	Outfield  []string `json:"outfield"`
	KicksOff  bool     `json:"kicks_off"`
	Suggested string   `json:"suggested"`
}

// TurnChoices has no runs once one has begun, and then has the kicks that can follow it.
type TurnChoices struct {
	MustKick bool   `json:"must_kick"`
	Runs     []Run  `json:"runs"`
	Kicks    []Kick `json:"kicks"`

	Bounces []string `json:"bounces,omitempty" doc:"Where the leg of a kick that was asked for can bounce."`
}

// Run is a legal first step of a turn.
type Run struct {
	Move   string   `json:"move"`
	Route  []string `json:"route"`
	MayEnd bool     `json:"may_end"`
}

// Kick is a legal last step of a turn. It has an outcome if the ball ends in a goal or at a pawn.
type Kick struct {
	Move    string   `json:"move"`
	Route   []string `json:"route"`
	Goal    bool     `json:"goal,omitempty"`
	OwnGoal bool     `json:"own_goal,omitempty"`
	Outcome Outcome  `json:"outcome,omitempty" enum:"goal,ownGoal,pass,save,block"`
}

// Danger lists the opponent's ways to score in one turn, the plainest first.
type Danger struct {
	Shots []Detail `json:"shots"`
}

func (Tally) IsTally()           {}
func (Detail) IsDetail()         {}
func (LineUpChoices) IsChoices() {}
func (TurnChoices) IsChoices()   {}
func (Danger) IsDanger()         {}
