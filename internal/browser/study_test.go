package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/puzzle"
)

func forEachGame(t *testing.T, test func(t *testing.T, g game.Game, name string)) {
	for _, g := range game.All() {
		t.Run(g.Info().Name, func(t *testing.T) { test(t, g, g.Info().Name) })
	}
}

// askSite posts a body to one of the page's own routes, or without one gets it.
func askSite[T any](s *testSite, path string, body any) (reply T) {
	s.t.Helper()
	request := httptest.NewRequest(http.MethodGet, "http://localhost/site/"+path, nil)
	if body != nil {
		encoded, err := json.Marshal(body)
		must(s.t, err)
		request = httptest.NewRequest(http.MethodPost, request.URL.String(), bytes.NewReader(encoded))
		request.Header.Set("Content-Type", "application/json")
	}
	response := httptest.NewRecorder()
	if s.ServeHTTP(response, request); response.Code != http.StatusOK {
		s.t.Fatalf("%s: %s", path, response.Body)
	}
	must(s.t, json.Unmarshal(response.Body.Bytes(), &reply))
	return reply
}

var bounces = regexp.MustCompile(":.*:")

// tapOnDesk taps out a move on a study page.
func (d *device) tapOnDesk(move string) {
	d.t.Helper()
	d.see(".desk[data-offer]")
	switch {
	case d.count(".desk[data-game=aeroplane]") > 0:
		d.tapAeroplaneMove(move)
	case strings.HasPrefix(move, "="):
		d.press("ready")
	default:
		// A kick is tapped where it ends, whatever boards it comes off.
		if d.tapFootballMove(bounces.ReplaceAllString(move, ":")); d.count(button("pass-ball")) > 0 {
			d.press("pass-ball")
		}
	}
}

func (d *device) advice() string {
	d.t.Helper()
	return await[string](d, `document.querySelector(".board [data-advice]")?.dataset.advice`)
}

func (d *device) checkDeskFits() {
	d.t.Helper()
	if parts := eval[[]string](d, `probe.overflowing(".board, .desk-head, .desk-panel > *")`); len(parts) > 0 {
		d.t.Errorf("on the %s, these do not fit: %q", d.screen.name, parts)
	}
}

func TestTheLessonsCanBeFollowedWithoutReadingAndCoverThePrintedRules(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game.Game, name string) {
		d := newSite(t, 1).open(phone, "/")
		d.tap(fmt.Sprintf("[data-game=%s] %s", name, button("learn")))
		d.press("rules")
		d.see("[data-rule]")
		printed := eval[[]string](d, `[...document.querySelectorAll("[data-rule]:has(.printed)")].map((rule) => rule.dataset.rule)`)
		eval[bool](d, "!history.back()")
		d.see("[data-lesson]")
		taught := eval[[]string](d, `[...document.querySelectorAll("[data-lesson]")].flatMap((tile) => tile.dataset.rules.split(" "))`)
		if untaught := slices.DeleteFunc(slices.Clone(printed), func(rule string) bool { return slices.Contains(taught, rule) }); len(untaught) > 0 || len(printed) == 0 {
			t.Errorf("of the printed rules %v, no lesson teaches %v", printed, untaught)
		}

		lessons := d.count("[data-lesson]")
		d.press("start")
		for number := 1; number <= lessons; number++ {
			d.read(".desk[data-offer] .desk-title", fmt.Sprintf("Lesson %d of", number))
			if g.Info().Dice {
				d.press("roll")
			}
			d.tapOnDesk(d.advice())
			d.see(".note[data-tone=right]")
			if number < lessons {
				d.press("next")
			}
		}
		d.checkDeskFits()
		d.press("first-match")
		d.see(".match")
		d.visit("/learn/" + name)
		d.read(".tally", fmt.Sprintf("%d of %[1]d", lessons))
	})
}

func TestAWrongMoveInALessonIsTakenBack(t *testing.T) {
	d := newSite(t, 1).open(phone, "/learn/aeroplane/jump")
	d.see(".desk[data-offer]")
	d.press("roll")
	d.tapOnDesk("3:3-6")
	d.see(".desk[data-offer][data-position='b,b,b,3/-/-/b,b,b,b/blue'] .note[data-tone=wrong]")
	if done := eval[string](d, `localStorage["playfield.lessons.aeroplane"] ?? ""`); done != "" {
		t.Errorf("the progress is %s", done)
	}
	d.tapOnDesk("3:3-6-10")
	d.see(".note[data-tone=right]")
}

type line struct {
	Line []string `json:"line"`
}

// wrongAnswer finds a move that neither solves a puzzle nor needs a question answered, as an own goal does.
func (s *testSite) wrongAnswer(g game.Game, p puzzle.Puzzle) string {
	s.t.Helper()
	_, state, err := game.StartAt(g, game.Setup{Options: p.Options, Lot: func(int) int { return 0 }}, game.Origin{Position: p.Position})
	must(s.t, err)
	moves, err := state.Moves(p.Roll)
	must(s.t, err)
	for _, move := range moves {
		_, played, err := state.Play(move)
		must(s.t, err)
		if played.Goal == "" && !askSite[puzzle.Outcome](s, "puzzles/"+g.Info().Name+"/"+p.ID+"/try", line{[]string{move}}).Right {
			return move
		}
	}
	s.t.Fatalf("puzzle %s has no wrong answer", p.ID)
	return ""
}

// solve taps out the moves that the server knows to be right, or with help those that the page shows.
func (d *device) solve(name string, p puzzle.Puzzle, helped bool) {
	d.t.Helper()
	route := "puzzles/" + name + "/" + p.ID
	for so := (line{[]string{}}); ; {
		move := askSite[struct{ Move string }](d.site, route+"/reveal", so).Move
		if helped {
			d.press("reveal")
			move = d.advice()
		}
		before := eval[string](d, `document.querySelector(".desk").dataset.position`)
		d.tapOnDesk(move)
		so.Line = append(so.Line, move)
		outcome := askSite[puzzle.Outcome](d.site, route+"/try", so)
		if outcome.Solved {
			d.read(".note[data-tone=right]", "Solved")
			return
		}
		so.Line = append(so.Line, outcome.Reply)
		d.see(fmt.Sprintf(".desk[data-offer]:not([data-position=%q])", before))
	}
}

func TestAPuzzleIsRetriedSolvedAndRemembered(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game.Game, name string) {
		s := newSite(t, 1)
		puzzles := askSite[struct{ Puzzles []puzzle.Puzzle }](s, "puzzles/"+name, nil).Puzzles
		d := s.open(phone, "/puzzles/"+name)
		d.press("next")
		d.tapOnDesk(s.wrongAnswer(g, puzzles[0]))
		d.see(".note[data-tone=wrong]")
		d.checkDeskFits()
		d.press("retry")
		d.see(fmt.Sprintf(".desk[data-offer][data-position=%q]", puzzles[0].Position))
		d.solve(name, puzzles[0], false)

		// Where a game has puzzles of several moves, this one has replies.
		longer := puzzles[max(1, slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return strings.HasSuffix(p.Kind, "two") }))]
		d.visit("/puzzles/" + name + "/" + longer.ID)
		d.solve(name, longer, true)
		d.press("back")
		d.read(".course-head .tally", fmt.Sprintf("1 of %d", len(puzzles)))
		d.see(fmt.Sprintf("[href$=%q][data-done=helped]", longer.ID))
		d.press("daily")
		d.read(".desk h1", "Today’s puzzle")
	})
}
