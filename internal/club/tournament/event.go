package tournament

import "time"

// Version is that of the stored events. A change that an older Playfield would misread raises it.
const Version = 1

// EventType says what an event records.
type EventType string

// The event types, each with its fields.
const (
	Created   EventType = "created"   // version, request, seed
	Joined    EventType = "joined"    // entrant, with
	Renamed   EventType = "renamed"   // id, name, picture
	Exited    EventType = "exited"    // id, exit
	Returned  EventType = "returned"  // id
	Teamed    EventType = "teamed"    // id, with
	Claimed   EventType = "claimed"   // claim, with
	Confirmed EventType = "confirmed" // id of the claim
	Dismissed EventType = "dismissed" // id of the claim
	Locked    EventType = "locked"
	Unlocked  EventType = "unlocked"
	Started   EventType = "started"  // plan, draw
	Paired    EventType = "paired"   // tables: a round begins
	Reseated  EventType = "reseated" // tables, in place of those with their numbers
	Decided   EventType = "result"   // round, table, result; match, if that is where it came from
	Closed    EventType = "closed"   // match: it is over, and its result does not count
	Rang      EventType = "bell"
	Rested    EventType = "break"   // the round has all its results
	Delayed   EventType = "delayed" // seconds, which are negative when a break is cut short
	Paused    EventType = "paused"
	Resumed   EventType = "resumed"
	Finished  EventType = "finished"
)

// Event is one entry of a tournament's log. Anyone who watches may see its JSON.
type Event struct {
	Seq  int       `json:"seq" doc:"From 1."`
	Type EventType `json:"type"`
	At   time.Time `json:"at"`

	Version int      `json:"version,omitempty"`
	Request *Request `json:"request,omitempty"`
	Seed    uint32   `json:"seed,omitempty" doc:"All lots are drawn from it."`
	Entrant *Entrant `json:"entrant,omitempty"`
	Claim   *Claim   `json:"claim,omitempty"`
	ID      int      `json:"id,omitempty"`
	With    int      `json:"with,omitempty"`
	Name    string   `json:"name,omitempty"`
	Picture string   `json:"picture,omitempty"`
	Exit    Exit     `json:"exit,omitempty"`
	Plan    *Plan    `json:"plan,omitempty"`
	Draw    []int    `json:"draw,omitempty" doc:"The sides in the order of the lot."`
	Tables  []Table  `json:"tables,omitempty"`
	Round   int      `json:"round,omitempty"`
	Table   int      `json:"table,omitempty"`
	Result  *Result  `json:"result,omitempty"`
	Match   string   `json:"match,omitempty"`
	Seconds int      `json:"seconds,omitempty"`

	// Player and ActionID are stored beside the event, and never sent.
	Player   string `json:"-"`
	ActionID string `json:"-"`
}
