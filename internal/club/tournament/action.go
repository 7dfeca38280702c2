package tournament

// Verb says what an action asks for.
type Verb string

// What anybody may do. Leave and Return are for one's own entrant, or for the organiser.
const (
	Join     Verb = "join"   // name, picture, with
	AskClaim Verb = "claim"  // entrant, with; name and picture to take somebody else's place
	Leave    Verb = "leave"  // entrant
	Return   Verb = "return" // entrant
)

// What only the organiser may do.
const (
	Add     Verb = "add"     // name and picture for cardboard; or level, filler; or bot
	Rename  Verb = "rename"  // entrant, name, picture
	Remove  Verb = "remove"  // entrant
	Team    Verb = "team"    // entrant, with: before the start these become partners, and so do their partners
	Confirm Verb = "confirm" // claim
	Dismiss Verb = "dismiss" // claim
	Lock    Verb = "lock"    // nobody else may join
	Unlock  Verb = "unlock"
	Start   Verb = "start" // format and minutes, to change them
	Pause   Verb = "pause"
	Resume  Verb = "resume"
	Extend  Verb = "extend" // minutes more for this round or break
	Ring    Verb = "bell"   // ends the round now
	Next    Verb = "next"   // ends the break now
	Enter   Verb = "result" // round, table, places, scores: enters or corrects
	Finish  Verb = "finish" // ends the tournament with the results that are in
)

// Action is what somebody asks of a tournament.
type Action struct {
	Action  Verb   `json:"action" enum:"join,claim,leave,return,add,rename,remove,team,confirm,dismiss,lock,unlock,start,pause,resume,extend,bell,next,result,finish"`
	ID      string `json:"id,omitempty" maxLength:"64" doc:"Sent again with the same id, an action takes effect once."`
	Entrant int    `json:"entrant,omitempty"`
	Name    string `json:"name,omitempty"`
	Picture string `json:"picture,omitempty"`
	With    int    `json:"with,omitempty" doc:"For join and claim, an entrant who is at the same device. For team, the partner."`
	Level   int    `json:"level,omitempty"`
	Filler  bool   `json:"filler,omitempty"`
	Claim   int    `json:"claim,omitempty"`
	Format  Format `json:"format,omitempty" enum:"swiss,round-robin,knockout"`
	Minutes int    `json:"minutes,omitempty"`
	Round   int    `json:"round,omitempty" doc:"With extend, bell and next it may be given, and must then be the latest round."`
	Table   int    `json:"table,omitempty"`
	Places  []int  `json:"places,omitempty" doc:"For each of the table's sides: from 1, equal for a draw, or 0 if it did not show up."`
	Scores  []int  `json:"scores,omitempty"`
	Bot     string `json:"bot,omitempty" doc:"For add: the name of an outside bot that is on the site."`
	// BotPlayer is the player of Bot, which the server has looked up.
	BotPlayer string `json:"-"`
}
