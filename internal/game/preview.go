package game

import "errors"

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
