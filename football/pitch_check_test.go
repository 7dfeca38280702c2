package football_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
)

const corridor = `o o R o o
    |
o-o-W-o-o
    |
o o R o o`

func TestCheckPitchPlacesEveryFault(t *testing.T) {
	junior := pitch("junior").String()
	for text, want := range map[string]string{
		junior:                                   "",
		corridor:                                 "",
		strings.Replace(junior, "W", "V", 1):     "no-centre 12:9 home",
		strings.Replace(junior, "B B", "B Q", 1): "unknown-mark 2:5 home",
		strings.Replace(junior, "  B", " B", 1):  "out-of-step 2:2 home",
		"A title\n" + strings.Replace(junior, "  B B", "  BBB", 1): "out-of-step 3:4 home",
		strings.Replace(junior, "  B B", "    B", 1):               "line-to-nowhere 3:3 home, line-to-nowhere 3:4 home",
		strings.ReplaceAll(corridor, "R", "V"):                     "no-goal 5:5 home, no-goal 1:5 away",
		strings.Replace(corridor, "o o", "V V", 1):                 "little-room 3:5 away",
		strings.Replace(corridor, "|", " ", 1):                     "goal-unreachable 1:5 away",
		// The ball gets to the yellow field, but only the keeper who guards that goal does.
		"o o R o o\n     \\\n      Y\n      |\n      Y\n      |\no o W-B o\n    |\no o R o o": "goal-unreachable 1:5 away",
	} {
		_, faults := football.CheckPitch(text)
		var got []string
		for _, f := range faults {
			got = append(got, fmt.Sprintf("%s %d:%d %s", f.Reason, f.Row, f.Column, f.Side))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s\ngives %q, want %q", text, got, want)
		}
	}
}

func TestCheckPitchCleansWhatCannotBePlayedOn(t *testing.T) {
	clean, faults := football.CheckPitch("Ours\r\n  O-b\r\n")
	prints(t, clean, "name: custom\no-B\n")
	prints(t, len(faults), "1")

	clean, faults = football.CheckPitch(corridor + strings.Repeat("-", 1000))
	prints(t, fmt.Sprintf("%q %d", clean, len(faults)), `"" 20`)
}
