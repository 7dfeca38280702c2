package football_test

import (
	"encoding/binary"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/playfield/playfield/football"
)

func TestBuiltinPitchesPrintAsTheyAreDrawn(t *testing.T) {
	for _, name := range football.PitchNames() {
		p := pitch(name)
		equal(t, p.String(), "name: "+name+"\n"+string(must(os.ReadFile("pitches/"+name+".pitch"))))
		if must(football.ParsePitch(p.String())) != p {
			t.Errorf("%s does not parse back to itself", name)
		}
	}
}

func TestPitchGeometry(t *testing.T) {
	p := pitch("classic")
	equal(t, values(p.Size()), values(11, 15))
	equal(t, len(p.Fields()), 161)
	for name, kind := range map[string]string{
		"b2": "plain", "f8": "white", "e7": "violet", "d2": "yellow", "g15": "red", "a8": "blue", "a1": "off-pitch",
	} {
		equal(t, p.Kind(field(name)).String(), kind)
	}
	equal(t, p.Neighbours(field("e1")), fields("d2 e2 f1 f2"))
	equal(t, p.Neighbours(field("u21")), nil)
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
		equal(t, must(football.ParsePitch(text)).String(), want)
	}

	junior := pitch("junior").String()
	_, drawn, _ := strings.Cut(junior, "\n")
	for _, text := range []string{
		strings.ToLower(junior),
		strings.ToUpper(junior),
		inUTF16(binary.LittleEndian, "\uFEFF"+junior),
		inUTF16(binary.BigEndian, "\uFEFF"+junior),
		inUTF16(binary.LittleEndian, strings.ReplaceAll(junior, "\n", "\r\n")),
		inUTF16(binary.BigEndian, junior),
		strings.ReplaceAll(junior, "\n", "\r"),
		strings.ReplaceAll(junior, "\n", "\n\n"),
		strings.ReplaceAll(junior, "\n", "\n\t"),
		"Bob\n------------\n我们的球场 v2\n\n```\n" + junior + "```\n\nDrawn by Ola, 2026\n",
		"Pud\xb3o\n" + drawn + "Name ： junior",
		"name: junior\n" + strings.NewReplacer("-", "–", " ", "\u00A0", "o", "о", "W", "Ｗ\u200B").Replace(drawn),
	} {
		if got, err := football.ParsePitch(text); got != pitch("junior") {
			t.Errorf("%.60q gives %v, %v", text, got, err)
		}
	}
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var saved []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		saved = order.AppendUint16(saved, unit)
	}
	return string(saved)
}

func TestEditedPitchLosesItsBuiltinName(t *testing.T) {
	edited := strings.Replace(pitch("classic").String(), "V", "o", 1)
	equal(t, must(football.ParsePitch(edited)).Name(), "custom-classic")
}

func TestParsePitchErrors(t *testing.T) {
	edit := func(old, with string) string { return strings.Replace(zigzag, old, with, 1) }
	for text, want := range map[string]string{
		"":                          "no fields",
		edit("W", "o"):              "no centre",
		edit("o W o", "W W o"):      "row 6, column 3 of the drawing: a second centre",
		edit("o W o", "Y W o"):      "row 6, column 1 of the drawing: a yellow or red field in the centre's row",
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
