package game

import (
	"encoding/json"
	"fmt"
)

// Texts writes values in their notation. It never returns nil, which JSON would show as null.
func Texts[T fmt.Stringer](values []T) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = value.String()
	}
	return all
}

// EncodeTally takes only structs of numbers and strings, which cannot fail.
func EncodeTally(tally any) json.RawMessage {
	encoded, _ := json.Marshal(tally)
	return encoded
}
