package tournament

import "github.com/playfield/playfield/internal/play/match"

// Format is how entrants are paired.
type Format string

// The formats. A league is a round robin over days.
const (
	Swiss      Format = "swiss"
	RoundRobin Format = "round-robin"
	Knockout   Format = "knockout"
)

// Request asks for a tournament. What it leaves out is chosen at the start, to fit those who have joined.
type Request struct {
	Name      string     `json:"name,omitempty" example:"Class 3b"`
	Game      string     `json:"game" example:"football"`
	Format    Format     `json:"format,omitempty" enum:"swiss,round-robin,knockout"`
	TableSize int        `json:"table_size,omitempty" doc:"The most sides at a table: 2 (the default) up to the game's seats."`
	Teams     bool       `json:"teams,omitempty" doc:"Pairs that stay together play each other, in a game that has teams."`
	Pace      match.Pace `json:"pace,omitempty" enum:"now,days"`
	Minutes   int        `json:"minutes,omitempty" doc:"At the pace now: from the start to the podium, 5 to 600. The default is 40."`
	RoundDays int        `json:"round_days,omitempty" doc:"Over days: the time for each round, 1 to 28. The default is 7."`
	Rounds    int        `json:"rounds,omitempty" doc:"For swiss only, up to 30."`
	Options   string     `json:"options,omitempty" doc:"The game's options, in place of those that fit the time."`
}

// Plan is how a tournament runs for some number of entrants.
type Plan struct {
	Format       Format `json:"format"`
	Entrants     int    `json:"entrants"`
	Rounds       int    `json:"rounds"`
	Options      string `json:"options" doc:"The game's options in every match."`
	RoundSeconds int    `json:"round_seconds" doc:"From a round's start to its bell. A round ends sooner once all its results are in."`
	BreakSeconds int    `json:"break_seconds" doc:"Between rounds."`
	MatchMinutes int    `json:"match_minutes" doc:"How long a match with these options usually takes, or 0 for the organiser's own options."`
	Minutes      int    `json:"minutes" doc:"The longest that it all takes, without pauses and waits for cardboard."`
	Fits         bool   `json:"fits" doc:"It ends within the minutes asked for."`
}

// Kind is who plays for an entrant.
type Kind string

// The kinds of entrant. Cardboard is a name that the organiser has added, for somebody without a device.
const (
	Person     Kind = "person"
	Bot        Kind = "bot"
	OutsideBot Kind = "outside-bot"
	Cardboard  Kind = "cardboard"
)

// Exit is why an entrant takes no more part.
type Exit string

// The exits. Only the organiser brings back somebody who was removed.
const (
	ExitLeft    Exit = "left"
	ExitAbsent  Exit = "absent"
	ExitRemoved Exit = "removed"
)

// Entrant is somebody on the list.
type Entrant struct {
	ID      int    `json:"id" doc:"From 1, and never used again."`
	Kind    Kind   `json:"kind"`
	Name    string `json:"name" doc:"Empty for a built-in bot that goes by its level."`
	Picture string `json:"picture,omitempty"`
	Level   int    `json:"level,omitempty" doc:"A built-in bot's."`
	Filler  bool   `json:"filler,omitempty" doc:"A bot that plays only whoever would have a bye, and has no rank."`
	Side    int    `json:"side" doc:"What is paired and ranked. Partners have the same side; without teams it is the id."`
	Device  int    `json:"device,omitempty" doc:"The same number for those who share a device."`
	Exit    Exit   `json:"exit,omitempty"`

	player string
	// since is the first round with a seat for somebody who joined a team late.
	since int
	// returned is the number of rounds that had begun when the entrant last came back.
	returned int
}

// Claim is a request to go on as an entrant from another device, which the organiser answers.
type Claim struct {
	ID      int    `json:"id"`
	Entrant int    `json:"entrant"`
	Name    string `json:"name,omitempty" doc:"Set if somebody else is to take the place, as of a bot or a leaver."`
	Picture string `json:"picture,omitempty"`

	player string
	// with is an entrant at the claimant's device, or 0.
	with int
}

// Table is one match of a round. With one side it is a bye, and with none an empty place in a bracket.
type Table struct {
	Round      int     `json:"round"`
	Number     int     `json:"number" doc:"From 1 in each round."`
	Sides      []int   `json:"sides" doc:"In turn order: the first starts."`
	Match      string  `json:"match,omitempty" doc:"The match's id. A bye and a table on cardboard have none."`
	ThirdPlace bool    `json:"third_place,omitempty"`
	Result     *Result `json:"result,omitempty"`
}

// Source is where a result came from.
type Source string

// The sources. A walkover had fewer than two sides to play it. A missing result is a draw, for a table on cardboard whose own was not entered in time.
const (
	FromMatch     Source = "match"
	FromBell      Source = "bell"
	FromOrganiser Source = "organiser"
	FromWalkover  Source = "walkover"
	FromMissing   Source = "missing"
)

// Result is how a table ended. Its lists are in the order of the table's sides.
type Result struct {
	Places []int  `json:"places" doc:"From 1, and equal for a draw. 0 is for a side that did not show up."`
	Scores []int  `json:"scores,omitempty" doc:"The game's score, if it is known."`
	Source Source `json:"source"`
}
