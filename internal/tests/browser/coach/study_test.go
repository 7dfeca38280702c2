package coach

import (
	"fmt"
	"slices"
	"testing"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tests/browser"
)

func forEachGame(t *testing.T, test func(t *testing.T, g game.Game, name string)) {
	for _, g := range games.All() {
		t.Run(g.Info().Name, func(t *testing.T) { test(t, g, g.Info().Name) })
	}
}

func checkDeskFits(d *browser.Device) {
	d.T.Helper()
	if parts := browser.Eval[[]string](d, `probe.overflowing(".board, .desk-head, .desk-panel > *")`); len(parts) > 0 {
		d.T.Errorf("on the %s, these do not fit: %q", d.Screen.Name, parts)
	}
}

func TestTheLessonsCanBeFollowedWithoutReadingAndCoverThePrintedRules(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game.Game, name string) {
		d := browser.NewSite(t, 1).Open(browser.Phone, "/")
		d.Tap(fmt.Sprintf("[data-game=%s] %s", name, browser.Button("learn")))
		d.Press("rules")
		d.See("[data-rule]")
		printed := browser.Eval[[]string](d, `[...document.querySelectorAll("[data-rule]:has(.printed)")].map((rule) => rule.dataset.rule)`)
		browser.Eval[bool](d, "!history.back()")
		d.See("[data-lesson]")
		taught := browser.Eval[[]string](d, `[...document.querySelectorAll("[data-rules]")].flatMap((tile) => tile.dataset.rules.split(" "))`)
		if untaught := slices.DeleteFunc(slices.Clone(printed), func(rule string) bool { return slices.Contains(taught, rule) }); len(untaught) > 0 || len(printed) == 0 {
			t.Errorf("of the printed rules %v, no lesson teaches %v", printed, untaught)
		}

		lessons, all := d.Count("[data-lesson][data-rules]"), d.Count("[data-lesson]")
		d.Press("start")
		for number := 1; number <= lessons; number++ {
			d.Read(".desk[data-offer] .desk-title", fmt.Sprintf("Lesson %d of", number))
			if g.Info().Dice {
				d.Press("roll")
			}
			d.TapOnDesk(d.Advice())
			d.See(".note[data-tone=right]")
			if number < lessons {
				d.Press("next")
			}
		}
		checkDeskFits(d)
		d.Press("first-match")
		d.See(".match")
		d.Visit("/learn/" + name)
		d.Read(".tally", fmt.Sprintf("%d of %[1]d", lessons))
		d.Follow("/")
		d.Read(fmt.Sprintf("[data-game=%s] %s", name, browser.Button("learn")), fmt.Sprintf(" %d/%d", lessons, all))
	})
}

func TestAWrongMoveInALessonIsTakenBack(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/learn/aeroplane/jump")
	d.See(".desk[data-offer]")
	d.Press("roll")
	d.TapOnDesk("3:3-6")
	d.See(".desk[data-offer][data-position='b,b,b,3/-/-/b,b,b,b/blue'] .note[data-tone=wrong]")
	d.Read(".note", "it can go further")
	if done := browser.Eval[string](d, `probe.items("lessons.").join()`); done != "" {
		t.Errorf("the progress is %s", done)
	}
	d.TapOnDesk("3:3-6-10")
	d.See(".note[data-tone=right]")
}
