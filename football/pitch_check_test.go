package football_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/football"
)

const corridor = `o o R o o
    |
o-o-W-o-o
    |
o o R o o`

func TestCheckPitchPlacesEveryFault(t *testing.T) {
	junior := pitch("junior").String()
	type fault struct {
		Reason      string
		Row, Column int
		Side        football.Side
	}
	const home, away = football.Home, football.Away
	for text, want := range map[string][]fault{
		junior:                                   nil,
		corridor:                                 nil,
		strings.Replace(junior, "W", "V", 1):     {{"no-centre", 12, 9, home}},
		strings.Replace(junior, "B B", "B Q", 1): {{"unknown-mark", 2, 5, home}},
		strings.Replace(junior, "  B", " B", 1):  {{"out-of-step", 2, 2, home}},
		"A title\n" + strings.Replace(junior, "  B B", "  BBB", 1): {{"out-of-step", 3, 4, home}},
		strings.Replace(junior, "  B B", "    B", 1):               {{"line-to-nowhere", 3, 3, home}, {"line-to-nowhere", 3, 4, home}},
		strings.ReplaceAll(corridor, "R", "V"):                     {{"no-goal", 5, 5, home}, {"no-goal", 1, 5, away}},
		strings.Replace(corridor, "o o", "V V", 1):                 {{"little-room", 3, 5, away}},
		strings.Replace(corridor, "|", " ", 1):                     {{"goal-unreachable", 1, 5, away}},
		// The ball gets to the yellow field, but only the keeper who guards that goal does.
		"o o R o o\n     \\\n      Y\n      |\n      Y\n      |\no o W-B o\n    |\no o R o o": {{"goal-unreachable", 1, 5, away}},
	} {
		_, faults := football.CheckPitch(text)
		var got []fault
		for _, f := range faults {
			got = append(got, fault{f.Reason, f.Row, f.Column, f.Side})
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s\n(-want +got):\n%s", text, diff)
		}
	}
}

func TestCheckPitchCleansWhatCannotBePlayedOn(t *testing.T) {
	clean, faults := football.CheckPitch("Ours\r\n  O-b\r\n")
	equal(t, clean, "name: custom\no-B\n")
	equal(t, len(faults), 1)

	clean, faults = football.CheckPitch(corridor + strings.Repeat("-", 1000))
	equal(t, clean, "")
	equal(t, len(faults), 20)
}
