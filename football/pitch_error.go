package football

import (
	"fmt"
	"strconv"
	"strings"
)

// A PitchError is a fault in a drawing.
type PitchError struct {
	Reason string // a stable code: one of [PitchReasons]

	// Row and Column count from 1 in the text, as an editor shows it. For
	// something that is missing they give a likely place for it. They are 0 for
	// a fault of the whole text.
	Row, Column int

	Mark  rune // the character at that place, or 0
	Side  Side // whose goal or half, for "no-goal", "goal-unreachable" and "little-room"
	Count int  // the plain fields that there are, for "little-room"
}

var pitchFaults = []struct{ reason, text string }{
	{"text-too-long", "the drawing is over 64 KiB: a pitch is at most 21 x 21 fields"},
	{"no-fields", "the drawing has no fields"},
	{"bad-name", "a name has 1 to 40 printable characters and no comma"},
	{"unknown-mark", "unknown mark {quoted}: fields are " + fieldMarks + " and lines are " + lineMarks},
	{"out-of-step", "the field {mark} is out of step: fields stand on every second row and column"},
	{"too-big", "the pitch is over 21 x 21 fields"},
	{"line-to-nowhere", "the line {mark} leads nowhere: it needs a field at each end"},
	{"no-centre", "the pitch has no centre: mark one field W"},
	{"second-centre", "a second centre: only one field is W"},
	{"area-on-halfway", "a yellow or red field in the centre's row belongs to neither side"},
	{"no-goal", "{side} has no goal: mark a field R {where} the centre"},
	{"little-room", "{side} has too little room for a line-up: {count} plain fields {where} the centre, and it needs 4"},
	{"goal-unreachable", "{side}'s goal cannot be reached: no play from the centre ends with a shot at it"},
}

// PitchReasons returns every code that a [PitchError] can carry. Later versions may add codes.
func PitchReasons() []string {
	reasons := make([]string, len(pitchFaults))
	for i, fault := range pitchFaults {
		reasons[i] = fault.reason
	}
	return reasons
}

// Error explains the fault in English.
func (e *PitchError) Error() string {
	text, where := e.Reason, "below"
	for _, fault := range pitchFaults {
		if fault.reason == e.Reason {
			text = fault.text
		}
	}
	if e.Side == Away {
		where = "above"
	}
	text = strings.NewReplacer("{mark}", string(e.Mark), "{quoted}", strconv.QuoteRune(e.Mark),
		"{side}", e.Side.String(), "{where}", where, "{count}", strconv.Itoa(e.Count)).Replace(text)
	if e.Row == 0 {
		return text
	}
	return fmt.Sprintf("row %d, column %d of the drawing: %s", e.Row, e.Column, text)
}
