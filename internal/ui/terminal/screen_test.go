package terminal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

func TestEveryFrameFits80By24(t *testing.T) {
	const longName = "王小明 Zażółć gęślą jaźń Александра 👩‍👩‍👧‍👦 and more"
	for _, language := range words.Languages() {
		config, say := screen, must(words.For(language))
		config.Words = say
		pages := []string{"help", "rule", "moves", "", "nonsense", "save"}
		for rule := range 17 {
			pages = append(pages, fmt.Sprint("rule ", rule+1))
		}
		pages = append(pages, "", "danger")
		var out string
		for _, pitch := range football.PitchNames() {
			m := startFootball("tournament,turns=40,goals=3,minutes=90,pitch="+pitch, longName, "bot:1")
			out += typing(t, m, config, slices.Concat([]string{"b2"}, pages, []string{"", "b2 j9", "d7"})...)
		}
		out += typing(t, startFootball("contest,round-clock=1,minutes=90", longName, "Jan"), config, "", "", ":e9", "", "", ":e7")
		// Each of four planes may stay or jump.
		crowded := at("aeroplane", "3,7,19,23/b,b,0,9/b,3,3,56/0,1,2,40/blue", `[Blue "`+longName+`"]`+"\n(3)")
		out += typing(t, crowded, config, slices.Concat(pages, []string{"hint"}, slices.Repeat([]string{"1"}, 30), []string{"moves"})...)

		for frame := range strings.SplitSeq(out, ansi.CursorHomePosition) {
			lines := strings.Split(ansi.Strip(frame), "\n")
			wide := slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > 80 })
			if wide || len(lines) > 24 && strings.HasSuffix(frame, "> ") {
				t.Fatalf("in %s, %d rows:\n%s", language, len(lines), strings.Join(lines, "\n"))
			}
		}
	}
}

// counting counts the calls for a state's choices.
type counting[M any] struct {
	stateOf[M]
	calls *int
}

func (c counting[M]) Choices(roll int, begun string) (game.Choices, error) {
	*c.calls++
	return c.stateOf.Choices(roll, begun)
}

func TestAGameWithoutABoardIsRefused(t *testing.T) {
	_, err := newBoard(&match.Local{Match: &match.Match{Setup: match.Setup{Game: "draughts"}}, Current: struct{ game.State }{}}, english)
	if err == nil || !strings.Contains(err.Error(), "draughts has no board for the terminal") {
		t.Errorf("got %v", err)
	}
}

func TestRedrawsAskForTheChoicesOnce(t *testing.T) {
	var calls int
	lineUp, flight := at("football", "f2,c5,e6,f8,g6/-/f8/away", ""), at("aeroplane", airborne, "(3)")
	lineUp.Current = counting[football.Match]{lineUp.Current.(stateOf[football.Match]), &calls}
	flight.Current = counting[aeroplane.Match]{flight.Current.(stateOf[aeroplane.Match]), &calls}
	for _, m := range []*Match{lineUp, flight} {
		calls = 0
		if typing(t, m, screen, "help", "", "nonsense", "f2 c5"); calls != 1 {
			t.Errorf("%s asks %d times", m.Setup.Game, calls)
		}
	}
}

func TestPiecesDifferWithoutColour(t *testing.T) {
	out := typing(t, at("football", looseBall, ""), Config{}, "")
	says(t, out, "14 ░░░ ∙  ∙ :∙::∙:[N]:∙::∙: ∙  ∙ ░░░ 14")
	says(t, out, " 8 ░░░ ◉ -∙--∙--∙- O -∙--∙--∙--∙-░░░ 8")
	out = typing(t, at("aeroplane", "b,2,2,27/b,b,b,1/b,b,b,1/b,b,b,b/blue", `[Options "teams=on"]`+"\n"+`[Dice "real"]`), Config{}, "")
	says(t, out, "             B2       ▴        ")
	says(t, out, " r  b  BG ◂ ")

	for _, language := range words.Languages() {
		seen := map[string]bool{}
		for seat := range seatPaints {
			sign := letter(must(words.For(language)), seat)
			if len([]rune(sign)) != 1 || ansi.StringWidth(sign) != 1 || seen[sign+fmt.Sprint(slices.Contains(airSeats, seat))] {
				t.Errorf("in %s the letter of %s is %q: it must be one narrow letter, and its game's only such", language, seat, sign)
			}
			seen[sign+fmt.Sprint(slices.Contains(airSeats, seat))] = true
		}
	}
}

func TestEveryStepAdjoinsTheLastAndSeatsShareTheRing(t *testing.T) {
	for s, seat := range airSeats {
		for step := aeroplane.Step(1); step <= aeroplane.Finish; step++ {
			from, to := placeOf(seat, step-1), placeOf(seat, step)
			if max(from.x-to.x, to.x-from.x, from.y-to.y, to.y-from.y) != 1 {
				t.Errorf("%s goes from %v to %v at step %d", seat, from, to, step)
			}
			if step > 13 && step <= spec.LastRingStep && to != placeOf(airSeats[(s+1)%4], step-13) {
				t.Errorf("step %d of %s is not step %d of the next seat", step, seat, step-13)
			}
		}
	}
}

func TestATallScreenShowsTheLines(t *testing.T) {
	out := typing(t, startFootball("pitch=lattice"), Config{Size: func() (int, int) { return 100, 40 }}, "quit")
	says(t, out, `        | \ | / | \ | / | \ | / | \ | / |`)
}

func TestNamesAndInputStayText(t *testing.T) {
	const hostile = "\x1b]0;title\x07\x1b[2J\u202e\u009b{name}%s"
	out := typing(t, startFootball("", hostile, "Jan"), Config{Echo: true}, hostile, "")
	says(t, out, "1. ]0;title[2J{name}%s: =")
	for _, control := range []string{"\x1b]", "\x1b[2J", "\x07", "\u202e", "\u009b"} {
		if strings.Contains(out, control) {
			t.Errorf("%q reaches the terminal", control)
		}
	}
}
