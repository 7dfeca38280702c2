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
	"github.com/playfield/playfield/internal/games"
)

func forEachGame(t *testing.T, test func(t *testing.T, g game.Game, name string)) {
	for _, g := range games.All() {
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
		// Outside puzzles a kick is tapped where it ends, whatever boards it comes off.
		if d.count(".desk.puzzle") == 0 {
			move = bounces.ReplaceAllString(move, ":")
		}
		if d.tapFootballMove(move); d.count(button("pass-ball")) > 0 {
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
		taught := eval[[]string](d, `[...document.querySelectorAll("[data-rules]")].flatMap((tile) => tile.dataset.rules.split(" "))`)
		if untaught := slices.DeleteFunc(slices.Clone(printed), func(rule string) bool { return slices.Contains(taught, rule) }); len(untaught) > 0 || len(printed) == 0 {
			t.Errorf("of the printed rules %v, no lesson teaches %v", printed, untaught)
		}

		lessons, all := d.count("[data-lesson][data-rules]"), d.count("[data-lesson]")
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
		d.follow("/")
		d.read(fmt.Sprintf("[data-game=%s] %s", name, button("learn")), fmt.Sprintf(" %d/%d", lessons, all))
	})
}

func TestAWrongMoveInALessonIsTakenBack(t *testing.T) {
	d := newSite(t, 1).open(phone, "/learn/aeroplane/jump")
	d.see(".desk[data-offer]")
	d.press("roll")
	d.tapOnDesk("3:3-6")
	d.see(".desk[data-offer][data-position='b,b,b,3/-/-/b,b,b,b/blue'] .note[data-tone=wrong]")
	d.read(".note", "it can go further")
	if done := eval[string](d, `probe.items("lessons.").join()`); done != "" {
		t.Errorf("the progress is %s", done)
	}
	d.tapOnDesk("3:3-6-10")
	d.see(".note[data-tone=right]")
}
