package match

// Verb says what an action asks for.
type Verb string

// The verbs. TakeBack, Pause, Draw, Abandon and Rematch are proposals, which need the other people's consent.
const (
	Roll     Verb = "roll"
	Move     Verb = "move"
	TakeBack Verb = "takeback"
	Pause    Verb = "pause"
	Resume   Verb = "resume"
	Resign   Verb = "resign"
	Draw     Verb = "draw"
	Abandon  Verb = "abandon"
	Rematch  Verb = "rematch"
	Accept   Verb = "accept"
	Decline  Verb = "decline"
	Join     Verb = "join"
	SeatBot  Verb = "bot"
	Unseat   Verb = "unseat"
	Leave    Verb = "leave"
	HandOver Verb = "handover"
	Seed     Verb = "seed"
)

// Action is what a player asks of a match.
type Action struct {
	Seq    int    `json:"seq" doc:"The match's seq as the player last saw it."`
	Action Verb   `json:"action" enum:"roll,move,takeback,pause,resume,resign,draw,abandon,rematch,accept,decline,join,bot,unseat,leave,handover,seed"`
	ID     string `json:"id,omitempty" maxLength:"64" doc:"Sent again with the same id, an action takes effect once."`
	Move   string `json:"move,omitempty"`
	Roll   int    `json:"roll,omitempty" doc:"What the real die shows, in a match with real_dice."`
	Seat   string `json:"seat,omitempty"`
	Name   string `json:"name,omitempty"`
	Level  int    `json:"level,omitempty"`
	Seed   string `json:"seed,omitempty"`
}

// IsPlay reports whether the action is a roll or a move.
func (a Action) IsPlay() bool { return a.Action == Roll || a.Action == Move }
