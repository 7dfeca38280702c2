package game

import (
	"encoding/json"
	"fmt"
)

// texts writes values in their notation. It never returns nil, which JSON would show as null.
func texts[T fmt.Stringer](values []T) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = value.String()
	}
	return all
}

// encodeTally takes only structs of numbers and strings, which cannot fail.
func encodeTally(tally any) json.RawMessage {
	encoded, _ := json.Marshal(tally)
	return encoded
}
