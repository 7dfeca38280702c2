package game

import (
	"encoding/json"
	"fmt"
)

// Each game has its own wire types, which are sent as JSON. The methods only mark them, so that no other type fits.
type (
	// Tally is the counters in a Standing.
	Tally interface{ IsTally() }
	// Detail is what a move does, for a board to animate and describe.
	Detail interface{ IsDetail() }
	// Choices is what a board offers to the seat in turn.
	Choices interface{ IsChoices() }
	// Danger is the threats against a seat.
	Danger interface{ IsDanger() }
)

// StoredMove is a move as a log holds it.
type StoredMove struct {
	Seat, Move, Goal string
	Detail           json.RawMessage
	After            Standing
}

// EncodeTally returns no error, since a tally holds only numbers and strings.
func EncodeTally(tally Tally) json.RawMessage {
	encoded, _ := json.Marshal(tally)
	return encoded
}

// Texts writes values in their notation. It never returns nil, which JSON would show as null.
func Texts[T fmt.Stringer](values []T) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = value.String()
	}
	return all
}
