package words

import (
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/game/coach"
)

var files = fstest.MapFS{
	"locales/en/a.json": {Data: []byte(`{"goals": {"one": "{count} goal", "other": "{count} goals"}, "only": "English",
		"hello": "{a} and {b}", "g.seat.red": "Red", "g.coach.hit": "Hits {seat}",
		"terminal.list.comma": ", ", "terminal.list.last": "{most} and {last}"}`)},
	"locales/pl/a.json": {Data: []byte(`{"goals": {"one": "{count} gol", "few": "{count} gole", "many": "{count} goli", "other": "{count} gola"}}`)},
	"locales/ru/a.json": {Data: []byte(`{"goals": {"one": "{count} гол", "few": "{count} гола", "many": "{count} голов", "other": "{count} гола"}}`)},
	"locales/zh/a.json": {Data: []byte(`{"goals": {"other": "{count}球"}}`)},
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	for name, forms := range map[string]map[any]string{
		"en": {0: "0 goals", 1: "1 goal", 1.0: "1 goal", 21: "21 goals"},
		"pl": {1: "1 gol", 2: "2 gole", 5: "5 goli", 12: "12 goli", 21: "21 goli", 22: "22 gole", "1,5": "1,5 gola"},
		"ru": {1: "1 гол", 3: "3 гола", 11: "11 голов", 21: "21 гол"},
		"zh": {1: "1球"},
	} {
		for count, want := range forms {
			if got := load(files, name).Text("goals", "count", count); got != want {
				t.Errorf("%s gives %q, want %q", name, got, want)
			}
		}
	}
}

func TestMessages(t *testing.T) {
	c := load(files, "pl")
	for _, pair := range [][2]string{
		{c.Text("only"), "English"},
		{c.Text("missing"), "missing"},
		{c.Text("hello", "a", "{b}", "b", "%s"), "{b} and %s"},
		{c.List([]string{"a"}), "a"},
		{c.List([]string{"a", "b", "c"}), "a, b and c"},
		{c.Number("%+.1f", 2.25001), "+2,3"},
		{c.Reason("g", coach.Reason{Code: "hit", Values: Values{"seat": "red"}}), "Hits Red"},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestTheLanguageComesFromTheFlagOrTheLocale(t *testing.T) {
	for _, c := range []struct{ flag, all, messages, lang, want string }{
		{lang: "pl_PL.UTF-8", want: "pl"},
		{lang: "pl_PL@euro", messages: "ru_RU", want: "ru"},
		{lang: "pl_PL", messages: "ru_RU", all: "zh_CN.GB18030", want: "zh"},
		{lang: "pl_PL", all: "C.UTF-8", want: "en"},
		{lang: "uk_UA.UTF-8", want: "en"},
		{lang: "pl_PL", flag: "ZH-hans", want: "zh"},
	} {
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", c.messages)
		t.Setenv("LANG", c.lang)
		if got, err := choose(files, c.flag); err != nil || got.tag.String() != c.want {
			t.Errorf("%+v gives %v, %v", c, got, err)
		}
	}
	if _, err := choose(files, "de"); err == nil || err.Error() != `unknown language "de": choose from en, pl, ru, zh` {
		t.Errorf("de gives %v", err)
	}
}

func TestColumnsMeasureWideCharacters(t *testing.T) {
	got := Columns([][]string{{"蓝方", "1", "a long last cell"}, {"red", "22", "x"}})
	if diff := cmp.Diff([]string{"蓝方  1   a long last cell", "red   22  x"}, got); diff != "" {
		t.Errorf("columns (-want +got):\n%s", diff)
	}
}
