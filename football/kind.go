package football

import "github.com/playfield/playfield/football/internal/board"

// A Kind is the colour of a field, which decides what may happen on it.
type Kind uint8

// The kinds of field.
const (
	OffPitch = Kind(board.Absent) // not a field of this pitch
	Plain    = Kind(board.Plain)
	White    = Kind(board.White)  // the centre
	Violet   = Kind(board.Violet) // the halfway line and the centre circle
	Yellow   = Kind(board.Yellow) // a penalty area
	Red      = Kind(board.Red)    // a goal
	Blue     = Kind(board.Blue)   // the boards
)

var kindNames = [...]string{
	OffPitch: "off-pitch", Plain: "plain", White: "white", Violet: "violet",
	Yellow: "yellow", Red: "red", Blue: "blue",
}

// String returns "plain", "white", "violet", "yellow", "red", "blue" or "off-pitch".
func (k Kind) String() string {
	if int(k) >= len(kindNames) {
		k = OffPitch
	}
	return kindNames[k]
}
