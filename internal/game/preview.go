package game

import "errors"

// Foresight is what a move would do.
type Foresight struct {
	Illegal *Illegal `json:"illegal,omitempty" doc:"Why the move would be refused."`
	Goal    string   `json:"goal,omitempty"`
	Detail  any      `json:"detail,omitempty"`
	Caution *Caution `json:"caution,omitempty"`
}

// Caution is the reply that would punish a move.
type Caution struct {
	Move   string `json:"move"`
	Detail any    `json:"detail"`
}

// Foresee tries a move. Only one that cannot be read is an error.
func Foresee(state State, move string) (Foresight, error) {
	next, played, err := state.Play(move)
	if illegal, ok := errors.AsType[*Illegal](err); ok {
		return Foresight{Illegal: illegal}, nil
	}
	if err != nil {
		return Foresight{}, err
	}
	foresight := Foresight{Goal: played.Goal, Detail: played.Detail}
	if reply := state.Caution(move); reply != "" {
		_, punished, err := next.Play(reply)
		if err != nil {
			return Foresight{}, err
		}
		foresight.Caution = &Caution{Move: punished.Move, Detail: punished.Detail}
	}
	return foresight, nil
}
