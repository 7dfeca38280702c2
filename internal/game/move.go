package game

import (
	"fmt"
	"strings"
)

// Played is what a move did.
type Played struct {
	// Move is the move in standard notation.
	Move string
	// Roll is the roll that the move used, or 0.
	Roll int
	// Goal is the side that scored, "none" if play restarts without a goal, or "".
	Goal string
	// Detail holds the routes, the captures and the outcome.
	Detail Detail
}

// Illegal is a move that breaks a rule.
type Illegal struct {
	Game    string `json:"-"`
	Rule    int    `json:"rule,omitempty" doc:"The rule's number."`
	Reason  string `json:"reason" doc:"A stable name for what is wrong."`
	At      string `json:"at,omitempty" doc:"The field of the obstacle."`
	Message string `json:"message"`
}

func (e *Illegal) Error() string { return e.Message }

// Completer is a State whose moves people may write shorter than the notation does.
type Completer interface {
	// Complete lists the legal moves that a short form could mean.
	Complete(short string) []string
}

// PlayAsWritten is Play for a move that a person wrote, perhaps in a short form.
func PlayAsWritten(state Referee, move string) (State, Played, error) {
	next, played, err := state.Play(move)
	completer, ok := state.(Completer)
	if err == nil || !ok {
		return next, played, err
	}
	switch meant := completer.Complete(move); len(meant) {
	case 0:
		return nil, Played{}, err
	case 1:
		return state.Play(meant[0])
	default:
		return nil, Played{}, fmt.Errorf("it could mean %s", strings.Join(meant, " or "))
	}
}
