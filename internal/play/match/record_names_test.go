package match

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/tests/check"
)

// awkward are pieces of names that mean something in a record or in options, or that Plain changes.
var awkward = strings.Split(`你好|，|、|：|:|＝|=|"|“|”|＂|\|[|]|［|］|{|}|#|–|Ё|с|İ|😀|�|"] [Result "| |　|name:|pitch=|goals=9|junior|Classic|person:|bot:2|open|1.|*`, "|")

func TestWhateverIsWrittenReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	generate := func() (name string) {
		for range 1 + random.IntN(4) {
			name += awkward[random.IntN(len(awkward))]
		}
		return name
	}
	g, err := games.Find("football")
	check.NoError(t, err)
	junior, _, err := g.Start(game.Setup{Options: "pitch=junior"})
	check.NoError(t, err)
	tried := 0
	for i := range 600 {
		pitch := generate()
		if i == 0 {
			pitch = "你好，球场"
		}
		rules, start, err := g.Start(game.Setup{Pitch: strings.Replace(junior.Pitch, "junior", pitch, 1)})
		name := record.CleanName(generate())
		if err != nil || len([]rune(name)) > MaxName {
			continue // Playfield takes no such name, and so writes none.
		}
		tried++
		sitters := map[string]Sitter{"home": {Kind: Person, Name: name}, "away": {Kind: Person}}
		written, err := NewLocal(Setup{Game: "football", Rules: rules, Sitters: sitters}, start)
		check.NoError(t, err)
		read, err := fromText(written.text())
		if err != nil {
			t.Fatalf("the pitch %q and the player %q: %v", pitch, name, err)
		}
		check.Equal(t, "the rules on "+pitch, read.Setup.Rules, rules)
		check.Equal(t, "the players", read.Setup.Sitters, sitters)
	}
	if tried < 500 {
		t.Errorf("only %d names were taken", tried)
	}
}
