package sheet

import (
	"encoding/csv"
	"strings"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/words"
)

// results are those of a round robin after the organiser's actions.
func results(t *testing.T, language string, actions ...tournament.Action) string {
	t.Helper()
	now, teacher := time.Unix(0, 0), []string{"teacher"}
	created, err := tournament.Request{Game: "football", Format: tournament.RoundRobin}.Create(teacher[0], 1, now)
	check.NoError(t, err)
	state, err := new(tournament.Tournament).ApplyAll([]tournament.Event{created})
	check.NoError(t, err)
	for _, a := range actions {
		e, err := state.Decide(teacher, a, now)
		check.NoError(t, err)
		for due := true; due; e, due = state.Due(now, func() string { return "match" }) {
			state, err = state.Apply(e)
			check.NoError(t, err)
		}
	}
	catalogue, err := words.For(language)
	check.NoError(t, err)
	var text strings.Builder
	check.NoError(t, Results(&text, state, catalogue))
	return text.String()
}

func TestResultsHaveTheLanguagesHeadingsAndMarks(t *testing.T) {
	for language, want := range map[string]string{
		"en": `Place,Name,Points,Head to head,Difference,Wins,Draws,Losses,Rests,Round 1: against,Round 1: points
1,"Zoë; ""Z""",0.5,0.5,1,0,1,0,0,'=1+1,0.5
2,'=1+1,0.5,0.5,-1,0,1,0,0,"Zoë; ""Z""",0.5
`,
		"pl": `Miejsce;Imię;Punkty;Między sobą;Bilans;Wygrane;Remisy;Przegrane;Pauzy;Runda 1: rywal;Runda 1: punkty
1;"Zoë; ""Z""";0,5;0,5;1;0;1;0;0;'=1+1;0,5
`,
		"ru": `Место;Имя;Очки;Личные встречи;Разница;Победы;Ничьи;Поражения;Отдых;Тур 1: соперник;Тур 1: очки
1;"Zoë; ""Z""";0,5;0,5;1;0;1;0;0;'=1+1;0,5
`,
		"zh": `名次,名字,积分,相互战绩,净胜分,胜局,和局,负局,轮空,第 1 轮：对手,第 1 轮：得分
1,"Zoë; ""Z""",0.5,0.5,1,0,1,0,0,'=1+1,0.5
`,
	} {
		got := results(t, language,
			tournament.Action{Action: tournament.Add, Name: "=1+1"}, tournament.Action{Action: tournament.Add, Name: `Zoë; "Z"`},
			tournament.Action{Action: tournament.Start},
			tournament.Action{Action: tournament.Enter, Round: 1, Table: 1, Places: []int{1, 1}, Scores: []int{2, 1}})
		if want = "\uFEFF" + strings.ReplaceAll(want, "\n", "\r\n"); !strings.HasPrefix(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", language, got, want)
		}
	}
}

func TestBotsAreNamedAndOpenTablesHaveNoPoints(t *testing.T) {
	bot := tournament.Action{Action: tournament.Add, Level: 2}
	rows := strings.Split(results(t, "en", bot, bot, tournament.Action{Action: tournament.Start}), "\r\n")
	check.Equal(t, "the first row", rows[1], "1,Bolt 1,0,0,0,0,0,0,0,Bolt 2,")
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{
		"=1+1", "+48", "-x", "@SUM(A1)", "＝1", "007", "1e5", "1/2", "2:1", "(5)", "$5", "50%", "#N/A", "'tis", "１２",
		"Jan 2", "SEPT1", "maj 2020", "Март 8", "XII-2020", "三月", "TRUE", "Fałsz", "ложь",
	} {
		check.Equal(t, name, asText(name), "'"+name)
	}
	for _, name := range []string{"", "Jan", "Kuba 2", "Ivo 2", "Anne-Marie", "Trueman", "Аня", "小月", "O'Neil"} {
		check.Equal(t, name, asText(name), name)
	}
}

func FuzzNoCellIsAFormula(f *testing.F) {
	for _, name := range []string{"=1", "a;=1+1;", `a,"=1`, "a; @b,-c"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if strings.ContainsAny(name, "\r\n") {
			t.Skip("names have no line breaks")
		}
		var row strings.Builder
		check.NoError(t, csv.NewWriter(&row).WriteAll([][]string{{"1", asText(name)}}))
		for _, cell := range strings.FieldsFunc(row.String(), func(r rune) bool { return r == ',' || r == ';' }) {
			if strings.IndexAny(strings.TrimLeft(cell, `" `), "=+-@") == 0 {
				t.Errorf("%q gives the cell %q", name, cell)
			}
		}
	})
}
