package football_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
)

func TestBuiltinPitchesPrintAsTheyAreDrawn(t *testing.T) {
	for _, name := range football.PitchNames() {
		p := pitch(name)
		prints(t, p, "name: "+name+"\n"+string(must(os.ReadFile("pitches/"+name+".pitch"))))
		if must(football.ParsePitch(p.String())) != p {
			t.Errorf("%s does not parse back to itself", name)
		}
	}
}

func TestPitchGeometry(t *testing.T) {
	p := pitch("classic")
	prints(t, fmt.Sprint(p.Size()), "11 15")
	prints(t, len(p.Fields()), "161")
	for name, kind := range map[string]string{
		"b2": "plain", "f8": "white", "e7": "violet", "d2": "yellow", "g15": "red", "a8": "blue", "a1": "off-pitch",
	} {
		prints(t, p.Kind(field(name)), kind)
	}
	prints(t, p.Neighbours(field("e1")), "[d2 e2 f1 f2]")
	prints(t, p.Neighbours(field("u21")), "[]")
}

func TestParsePitchForgivesEditors(t *testing.T) {
	want := "name: custom" + zigzag
	for _, text := range []string{
		zigzag,
		"\uFEFF" + strings.ReplaceAll(zigzag, "\n", " \t\r\n"),
		"\n\n \n" + strings.TrimSpace(zigzag),
		strings.ReplaceAll(zigzag, "\n", "\n   "),
		"# above" + strings.Replace(zigzag, "\no W", "\n# within\no W", 1),
	} {
		prints(t, must(football.ParsePitch(text)), want)
	}
}

func TestEditedPitchLosesItsBuiltinName(t *testing.T) {
	edited := strings.Replace(pitch("classic").String(), "V", "o", 1)
	prints(t, must(football.ParsePitch(edited)).Name(), "custom-classic")
}

func TestParsePitchErrors(t *testing.T) {
	edit := func(old, with string) string { return strings.Replace(zigzag, old, with, 1) }
	for text, want := range map[string]string{
		"":                          "no fields",
		edit("W", "o"):              "no centre",
		edit("o W o", "W W o"):      "row 6, column 3 of the drawing: a second centre",
		edit("o W o", "Y W o"):      "row 6, column 1 of the drawing: a yellow field in the centre's row",
		edit("o W o", "o W ż"):      "row 6, column 5 of the drawing: unknown mark 'ż'",
		edit("o W o ", "o W o-"):    "row 6, column 6 of the drawing: the line - leads nowhere",
		edit("/ \\ /", "X \\ /"):    "row 5, column 6 of the drawing: the line X leads nowhere",
		edit("o W o", "oW  o"):      "row 6, column 2 of the drawing: the field W is out of step",
		edit("R o", "o o"):          "away has no goal",
		edit("R o", "R V"):          "away has too little room for a line-up: 3 plain fields",
		openPitch(22, 3):            "row 1, column 43 of the drawing: the pitch is over 21 x 21",
		strings.Repeat("o\n\n", 22): "row 43, column 1 of the drawing: the pitch is over 21 x 21",
		strings.Repeat("o", 1<<20):  "over 64 KiB",
		"name: a,b" + zigzag:        "row 1, column 1 of the drawing: a name has",
	} {
		_, err := football.ParsePitch(text)
		failsWith(t, err, want)
	}
}
