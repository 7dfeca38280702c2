package football

import (
	"fmt"
	"strings"
)

// A Side is one of the two teams.
type Side uint8

// Home defends the rows below the centre, and Away those above it.
const (
	Home Side = iota
	Away
)

// ParseSide reads "home" or "away".
func ParseSide(text string) (Side, error) {
	switch normalise(text) {
	case "home":
		return Home, nil
	case "away":
		return Away, nil
	}
	return Home, fmt.Errorf("%.40q is not a side: want home or away", text)
}

// String returns "home" or "away".
func (s Side) String() string {
	if s == Home {
		return "home"
	}
	return "away"
}

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// normalise trims spaces and lowers the case.
func normalise(text string) string { return strings.ToLower(strings.TrimSpace(text)) }
