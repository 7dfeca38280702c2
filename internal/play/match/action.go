package match

import (
	"errors"
	"fmt"
	"strings"

	"github.com/playfield/playfield/internal/game"
)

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
	Hint     Verb = "hint"
)

// Action is what a player asks of a match.
type Action struct {
	Seq     int    `json:"seq" doc:"The match's seq as the player last saw it."`
	Action  Verb   `json:"action" enum:"roll,move,takeback,pause,resume,resign,draw,abandon,rematch,accept,decline,join,bot,unseat,leave,handover,seed,hint"`
	ID      string `json:"id,omitempty" maxLength:"64" doc:"Sent again with the same id, an action takes effect once."`
	Move    string `json:"move,omitempty"`
	Roll    int    `json:"roll,omitempty" doc:"What the real die shows, in a match with real_dice."`
	Seat    string `json:"seat,omitempty"`
	Name    string `json:"name,omitempty"`
	Picture string `json:"picture,omitempty" doc:"With join, the face to show, such as fox."`
	Level   int    `json:"level,omitempty"`
	Seed    string `json:"seed,omitempty"`

	Forfeit Forfeit `json:"forfeit,omitempty" enum:"hung,died,nonsense,illegal" doc:"With resign, an outside bot's fault."`

	Expect *Consequence `json:"expect,omitempty" doc:"The action is refused unless it still has this consequence."`

	// Beside makes a join one for somebody else at the player's device. No client can set it.
	Beside bool `json:"-"`
}

// IsPlay reports whether the action is a roll or a move.
func (a Action) IsPlay() bool { return a.Action == Roll || a.Action == Move }

// RefusalKind sorts refusals by what the caller should do about them.
type RefusalKind int

// The kinds of refusal.
const (
	NotFound RefusalKind = iota
	Unidentified
	Forbidden
	Stale
	Invalid
	TooMany
)

// Refusal is a request that was understood and turned down. Nothing has changed.
type Refusal struct {
	Kind RefusalKind
	// Code is stable, for programs and translations.
	Code string
	// Message is fit to show.
	Message string
	// Illegal is set if a move broke a rule.
	Illegal *game.Illegal
}

func (r *Refusal) Error() string { return r.Message }

// ErrNoToken refuses a caller who has not said who they are.
var ErrNoToken = Refuse(Unidentified, "token-needed", "this needs a player's token")

// ErrNotPlaying refuses somebody who holds no seat.
var ErrNotPlaying = Refuse(Forbidden, "not-a-player", "you hold no seat in this match")

var (
	errOver    = invalid("match-over", "the match is over")
	errWaiting = invalid("match-waiting", "the match starts when everybody is at the table")
	errPaused  = invalid("match-paused", "the match is paused")
	errStarted = invalid("match-started", "the match has started")
)

// Refuse makes a refusal.
func Refuse(kind RefusalKind, code, format string, args ...any) *Refusal {
	return &Refusal{Kind: kind, Code: code, Message: fmt.Sprintf(format, args...)}
}

func notYourSeat(seat string) *Refusal {
	return Refuse(Forbidden, "not-your-seat", "you do not play %.20s", seat)
}

// badMove wraps what the game said of a move.
func badMove(err error) *Refusal {
	if illegal, ok := errors.AsType[*game.Illegal](err); ok {
		return &Refusal{Kind: Invalid, Code: "illegal-move", Message: illegal.Message, Illegal: illegal}
	}
	return invalid("bad-move", "%v", err)
}

func invalid(code, format string, args ...any) *Refusal {
	return Refuse(Invalid, code, format, args...)
}

func unknownSeat(name string, seats []string) *Refusal {
	return invalid("bad-players", "unknown seat %.20q: the seats are %s", name, strings.Join(seats, ", "))
}
