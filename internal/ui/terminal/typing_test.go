package terminal

import (
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

const (
	kickOff   = "f2,c5,e6,f8,g6/f14,d12,e11,g11,h12/f8/home"
	looseBall = "f2,c5,e6,f8,g6/f14,d12,e11,g11,h12/b8/home"
	airborne  = "b,0,7,30/-/b,b,b,3/-/blue"
)

func TestFootballTakesMovesAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ position, typed, want string }{
		{kickOff, ":f10", ":f10"},
		{kickOff, " F 10 ", ":f10"},
		{kickOff, "kick f10", ":f10"},
		{kickOff, "f8 f10", ":f10"},
		{kickOff, "f8|f10", ":f10"},
		{kickOff, "a8 d11", ":a8:d11"},
		{kickOff, "\uFEFFС5–c8：ｃ８\r", "c5-c8:c8"},
		{kickOff, "c5, c7, a8, c10", "c5-c7:a8:c10"},
		{kickOff, "c5-c8|c8", "c5-c8:c8"},
		{kickOff, "c5|c8|c8", "c5-c8:c8"},
		{kickOff, "c5 c8|undo|f9", ":f9"},
		{kickOff, "c5|c5", ":c5"},
		{looseBall, "c5-b8", "c5-b8"},
		{looseBall, "c5 b8|", "c5-b8"},
		{looseBall, "c5 b8|b11", "c5-b8:b11"},
		{looseBall, "c5 b8|b8 b11", "c5-b8:b11"},
		{looseBall, "b2", "c5-b2"},
		{"-/-/f8/home", "F2 c5 e6 f8 g6", "=f2,c5,e6,f8,g6"},
	} {
		m := at("football", c.position, "")
		if out := typing(t, m, Config{}, strings.Split(c.typed, "|")...); played(m) != c.want {
			t.Errorf("%q plays %q, want %q\n%s", c.typed, played(m), c.want, out)
		}
	}
}

func TestAeroplaneTakesMovesAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ roll, typed, want string }{
		{"(3)", "1", "3:0-3"},
		{"(3)", "2", "3:7-10"},
		{"(3)", "3", "3:7-10-14"},
		{"(3)", "7 14", "3:7-10-14"},
		{"(3)", "3 : 7 – 10", "3:7-10"},
		{"(5)", "B", "5:b-0"},
		{"(6)", "b|STOP", "6:b-0 stop"},
		{"(6)", "b|2", "6:b-0 stop"},
	} {
		m := at("aeroplane", airborne, c.roll)
		if out := typing(t, m, Config{}, strings.Split(c.typed, "|")...); played(m) != c.want {
			t.Errorf("%q plays %q, want %q\n%s", c.typed, played(m), c.want, out)
		}
	}
}

func TestRefusalsSayWhyAndPlayNothing(t *testing.T) {
	for _, c := range []struct{ game, position, roll, typed, want string }{
		{"football", kickOff, "", "c5 c9", english.Text("football.reason.too-far") + " (Rule 6)"},
		{"football", kickOff, "", "f8-f9", english.Text("football.reason.holder-cannot-run")},
		{"football", kickOff, "", "pass", "(Rule"},
		{"football", kickOff, "", "z99", "not a move or a command"},
		{"football", kickOff, "", strings.Repeat("c5 ", 100_000), "Type"},
		{"football", looseBall, "", "d6", "Type your player’s field first"},
		{"football", "-/-/f8/home", "", "f2 c5", "five fields"},
		{"football", kickOff, "", "undo", english.Text("error.nothing-to-take-back")},
		{"aeroplane", airborne, "(3)", "b", english.Text("aeroplane.reason.needs-takeoff-roll")},
		{"aeroplane", airborne, "(3)", "7-11", english.Text("aeroplane.reason.wrong-route")},
		{"aeroplane", airborne, "(3)", "4:7-11", "The die shows 3"},
		{"aeroplane", airborne, "(3)", "9", "a choice: 1 to 4"},
		{"aeroplane", airborne, "(3)", "", "a choice: 1 to 4"},
		{"aeroplane", airborne, `[Dice "real"]`, "7", "1 to 6"},
	} {
		m := at(c.game, c.position, c.roll)
		if says(t, typing(t, m, Config{}, c.typed), c.want); played(m) != "" {
			t.Errorf("%.20q plays %q", c.typed, played(m))
		}
	}
}

func TestAScreenAsksBeforeAnOwnGoal(t *testing.T) {
	for answer, want := range map[string]string{"": "", "no": "", "Yes": ":e1"} {
		m := at("football", "f2,c5,e4,f8,g6/f14,d12,e11,g11,h12/e4/home", "")
		if says(t, typing(t, m, screen, "e1", answer), english.Text("football.ownGoal.question")); played(m) != want {
			t.Errorf("%q plays %q", answer, played(m))
		}
	}
}

func TestUndoGoesBackToThePersonsLastChoice(t *testing.T) {
	m := at("aeroplane", airborne, `[Green "bot:1"]`+"\n(3)")
	typing(t, m, Config{}, "2", "undo")
	if played(m) != "" || m.Roll != 3 || m.record().Get("Rethrown") != "yes" {
		t.Errorf("the record is\n%s", m.record())
	}
	m = at("aeroplane", airborne, `[Dice "real"]`)
	if typing(t, m, Config{}, "4", "undo", "3", "2", "undo", "2", "1"); played(m) != "2:0-2" {
		t.Errorf("with a real die the moves are %q", played(m))
	}
}

func TestTheCoachSpeaks(t *testing.T) {
	const open = "f2,c5,e6,f8,g6/e14,b12,c11,i11,j12/f8/"
	says(t, typing(t, at("football", open+"home", ""), Config{}, "hint"), "Try :f15. ")
	says(t, typing(t, at("football", open+"away", ""), Config{}, "danger"), "They threaten to score with :f15.")
	says(t, typing(t, at("aeroplane", "b,b,7,53/-/b,b,b,3/-/blue", "(3)"), Config{}, "hint"), "Try 3:")
	says(t, typing(t, at("aeroplane", "b,b,b,31/-/b,b,b,3/-/blue", "(3)"), Config{}, "danger"), "% on step 31.")
	says(t, typing(t, at("aeroplane", "b,b,b,53/-/b,b,b,3/-/blue", "(3)"), Config{}, "danger"), "Nothing threatens")
}

func TestUndoStopsAtAPersonsChoiceThatABotMadeOnTheSite(t *testing.T) {
	m := at("aeroplane", "b,b,b,b/-/b,b,b,b/-/blue", "6:b-0 {blue} 6:b-0 {blue, by a bot} 1:0-1 {blue, by a bot} 1:pass {green}")
	typing(t, m, Config{}, "undo")
	check.Equal(t, "the moves", played(m), "6:b-0")
}
