package game

import (
	"errors"
	"fmt"
	"strings"
)

// NoGoal is the Goal of a move after which play restarts because a clock has run out.
const NoGoal = "none"

// Played is what a move did.
type Played struct {
	// Move is the move in standard notation.
	Move string
	// Roll is the roll that the move used, or 0.
	Roll int
	// Goal is the side that scored, NoGoal or "".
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
		return nil, Played{}, &Worded{
			Err:     fmt.Errorf("it could mean %s", strings.Join(meant, " or ")),
			Message: "fault.ambiguous", Values: map[string]any{"moves": strings.Join(meant, ", ")},
		}
	}
}

// Foresight is what a move would do.
type Foresight struct {
	Illegal *Illegal `json:"illegal,omitempty" doc:"Why the move would be refused."`
	Goal    string   `json:"goal,omitempty"`
	Detail  Detail   `json:"detail,omitempty"`
	Caution *Caution `json:"caution,omitempty"`
}

// Caution is the reply that would punish a move.
type Caution struct {
	Move   string `json:"move"`
	Detail Detail `json:"detail"`
}

// Cautioner is a State in which a legal move can deserve a warning.
type Cautioner interface {
	// Caution returns the reply that punishes such a move, or "".
	Caution(move string) string
}

// Foresee tries a move. Only one that cannot be read is an error.
func Foresee(state Referee, move string) (Foresight, error) {
	next, played, err := state.Play(move)
	if illegal, ok := errors.AsType[*Illegal](err); ok {
		return Foresight{Illegal: illegal}, nil
	}
	if err != nil {
		return Foresight{}, err
	}
	foresight := Foresight{Goal: played.Goal, Detail: played.Detail}
	cautioner, ok := state.(Cautioner)
	if !ok {
		return foresight, nil
	}
	if reply := cautioner.Caution(move); reply != "" {
		_, punished, err := next.Play(reply)
		if err != nil {
			return Foresight{}, err
		}
		foresight.Caution = &Caution{Move: punished.Move, Detail: punished.Detail}
	}
	return foresight, nil
}
