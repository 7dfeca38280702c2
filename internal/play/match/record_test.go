package match

import (
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/tests/check"
)

func fromText(text string) (*Local, error) {
	r, err := record.Parse(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return FromRecord(r)
}

func mustRead(t *testing.T, text string) *Local {
	t.Helper()
	l, err := fromText(text)
	check.NoError(t, err)
	return l
}

func (l *Local) text() string { return l.Referee(0).Record(l.Events, Labels{}).String() }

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
		check.Equal(t, c.written, mustRead(t, aeroplaneFrom(c.position, c.written)).Line[0].Move, c.want)
	}
}

func TestAShortMoveWithTwoMeaningsIsRefused(t *testing.T) {
	_, err := fromText(aeroplaneFrom("b,b,b,9/-/b,b,b,b/-/blue", "9-14"))
	if want := `line 3: move 1, "9-14": it could mean 1:9-10-14 or 5:9-14`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAMatchMayStartFromAPositionAndAScore(t *testing.T) {
	l := mustRead(t, `[Game "football"]
		[Options "pitch=junior,goals=3"]
		[Position "e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home"]
		[Score "home = 2, away = 1"]
		:e11`)
	check.Equal(t, "the result", l.Result, &Result{Winners: []string{"home"}, Reason: ByPlay})
	check.Equal(t, "the score", record.ScoreText(l.Setup.Seats, l.Standing.Score), "home=3,away=1")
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
		var r record.Record
		r.Add(record.TagGame, "aeroplane")
		r.Add(record.TagOptions, "first=blue,teams="+c.teams)
		r.Add(record.TagResult, c.result)
		r.Add(record.TagEnding, "resigned")
		r.Add(record.TagResigned, c.resigned)
		got := refused
		if l, err := FromRecord(r); err == nil {
			got = l.Result.Tag()
		}
		check.Equal(t, r.String(), got, c.want)
	}
}

func TestASeatThatResignedInARecordCannotWin(t *testing.T) {
	l := mustRead(t, "[Resigned \"green\"]\n"+aeroplaneFrom("3/20/55/-/green", ""))
	check.Equal(t, "whether a bot plays green", l.InTurn().BotPlays(), true)
	check.NoError(t, l.Add(l.Referee(0).Throw(1)))
	e, err := l.Referee(0).Play("1:55-56")
	check.NoError(t, err)
	check.NoError(t, l.Add(l.ByBot(e)))
	check.Equal(t, "the result", l.Result, &Result{Winners: []string{"yellow"}, Reason: ByPlay})
	check.Equal(t, "the result in its record", mustRead(t, l.text()).Result, l.Result)
}

func TestAPlayersTagIsSafeToPrint(t *testing.T) {
	for value, want := range map[string]Sitter{
		"bot:3":                        {Kind: Bot, Level: 3},
		"bot:9":                        {Kind: Person, Name: "bot:9"},
		"person":                       {Kind: Person},
		"open":                         {Kind: Person},
		"Ola\x1b[2J \u202e 小明":         {Kind: Person, Name: "Ola[2J 小明"},
		strings.Repeat("ż", 2*MaxName): {Kind: Person, Name: strings.Repeat("ż", MaxName)},
	} {
		check.Equal(t, value, sitterOfTag(value), want)
	}
}

func TestEveryNameComesBackFromItsRecordAsAPerson(t *testing.T) {
	for _, name := range []string{"", "Ola", "bot:5", "bot:05", "bot:9", "person", "open", "person:", "person:Ola", "person:bot:5", "person:person:open"} {
		l := begin(t, Request{Game: "aeroplane", Players: map[string]string{"blue": "me", "red": "bot:5"}, Names: map[string]string{"blue": name}})
		check.Equal(t, name, mustRead(t, l.text()).Setup.Sitters, map[string]Sitter{"blue": {Kind: Person, Name: name}, "red": {Kind: Bot, Level: 5}})
	}
}

func TestARecordKeepsTheClockTheRollAndAPersonsComments(t *testing.T) {
	l := mustRead(t, aeroplaneFrom("b/-/b/-/blue", "1:pass {blue} 2:pass {unlucky} (6)"))
	check.Equal(t, "the comments", []string{l.Line[0].Comment, l.Line[1].Comment}, []string{"", "unlucky"})
	check.Equal(t, "the roll", mustRead(t, l.text()).Roll, 6)

	l = mustRead(t, "[Game \"football\"]\n[Options \"minutes=5,first=home\"]\n[Spent \"4m30s\"]")
	check.Equal(t, "the time left", mustRead(t, l.text()).Referee(0).Clock().Left(), 30*time.Second)
}

func TestARealDieIsReported(t *testing.T) {
	r, err := record.Parse(strings.NewReader("[Dice \"Real\"]\n" + aeroplaneFrom("b/-/55/-/green", "1:55-56")))
	check.NoError(t, err)
	report, err := Verify(r)
	check.NoError(t, err)
	check.Equal(t, "the report", report, Report{Game: "aeroplane", Moves: 1, Result: "green", Dice: &DiceReport{Rolls: 1, Real: true}})
}
