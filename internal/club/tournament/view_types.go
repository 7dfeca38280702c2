package tournament

import "time"

// Status is the stage that a tournament has reached.
type Status string

// The statuses. After the bell, a round waits for its last results.
const (
	StatusJoining Status = "joining"
	StatusPlaying Status = "playing"
	StatusBell    Status = "bell"
	StatusBreak   Status = "break"
	StatusOver    Status = "over"
)

// View is a tournament as somebody sees it.
type View struct {
	Public
	You You `json:"you"`
}

// Public is the part of a view that is the same for everybody, until the next event.
type Public struct {
	ID      string  `json:"id"`
	Code    string  `json:"code,omitempty"`
	Seq     int     `json:"seq"`
	Request Request `json:"request" doc:"With its defaults filled in."`
	Plan    Plan    `json:"plan" doc:"Before the start, what a start now would give."`

	Status   Status    `json:"status"`
	Paused   bool      `json:"paused,omitempty"`
	Locked   bool      `json:"locked,omitempty"`
	Joinable bool      `json:"joinable" doc:"There is a place for one more."`
	Round    int       `json:"round" doc:"The latest that has begun, or 0."`
	Created  time.Time `json:"created"`
	Ended    time.Time `json:"ended,omitzero"`

	Entrants  []Entrant  `json:"entrants"`
	Rounds    []Round    `json:"rounds" doc:"A knockout has all, with those to come: its bracket. The other formats have only the latest."`
	TieBreaks []TieBreak `json:"tie_breaks" doc:"What ranks those who are level on points, in order."`
	Standings []Standing `json:"standings" doc:"The best first. Empty before the start."`
	Podium    []Standing `json:"podium,omitempty" doc:"Once it is over: ranks 1 to 3, which may be shared."`
}

// Round is the tables that play at one time.
type Round struct {
	Number int         `json:"number"`
	Tables []TableView `json:"tables"`
}

// Correction is what entering a table's result would do.
type Correction string

// The corrections.
const (
	// EndsMatch closes the match that is being played.
	EndsMatch Correction = "ends-match"
	// ChangesStandings leaves the pairings that were made as they are.
	ChangesStandings Correction = "standings"
	// Reseats starts a knockout's next match anew, if somebody else goes through.
	Reseats Correction = "reseats"
	// ScoresOnly refuses to change who went through, since they have played on.
	ScoresOnly Correction = "scores-only"
)

// TableView is a table with all that it takes to draw it.
type TableView struct {
	Round      int        `json:"round"`
	Number     int        `json:"number"`
	Sides      []SideView `json:"sides" doc:"In turn order. One side is a bye. In a round to come, those who are through so far."`
	Match      string     `json:"match,omitempty"`
	Cardboard  bool       `json:"cardboard,omitempty" doc:"It has no match, and the organiser enters its result."`
	Source     Source     `json:"source,omitempty" doc:"Set once it has a result."`
	ThirdPlace bool       `json:"third_place,omitempty"`
	Feeds      int        `json:"feeds,omitempty" doc:"In a knockout, the number of the winner's table in the next round."`
	Correction Correction `json:"correction,omitempty" doc:"For the organiser: what entering a result would do. Absent if none can be entered."`
}

// SideView is an entrant or a team at a table.
type SideView struct {
	Side     int      `json:"side"`
	Entrants []int    `json:"entrants"`
	Seats    []string `json:"seats" doc:"The game's seats, in the order of the entrants. Somebody without a partner plays both."`
	Place    int      `json:"place,omitempty"`
	Absent   bool     `json:"absent,omitempty"`
	Score    *int     `json:"score,omitempty"`
	Points   float64  `json:"points"`
	Through  bool     `json:"through,omitempty" doc:"It has won this table of a knockout, if need be by the rule for ties."`
}

// TieBreak names a figure of a Standing.
type TieBreak string

// The tie-breaks. docs/players/tournaments.md states them.
const (
	ByOpponents  TieBreak = "opponents"
	ByMutual     TieBreak = "mutual"
	ByMargin     TieBreak = "margin"
	ByWins       TieBreak = "wins"
	ByCumulative TieBreak = "cumulative"
)

// Standing is a side's line in the standings.
type Standing struct {
	Rank       int     `json:"rank" doc:"From 1. Those whom nothing parts share one."`
	Side       int     `json:"side"`
	Entrants   []int   `json:"entrants"`
	Points     float64 `json:"points"`
	Played     int     `json:"played" doc:"Wins, draws and losses. Byes are counted apart."`
	Wins       int     `json:"wins"`
	Draws      int     `json:"draws"`
	Losses     int     `json:"losses"`
	Byes       int     `json:"byes"`
	Opponents  float64 `json:"opponents" doc:"The points of its opponents."`
	Mutual     float64 `json:"mutual" doc:"Its points against those who have as many."`
	Margin     int     `json:"margin" doc:"Its scores less those of its best opponent at each table."`
	Cumulative float64 `json:"cumulative" doc:"Its points after each round, added up, without those for byes."`
	Reached    int     `json:"reached,omitempty" doc:"In a knockout, the last round that it reached."`
	Out        bool    `json:"out,omitempty" doc:"It has left, or is knocked out."`
}

// You is the viewer's part.
type You struct {
	Organiser   bool        `json:"organiser,omitempty"`
	Entrants    []int       `json:"entrants" doc:"Those whom the viewer plays."`
	Matches     []Sitting   `json:"matches" doc:"Where they are to play now."`
	May         []Verb      `json:"may" doc:"The actions that the viewer has at this stage."`
	SecondsLeft int         `json:"seconds_left" doc:"To the bell, or to the end of the break, as the view is made. It stands still in a pause."`
	Earlier     []TableView `json:"earlier,omitempty" doc:"The tables of the rounds that the view leaves out: all for the organiser, and their own for others."`
	Claims      []Claim     `json:"claims,omitempty" doc:"All of them for the organiser, and their own for others."`
	Offers      []Plan      `json:"offers,omitempty" doc:"For the organiser before the start: each format for those who have joined, the best first."`
}

// Sitting is an entrant's place at a table that has no result yet.
type Sitting struct {
	Entrant int      `json:"entrant"`
	Table   int      `json:"table"`
	Match   string   `json:"match,omitempty" doc:"Absent on cardboard."`
	Seats   []string `json:"seats"`
}
