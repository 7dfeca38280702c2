package football_test

import (
	"fmt"
	"testing"

	"github.com/playfield/playfield/football"
)

// fuzzParser checks that whatever parses is printed as text that gives the same value.
func fuzzParser[T interface {
	comparable
	fmt.Stringer
}](f *testing.F, parse func(string) (T, error), use func(*testing.T, T), seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, err := parse(text)
		if err != nil {
			return
		}
		if again, err := parse(value.String()); err != nil || again != value {
			t.Fatalf("%q gives %v, which gives %v, %v", text, value, again, err)
		}
		if use != nil {
			use(t, value)
		}
	})
}

func FuzzParseSide(f *testing.F)  { fuzzParser(f, football.ParseSide, nil, "home", " Away", "") }
func FuzzParseField(f *testing.F) { fuzzParser(f, football.ParseField, nil, "a1", "U21", "a0") }

func FuzzParseMove(f *testing.F) {
	positions := []football.Position{junior("-/-/e6/home"), junior("e2,b3,c4,e6,h3/d10,b9,c8,g8,h9/e6/home")}
	playAndTrace := func(t *testing.T, m football.Move) {
		for _, p := range positions {
			_, _, played := p.Play(m)
			_, _, traced := p.Routes(m)
			equal(t, traced, played)
		}
	}
	fuzzParser(f, football.ParseMove, playAndTrace, "pass", "c4-c6:c6", ":a6:i6:c6", "=e2,b3,c4,e6,h3", "u21-a1")
}

func FuzzParsePosition(f *testing.F) {
	parse := func(text string) (football.Position, error) { return football.ParsePosition(pitch("junior"), text) }
	count := func(t *testing.T, p football.Position) { equal(t, uint64(len(p.AppendMoves(nil))), p.Perft(1)) }
	fuzzParser(f, parse, count, "-/-/e6/away", "e2,b3,c4,e6,h3/-/e6/away", "e1,b3,c4,e6,h3/d10,b9,c8,g8,h9/e1/home")
}

func FuzzParseOptions(f *testing.F) {
	parse := func(text string) (football.Options, error) { return football.ParseOptions(text, nil) }
	fuzzParser(f, parse, nil, "", "tournament,first=coin", "pitch=junior,goals=none,minutes=5", "turns=9999", "contest,rounds=2,round-clock=none")
}

func FuzzParsePitch(f *testing.F) {
	for _, seed := range []string{zigzag, pitch("junior").String(), openPitch(5, 1), "name: classic" + zigzag} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := football.ParsePitch(text); err == nil {
			equal(t, must(football.ParsePitch(p.String())).String(), p.String())
		}
	})
}
