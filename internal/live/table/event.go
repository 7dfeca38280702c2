package table

import (
	"encoding/json"
	"time"

	"github.com/playfield/playfield/internal/game"
)

// format is the version of the stored events. A change that an older Playfield
// would misread raises it.
const format = 1

// EventType says what an event records.
type EventType string

// The event types. docs/api.md lists the fields of each.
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
	Asked      EventType = "ask"
	Accepted   EventType = "accept"
	Declined   EventType = "decline"
	HandedOver EventType = "handover"
	Returned   EventType = "return"
)

// Event is one entry of a match's log. Anyone who watches may see its exported fields.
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
	Auto   string          `json:"auto,omitempty" doc:"Why a bot acted for a person: timer or standin."`
	BackTo int             `json:"back_to,omitempty" doc:"Every move from this seq on is withdrawn."`
	game.Standing

	What    string  `json:"what,omitempty" doc:"The action that is asked for."`
	Rematch string  `json:"rematch,omitempty"`
	Result  *Result `json:"result,omitempty"`

	player, actionID string
	// state is the game after a move that has just been judged.
	state game.State
}

func (e *Event) plays() bool { return e.Type == Rolled || e.Type == Moved }

// advances reports whether an event changes what is to be played next, or by whom.
// Wishes and their answers do not, so they cannot hold up a timer or a bot.
func (e *Event) advances() bool {
	return e.plays() || e.Type == TakenBack || e.Type == Created || e.Type == Seated || e.Type == Started
}

// Setup is what is fixed when a match is made.
type Setup struct {
	Game string `json:"game"`
	game.Rules
	TurnSeconds int    `json:"turn_seconds,omitempty"`
	DiceHash    string `json:"dice_hash,omitempty"`
	RealDice    bool   `json:"real_dice,omitempty"`
	AwaitSeeds  bool   `json:"await_seeds,omitempty"`
	Public      bool   `json:"public,omitempty"`
	Help        bool   `json:"help,omitempty"`
	Arranged    bool   `json:"arranged,omitempty" doc:"The match starts from a position that was set up."`
	Gather      bool   `json:"gather,omitempty" doc:"The match waits for its people, until a start event."`
	// Sitters has every seat. The persons among them are the match's maker.
	Sitters map[string]Sitter `json:"sitters"`
}

// SitterKind says who plays a seat.
type SitterKind string

// The kinds of sitter.
const (
	Person SitterKind = "person"
	Bot    SitterKind = "bot"
	Open   SitterKind = "open"
)

// Sitter is who plays a seat.
type Sitter struct {
	Kind  SitterKind `json:"kind" enum:"person,bot,open"`
	Name  string     `json:"name,omitempty"`
	Level int        `json:"level,omitempty"`
}

// Result is how a match ended.
type Result struct {
	Winners []string `json:"winners" doc:"Empty for a draw or an abandoned match."`
	Reason  string   `json:"reason" enum:"played,time,resigned,agreed,abandoned"`
}

const (
	byPlay        = "played"
	byTime        = "time"
	byResignation = "resigned"
	byAgreement   = "agreed"
	byAbandonment = "abandoned"

	autoTimer   = "timer"
	autoStandIn = "standin"
)
