package match

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"github.com/playfield/playfield/internal/game"
)

// Format is the latest version of the stored events. A change that an older Playfield
// would misread raises it.
const Format = 3

// Format returns the earliest version that can hold a new match, so that as many Playfields as possible open it.
func (m *Match) Format() int {
	if m.Setup.Tournament != nil {
		return 3
	}
	if m.Setup.Rated || m.Setup.Pace == PaceDays || slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.Invitee != "" || s.credited || s.Outside }) {
		return 2
	}
	return 1
}

// EventType says what an event records.
type EventType string

// The event types. docs/bots/api.md lists the fields of each.
const (
	Created    EventType = "created"
	Seated     EventType = "seated"
	Seeded     EventType = "seeded"
	Started    EventType = "start"
	Rolled     EventType = "roll"
	Moved      EventType = "move"
	TakenBack  EventType = "takeback"
	Paused     EventType = "pause"
	Resumed    EventType = "resume"
	Resigned   EventType = "resign"
	Ended      EventType = "end"
	Rematched  EventType = "rematch"
	Proposed   EventType = "ask"
	Accepted   EventType = "accept"
	Declined   EventType = "decline"
	HandedOver EventType = "handover"
	Returned   EventType = "return"
	Hinted     EventType = "hint"
	Credited   EventType = "credit"
	Arrived    EventType = "arrive"
)

// Auto says why a bot acted for a person.
type Auto string

// The reasons for a bot to act for a person.
const (
	AutoTimer   Auto = "timer"
	AutoStandIn Auto = "standin"
	// AutoAbsence resigns for somebody who has not come to a tournament's match, or has left the tournament.
	AutoAbsence Auto = "absent"
)

// Event is one entry of a match's log. Anyone who watches may see its JSON.
type Event struct {
	Seq     int       `json:"seq"`
	Type    EventType `json:"type"`
	At      time.Time `json:"at"`
	SpentMS int64     `json:"spent_ms,omitempty" doc:"Time in play since the event before."`
	Seat    string    `json:"seat,omitempty"`

	Setup  *Setup  `json:"setup,omitempty"`
	Sitter *Sitter `json:"sitter,omitempty"`
	Seed   string  `json:"seed,omitempty"`

	Roll   int             `json:"roll,omitempty"`
	Move   string          `json:"move,omitempty"`
	Goal   string          `json:"goal,omitempty" doc:"The side that scored, or none when the shot clock ran out."`
	Detail json.RawMessage `json:"detail,omitempty" doc:"The move's routes and captures."`
	Auto   Auto            `json:"auto,omitempty" doc:"Why a bot acted for a person: timer or standin. A resign with timer is a loss on time, and one with absent a tournament's forfeit."`
	BackTo int             `json:"back_to,omitempty" doc:"Every move from this seq on is withdrawn."`
	game.Standing

	What    Verb    `json:"what,omitempty" enum:"takeback,pause,draw,abandon,rematch" doc:"The action that is asked for."`
	Rematch string  `json:"rematch,omitempty"`
	Result  *Result `json:"result,omitempty"`

	Forfeit Forfeit        `json:"forfeit,omitempty" enum:"hung,died,nonsense,illegal" doc:"The fault for which an outside bot resigns."`
	Places  map[string]int `json:"places,omitempty" doc:"By seat, with a result that a tournament's organiser has entered."`

	Withdrawn bool `json:"withdrawn,omitempty" doc:"The proposal is declined by the player who made it."`
	Passed    bool `json:"passed,omitempty" doc:"With a credit: the seat's holder has gone, and its owner now moves for it."`

	// Player acted, and is empty for a bot or a clock. ActionID makes a repeat harmless.
	Player   string `json:"-"`
	ActionID string `json:"-"`

	// state and played spare parsing an event that has just been decided.
	state  game.State
	played game.Played
}

// IsPlay reports whether the event is a roll or a move.
func (e *Event) IsPlay() bool { return e.Type == Rolled || e.Type == Moved }

// advances reports whether an event changes what is to be played next, or by whom.
// Proposals and their answers do not, so they cannot hold up a timer or a bot.
func (e *Event) advances() bool {
	return e.IsPlay() || e.Type == TakenBack || e.Type == Created || e.Type == Seated || e.Type == Started
}

// Upgrade returns a stored event's JSON with the fields that older versions did
// not write. What it cannot complete stays as it was stored.
func (m *Match) Upgrade(stored json.RawMessage) json.RawMessage {
	var e Event
	if json.Unmarshal(stored, &e) != nil || e.Type != Moved {
		return stored
	}
	detail, err := m.Game.CompleteDetail(game.StoredMove{Seat: e.Seat, Move: e.Move, Goal: e.Goal, Detail: e.Detail, After: e.Standing})
	if err != nil || bytes.Equal(detail, e.Detail) {
		return stored
	}
	e.Detail = detail
	upgraded, _ := json.Marshal(e) // It has just been read from JSON.
	return upgraded
}

// Setup is what is fixed when a match is made.
type Setup struct {
	Game string `json:"game"`
	game.Rules
	Pace        Pace   `json:"pace,omitempty" enum:"now,days"`
	Rated       bool   `json:"rated,omitempty"`
	TurnSeconds int    `json:"turn_seconds,omitempty"`
	DiceHash    string `json:"dice_hash,omitempty"`
	RealDice    bool   `json:"real_dice,omitempty"`
	AwaitSeeds  bool   `json:"await_seeds,omitempty"`
	Public      bool   `json:"public,omitempty"`
	Search      bool   `json:"search,omitempty" doc:"The table was made by a search for an opponent."`
	Help        bool   `json:"help,omitempty"`
	Arranged    bool   `json:"arranged,omitempty" doc:"The match starts from a position that was set up."`
	Gather      bool   `json:"gather,omitempty" doc:"The match waits for its people, until a start event."`
	Imported    bool   `json:"imported,omitempty" doc:"The match began on a device, which knows its dice secret."`
	// Sitters has every seat. The persons among them are the match's maker.
	Sitters map[string]Sitter `json:"sitters"`
	// Aids belong to a seat, whoever comes to sit in it.
	Aids map[string]string `json:"aids,omitempty" doc:"By seat, the aids that are not the game's default."`

	Tournament *Tournament `json:"tournament,omitempty"`
}
