package record_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	textunicode "golang.org/x/text/encoding/unicode"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
)

func sample(t testing.TB, game string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + game + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func verify(text string) (match.Report, error) {
	r, err := record.Parse(strings.NewReader(text))
	if err != nil {
		return match.Report{}, err
	}
	return match.Verify(r)
}

var reports = map[string]match.Report{
	"football": {Game: "football", Moves: 5, Result: "home"},
	"aeroplane": {Game: "aeroplane", Moves: 45, Result: "green", Dice: &match.DiceReport{
		Rolls: 46, Unplayed: 1, Proved: true, Seeds: []string{"Seed_1"},
		Hash: "c401fe06e7bc11b063f6e28ae551b487970d67316d17669c47f4eae32cee06a1",
	}},
}

func TestARecordIsWrittenAsItWasRead(t *testing.T) {
	for game := range reports {
		r, err := record.Parse(strings.NewReader(sample(t, game)))
		if err != nil || r.String() != sample(t, game) {
			t.Errorf("%s: %v\n%s", game, err, r)
		}
	}
}

func TestTextInATagStaysText(t *testing.T) {
	for _, name := range []string{`"] [Result "blue"] \ {“x”} １`, `"] [Result`, `] [Result`} {
		written := record.Record{Tags: []record.Tag{{Name: record.TagGame, Value: "aeroplane", Line: 2}, {Name: "Blue", Value: name, Line: 3}}}
		read, err := record.Parse(strings.NewReader(written.String()))
		if err != nil || !cmp.Equal(read.Tags, written.Tags) {
			t.Errorf("read %+v, %v", read.Tags, err)
		}
	}
}

func TestAMovesCommentsAreJoinedWhole(t *testing.T) {
	long := strings.Repeat("and so on\n", 1000)
	r, err := record.Parse(strings.NewReader("[Game \"aeroplane\"]\n{lost} 1:pass {a}{} 2. { b\n\nc } 2:pass 3:pass {" + long + "}"))
	want := []record.Step{
		{Move: "1:pass", Comment: "a b c", Line: 2},
		{Move: "2:pass", Line: 4},
		{Move: "3:pass", Comment: strings.Join(strings.Fields(long), " "), Line: 4},
	}
	if err != nil || !cmp.Equal(r.Steps, want) {
		t.Errorf("read %.40v, %v", r.Steps, err)
	}
}

func inMoves(pairs ...string) func(string) string {
	return func(text string) string {
		tags, moves, _ := strings.Cut(text, "\n\n")
		return tags + "\n\n" + strings.NewReplacer(pairs...).Replace(moves)
	}
}

func TestRecordsAsPeopleSaveThemReadTheSame(t *testing.T) {
	utf16 := func(order textunicode.Endianness, mark textunicode.BOMPolicy) func(string) string {
		return func(text string) string {
			encoded, _ := textunicode.UTF16(order, mark).NewEncoder().String(text)
			return encoded
		}
	}
	for name, save := range map[string]func(string) string{
		"as written":           func(text string) string { return text },
		"BOM":                  func(text string) string { return "\uFEFF" + text },
		"UTF-16LE":             utf16(textunicode.LittleEndian, textunicode.UseBOM),
		"UTF-16BE":             utf16(textunicode.BigEndian, textunicode.UseBOM),
		"verdicts":             inMoves(" {", "?? {"),
		"spaced verdicts":      inMoves(" {", " !? ⁉ (!) ？ $4 {"),
		"numbers without dots": inMoves(". ", " "),
		"a closing 1-0":        func(text string) string { return text + "1–0" },
		"a closing score":      func(text string) string { return text + "3:1\n" },
		"a closing winner": func(text string) string {
			return strings.TrimSpace(text) + " " + regexp.MustCompile(`Result "(\w+)`).FindStringSubmatch(text)[1]
		},
		"a note": func(text string) string {
			return text + "1-0\n\n-----\nA close one, 3:1 at last!\nЯ выиграл.\n第3局\n"
		},
		"Cyrillic":            inMoves("c", "С", "e", "е"),
		"a closing star":      func(text string) string { return text + "*" },
		"CRLF":                strings.NewReplacer("\n", "\r\n").Replace,
		"CR":                  strings.NewReplacer("\n", "\r").Replace,
		"blank lines":         strings.NewReplacer("\n", " \n\n\t").Replace,
		"a title":             func(text string) string { return "Sunday at Gran’s {round 2\n====\n" + text },
		"curly quotes":        strings.NewReplacer(` "`, " “", `"]`, "”]").Replace,
		"tags' case":          strings.NewReplacer("[Game", "[GAME", "[Result", "[result", "first=", "First=", "c401fe", "C401FE").Replace,
		"one line":            inMoves("\n", " "),
		"capitals":            inMoves("b", "B", "e", "E", "pass", "PASS"),
		"extra spaces":        inMoves("-", " - ", ",", ", ", ":", ":\u00a0", "(", "( "),
		"spaced rolls":        inMoves("3:", "3 : ", "6:", "6 :"),
		"a title in brackets": func(text string) string { return "[Game 2]\n" + text },
		"dashes":              inMoves("-", "–"),
		"full width":          inMoves(":", "：", ",", "，", "(", "（", ")", "）", "{", "｛", "}", "｝", "3", "３"),
		"tight numbers":       inMoves(". ", "."),
		"a long comment":      inMoves("{", "{\n[see 3:1-4]\n"),
		"no last newline":     strings.TrimSpace,
	} {
		for game, want := range reports {
			if got, err := verify(save(sample(t, game))); err != nil || !cmp.Equal(got, want) {
				t.Errorf("%s, %s: %+v, %v", game, name, got, err)
			}
		}
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ game, old, new, want string }{
		{"aeroplane", "1. 3:pass", "1. 5:pass", "line 15: roll 1 is a 5, but the secret and the seeds give a 3"},
		{"aeroplane", "(4)", "(5)", "line 20: roll 6 is a 5"},
		{"aeroplane", "(4)\n", "", "line 20: roll 6 is a 3"},
		{"aeroplane", "[Rethrown \"yes\"]", "", "line 20: a roll is skipped"},
		{"aeroplane", "Seed_1", "Seed_2", "but the secret and the seeds give"},
		{"aeroplane", `"9fa85`, `"9fa86`, "line 12: the DiceSecret does not have the DiceHash"},
		{"aeroplane", "[DiceSecret", "[Note", "the match is over, but the record has no DiceSecret"},
		{"aeroplane", `[Result "green"]`, `[Result "blue"]`, `line 8: the result is given as "blue", but the moves give "green"`},
		{"aeroplane", "45. 3:53-56", "", `but the moves give "*"`},
		{"aeroplane", "3:0-3", "3:0-4", `line 18: move 4, "3:0-4"`},
		{"aeroplane", "first=blue", "first=lot", "line 7: the options do not say who started"},
		{"aeroplane", "jump=choice", "jump=often", "line 7: "},
		{"aeroplane", `[Date "2026-12-25"]`, `[Position "b/-/57/-/blue"]`, "line 4: "},
		{"football", `[Date "2026-12-25"]`, `[Score "home=1"]`, "line 4: a score needs a position"},
		{"football", `[Date "2026-12-25"]`, `[Score "1-0"]`, "line 4: the score is written as"},
		{"football", "V-W-V", "V-V-V", "line 10: "},
		{"football", ":e11", ":e11 e2-e1", `line 37: move 6, "e2-e1"`},
		{"football", "5. :e11", "What a shot\n5. :e11", "line 37: a note among the moves must stand in { }"},
		{"football", ":e11", ":e11 what a shot", "line 37: this cannot be read as a move"},
		{"football", "5. :e11", "29 December, at home", "line 37: this cannot be read as a move; if it is a note, put it in { }"},
		{"football", "5. :e11", "Home: :e11", "put it in { }"},
		{"aeroplane", "45. 3:53-56", "53-57", `move 45, "53-57"`},
		{"aeroplane", "45. 3:53-56", "53 56", `move 45, "56"`},
		{"football", "bot:2", "\xd1\xe8\xed\xe8\xe9", "not valid UTF-8"},
		{"football", `[Playfield "1"]`, "\uFEFF\xd1\xe8", "not valid UTF-8"},
		{"football", `[Playfield "1"]`, "[\x00P\x00", "not valid UTF-8"},
		{"football", ":e11", ":e11 (3)", "line 37: football has no die"},
		{"football", "{home, goal for home}", "{home", "line 37: the comment is never closed"},
		{"football", `[Playfield "1"]`, `[Playfield "2"]`, "line 1: the record is of version 2"},
		{"football", `[Home "bot:2"]`, `[Home bot:2]`, "line 5: a tag is written"},
		{"football", `[Home "bot:2"]`, `[Home "Ola"] [Score "home=1"]`, "line 5: a tag is written"},
		{"football", `[Playfield "1"]`, `[Playfield "2"] [Game "football"]`, "line 1: a tag is written"},
		{"football", `[Playfield "1"]`, `[Options goals=2]`, "line 1: a tag is written"},
		{"football", "5. :e11", strings.Repeat("a1 ", 100_000), "line 37: a record has at most 100000 moves"},
		{"football", `[Home "bot:2"]`, `[Game "aeroplane"]`, "line 5: the tag Game comes twice"},
		{"football", "5. :e11", "[Game \"football\"]\n", "line 37: a tag comes after the moves"},
		{"football", `"football"`, `"chess"`, `line 2: unknown game "chess"`},
		{"football", "[Game", "[Sport", "this is not a record"},
		{"football", "V-W-V", "V-V-V", "centre"},
		{"football", "5. :e11", strings.Repeat(" ", record.MaxSize), "at most 4 MB"},
	} {
		text := sample(t, c.game)
		if _, err := verify(strings.Replace(text, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.30q for %q: %v, want %q", c.new, c.old, err, c.want)
		}
	}
}

func TestDiceWithoutASecretAreNotCalledProved(t *testing.T) {
	report, err := verify("[Game \"aeroplane\"]\n[Options \"first=red\"]\n6:b-0 stop 2:pass (5)")
	want := match.Report{Game: "aeroplane", Moves: 3, Result: record.Unfinished, Dice: &match.DiceReport{Rolls: 3, Unplayed: 1, Seeds: []string{}}}
	if err != nil || !cmp.Equal(report, want) {
		t.Errorf("%+v, %+v, %v", report, report.Dice, err)
	}
}

func FuzzVerify(f *testing.F) {
	f.Add(sample(f, "football"))
	f.Add(sample(f, "aeroplane"))
	f.Fuzz(func(t *testing.T, text string) {
		r, err := record.Parse(strings.NewReader(text))
		if err != nil {
			return
		}
		first, err := match.Verify(r)
		if err != nil {
			return
		}
		if again, err := verify(r.String()); err != nil || !cmp.Equal(again, first) {
			t.Errorf("written again it gives %+v, %v; want %+v", again, err, first)
		}
	})
}
