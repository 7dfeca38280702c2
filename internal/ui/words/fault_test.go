package words

import (
	"errors"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/web"
)

func TestARecordsFaultsAreTranslated(t *testing.T) {
	const football, planes = "[Game \"football\"]\n", "[Game \"aeroplane\"]\n"
	const teams = `[Position "f2,c5,e6,f8,g6/e14,b12,c11,i11,j12/`
	const english = " Szczegóły po angielsku: "
	polish := load(web.Files, "pl")
	for text, want := range map[string]string{
		"hello":                        "To nie jest zapis partii",
		`[Game "chess"]`:               "Wiersz 1. W Playfield nie ma takiej gry.",
		football + "{ open":            "Wiersz 2. Temu komentarzowi brakuje",
		football + "[Home]":            "Wiersz 2. Znacznik ma postać",
		football + football:            "Wiersz 2. Ten znacznik się powtarza.",
		football + "pass\n" + football: "Wiersz 3. Znacznik stoi po ruchach.",
		`[Playfield "99"]`:             "Wiersz 1. Ten zapis pochodzi z nowszej wersji",
		planes:                         "Opcje nie mówią, kto zaczynał.",
		football + `[Options "goals=none,turns=5,goals=x,margin=2"]`: "Wiersz 2. Opcja „goals=x” jest nieznana",
		football + `[Pitch "o-o"]`:                                   "Wiersz 2. Wiersz 1, kolumna 1: ",
		football + `[Score "x"]`:                                     "Wiersz 2. Liczbę goli zapisuje się",
		football + `[Position "x"]`:                                  "Wiersz 2. Z tej pozycji nie da się grać." + english,
		football + teams + `f15/home"]`:                              "Wiersz 2. Piłka może być w bramce tylko u bramkarza.",
		football + teams + `a8/home"]`:                               "Wiersz 2. a8: Piłka nie może stanąć na bandzie (zasada 11)",
		football + teams + "f8/home\"]\nf8-f9:f10":                   "Wiersz 3. Ruch 1, f8-f9:f10. f8: Z piłką się nie biega (zasada 13)",
		football + teams + "f8/home\"]\nwhat":                        "Wiersz 3. Nie da się odczytać tego ruchu. Jeśli to notatka, ujmij ją w { }.",
		football + teams + "f8/home\"]\n(3)":                         "Wiersz 3. Liczba w nawiasie to rzut",
		planes + `[Position "27/-/1/-/blue"]`:                        "Wiersz 2. Rywale nie mogą stać na jednym polu.",
		planes + `[Position "56/1/1/-/blue"]`:                        "Wiersz 2. Gracz, którego jest tura, ma już wszystkie",
		planes + `[Position "56/56/1/-/green"]`:                      "Wiersz 2. Tylko jeden gracz może mieć wszystkie",
		planes + "[Options \"first=blue\"]\n2:b-0":                   "Wiersz 3. Ruch 1, 2:b-0. Z tym rzutem nie wystartuje. (zasada 2)",
		football + teams + "f8/home\"]\n" + `[Result "home"]`:        "Wiersz 3. Zapis podaje wynik „Pomarańczowy”, ale ruchy urywają się",
		"\xd1\xe8": "Plik nie jest poprawnym tekstem UTF-8",
		planes + "[Position \"9/-/b/-/blue\"]\n9-14": "Wiersz 3. Ruch 1, 9-14. To może być każdy z tych ruchów: 1:9-10-14, 5:9-14.",
	} {
		read, err := record.Parse(strings.NewReader(text))
		if err == nil {
			_, err = match.Verify(read)
		}
		if got := polish.Explain(err); got == nil || !strings.HasPrefix(got.Error(), want) {
			t.Errorf("%s:\n got %v\nwant %s", text, got, want)
		}
	}
	if other := errors.New("no such file"); !errors.Is(polish.Explain(other), other) {
		t.Error("an error that is no record's fault was changed")
	}
}
