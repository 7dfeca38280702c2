package game

import (
	"fmt"
	"strings"
)

// Completer is a State whose moves people may write shorter than the notation does.
type Completer interface {
	// Complete lists the legal moves that a short form could mean.
	Complete(short string) []string
}

// PlayAsWritten is Play for a move that a person wrote, perhaps in a short form.
func PlayAsWritten(state State, move string) (State, Played, error) {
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
