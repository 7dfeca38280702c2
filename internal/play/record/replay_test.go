package record

import (
	"strings"
	"testing"
)

func replay(text string) (Replay, error) {
	r, err := Parse(strings.NewReader(text))
	if err != nil {
		return Replay{}, err
	}
	return r.Replay()
}

func aeroplaneFrom(position, moves string) string {
	return "[Game \"aeroplane\"]\n[Position \"" + position + "\"]\n" + moves
}

func TestAMoveMayBeGivenByItsFirstAndLastStep(t *testing.T) {
	for _, c := range []struct{ position, written, want string }{
		{"b,b,b,7/-/b,b,b,b/-/blue", "3:7-14", "3:7-10-14"},
		{"b,b,b,7/-/b,b,b,b/-/blue", "3:7-10", "3:7-10"},
		{"b,b,b,7/-/b,b,b,b/-/blue", "7 – 14", "3:7-10-14"},
		{"b,b,b,12/-/b,b,b,b/-/blue", "2:12-30", "2:12-14-18-30"},
	} {
		got, err := replay(aeroplaneFrom(c.position, c.written))
		if err != nil || got.Record.Steps[0].Move != c.want {
			t.Errorf("%s reads as %v, %v; want %s", c.written, got.Record.Steps, err, c.want)
		}
	}
}

func TestAShortMoveWithTwoMeaningsIsRefused(t *testing.T) {
	_, err := replay(aeroplaneFrom("b,b,b,9/-/b,b,b,b/-/blue", "9-14"))
	if want := `line 3: move 1, "9-14": it could mean 1:9-10-14 or 5:9-14`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAMatchMayStartFromAPositionAndAScore(t *testing.T) {
	got, err := replay(`[Game "football"]
		[Options "pitch=junior,goals=3"]
		[Position "e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home"]
		[Score "home = 2, away = 1"]
		:e11`)
	if err != nil {
		t.Fatal(err)
	}
	score := ScoreText(got.Rules.Seats, got.Moves[0].After.Standing().Score)
	if got.Result != "home" || score != "home=3,away=1" {
		t.Errorf("the result is %s at %s", got.Result, score)
	}
}

func TestAResignationIsWonByOneSide(t *testing.T) {
	const refused = ""
	for _, c := range []struct{ teams, resigned, result, want string }{
		{"off", "blue", "red", "red"},
		{"on", "blue", "red+yellow", "yellow+red"},
		{"on", "blue+red", "yellow", "yellow"},
		{"on", "blue+red", "yellow+red", refused},
		{"off", "blue", "yellow+red", refused},
		{"off", "blue", "red+red", refused},
		{"off", "blue", "blue", refused},
		{"off", "blue", "", refused},
	} {
		var r Record
		r.Add(TagGame, "aeroplane")
		r.Add(TagOptions, "first=blue,teams="+c.teams)
		r.Add(TagResult, c.result)
		r.Add(TagEnding, "resigned")
		r.Add(TagResigned, c.resigned)
		if got, err := r.Replay(); got.Result != c.want || (err != nil) != (c.want == refused) {
			t.Errorf("%+v: got %q, %v", c, got.Result, err)
		}
	}
}

func TestAPlayersTagIsSafeToPrint(t *testing.T) {
	for _, c := range []struct {
		value, name string
		level       int
	}{
		{"bot:3", "", 3},
		{"bot:9", "bot:9", 0},
		{"person", "", 0},
		{"Ola\x1b[2J \u202e 小明", "Ola[2J 小明", 0},
		{strings.Repeat("ż", 2*MaxName), strings.Repeat("ż", MaxName), 0},
	} {
		var r Record
		r.Add("Blue", c.value)
		if name, level := r.Player("blue"); name != c.name || level != c.level {
			t.Errorf("%q gives %q, level %d", c.value, name, level)
		}
	}
}

func TestARealDieIsReported(t *testing.T) {
	report, err := verify("[Dice \"Real\"]\n" + aeroplaneFrom("b/-/55/-/green", "1:55-56"))
	if err != nil || !report.Dice.Real || report.Dice.Proved || report.Result != "green" {
		t.Errorf("%+v, %+v, %v", report, report.Dice, err)
	}
}
