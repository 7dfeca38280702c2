package aeroplane_test

import (
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

func TestSeatNames(t *testing.T) {
	for i, name := range []string{"blue", "yellow", "green", "red"} {
		s, err := aeroplane.ParseSeat(name)
		check(t, err)
		equal(t, name, s, aeroplane.Seat(i))
		equal(t, "name", s.String(), name)
	}
	_, err := aeroplane.ParseSeat("pink")
	wantError(t, "pink", err, `unknown seat "pink"`)
	equal(t, "no such seat", aeroplane.Seat(4).String(), "Seat(4)")
	equal(t, "no such seat", aeroplane.Seat(-1).String(), "Seat(-1)")
}

func TestMoveNotation(t *testing.T) {
	type parts struct {
		Roll       int
		From, To   aeroplane.Step
		Pass, Stop bool
	}
	for text, want := range map[string]parts{
		"5:b-0":         {Roll: 5, From: aeroplane.Base, To: aeroplane.Start},
		"2:12-14-18-30": {Roll: 2, From: 12, To: 30},
		"6:50-56":       {Roll: 6, From: 50, To: aeroplane.Finish},
		"3:pass":        {Roll: 3, From: aeroplane.Base, To: aeroplane.Base, Pass: true},
		"stop":          {From: aeroplane.Base, To: aeroplane.Base, Stop: true},
	} {
		m := move(t, text)
		equal(t, text, parts{m.Roll(), m.From(), m.To(), m.IsPass(), m.IsStop()}, want)
		equal(t, "as text", m.String(), text)
	}
}

func TestParseMoveNamesTheFault(t *testing.T) {
	for text, cause := range map[string]string{
		"":            "want a roll",
		"pass":        "want a roll",
		"0:pass":      "want a roll",
		"7:1-8":       "want a roll",
		"11:1-12":     "want a roll",
		"3:7":         "at least one touch-down",
		"3:":          `unknown step ""`,
		"6:stop":      `unknown step "stop"`,
		"3:54-57":     `unknown step "57"`,
		"3:07-10":     `unknown step "07"`,
		"3:+7-10":     `unknown step "+7"`,
		"1:1-2-3-4-5": "more than 4 steps",
	} {
		_, err := aeroplane.ParseMove(text)
		wantError(t, text, err, cause)
	}
}

func TestPositionNotation(t *testing.T) {
	p := position(t, "third-six=base", "29,b,0/-/3,56,3/-/blue@29+1")
	equal(t, "as text", p.String(), "b,0,29/-/3,3,56/-/blue@29+1")
	equal(t, "turn", p.Turn(), aeroplane.Blue)
	perch, perched := p.Perched()
	equal(t, "perched", perched, true)
	equal(t, "perch", perch, 29)
	equal(t, "green", p.Planes(aeroplane.Green), []aeroplane.Step{3, 3, 56})
	equal(t, "empty seat", p.Planes(aeroplane.Red) == nil, true)
	equal(t, "no such seat", p.Planes(9) == nil, true)

	p.Planes(aeroplane.Blue)[0] = aeroplane.Finish
	equal(t, "after writing to a copy", p.Planes(aeroplane.Blue)[0], aeroplane.Base)
}

func TestPositionDecidesSeatsAndPlanes(t *testing.T) {
	const text = "-/b,b/-/b,b/red"
	equal(t, "first is seated", position(t, "seats=blue+red,planes=3,first=red,jump=off", text).Options(),
		options(t, "seats=yellow+red,planes=2,first=red,jump=off"))
	equal(t, "first is not", position(t, "first=blue", text).Options(), options(t, "seats=yellow+red,planes=2"))
}

func TestParsePositionNamesTheFault(t *testing.T) {
	for _, c := range []struct{ options, text, cause string }{
		{"", "", "four seats and the turn"},
		{"", "b/b/b/b", "four seats and the turn"},
		{"", "b//b/b/blue", `yellow: unknown step ""`},
		{"", "57/b/b/b/blue", `blue: unknown step "57"`},
		{"", "b,b,b,b,b/b/b/b/blue", "more than 4"},
		{"", "b,b/-/b/-/blue", "unequal numbers of planes"},
		{"", "b/b/b/b/pink", `unknown seat "pink"`},
		{"", "b/-/-/-/blue", "at least two seats"},
		{"", "-/-/-/-/blue", "at least two seats"},
		{"teams=on", "b/b/b/-/blue", "four seats"},
		{"", "b/-/b/-/red", "seat is empty"},
		{"", "56/-/b/-/blue", "seat has finished"},
		{"teams=on", "56/56/56/56/blue", "seat has finished"},
		{"", "56/56/b/-/green", "more than one seat has finished"},
		{"", "7/-/33/-/blue", "blue's step 7 is green's step 33"},
		{"", "b/7/-/33/red", "enemies share"},
		{"", "b,29/-/3,3/-/blue", "enemies share"},
		{"", "29,29/-/3,3/-/blue@29", "enemies share"},
		{"", "b,29/b,16/b,3/-/blue@29", "enemies share"},
		{"teams=on", "29/16/3/42/blue@29", "enemies share"},
		{"", "b,28/-/3,3/-/blue@29", "no plane on step 29"},
		{"", "b,29/-/b,b/-/blue@29", "no enemy squadron"},
		{"", "b,29/-/b,3/-/blue@29", "no enemy squadron"},
		{"", "b,0/-/b,b/-/blue@0", "want a ring step"},
		{"squadron=pass", "b,29/-/3,3/-/blue@29", "squadron=pass"},
		{"", "7/-/b/-/blue+1", "only with third-six=base"},
		{"third-six=base", "7/-/b/-/blue+3", "want 1 or 2"},
		{"third-six=base", "b,29/-/3,3/-/blue@29", "needs +1 or +2"},
		{"third-six=base", "7/-/56/-/blue+1", "match is over"},
	} {
		_, err := aeroplane.ParsePosition(options(t, c.options), c.text)
		wantError(t, c.text, err, c.cause)
	}
}
