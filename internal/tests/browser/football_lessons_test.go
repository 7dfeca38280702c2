package browser

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
)

// lessonScript hands the test football's lessons and rules, which the page keeps to itself.
const lessonScript = `
	import { rulesLessons } from "./learn/lessons";
	import { SERIES } from "./learn/series";
	import { rules } from "./rules/sections";
	globalThis.lessons = rulesLessons().map((lesson, i) => ({ ...lesson, drawn: SERIES[i].drawing.kicks }));
	globalThis.printed = rules().flatMap((section) => section.rules).filter((rule) => rule.printed).map((rule) => rule.number);`

type footballLesson struct {
	ID, Options, Position, Solution string
	Rules                           []int
	// Drawn has the kicks in its picture.
	Drawn  []string
	Danger *struct{ Shots []struct{ Ball []string } }
}

func TestFootballLessonsPlayAndCoverThePrintedRules(t *testing.T) {
	d := newSite(t, 1).open(phone, "/")
	built := esbuild.Build(esbuild.BuildOptions{
		Stdin:  &esbuild.StdinOptions{Contents: lessonScript, ResolveDir: "../../../web/src/games/football"},
		Bundle: true,
	})
	if len(built.Errors) > 0 {
		t.Fatal(built.Errors[0].Text)
	}
	d.see("a[href]") // The messages are there once the page has been drawn.
	eval[bool](d, "%s; true", built.OutputFiles[0].Contents)

	untaught := eval[[]int](d, "printed")
	if len(untaught) != 16 {
		t.Errorf("the printed rules are %v, want all but 14", untaught)
	}
	for i, lesson := range eval[[]footballLesson](d, "JSON.parse(JSON.stringify(lessons))") {
		untaught = slices.DeleteFunc(untaught, func(rule int) bool { return slices.Contains(lesson.Rules, rule) })
		checkFootballLesson(d, i, lesson)
	}
	if len(untaught) > 0 {
		t.Errorf("no lesson teaches the rules %v", untaught)
	}
}

// TestTheLessonsOnTacticsCanBeFollowed plays what the page reveals. Package footballlesson proves the positions.
func TestTheLessonsOnTacticsCanBeFollowed(t *testing.T) {
	d := newSite(t, 1).open(phone, "/learn/football")
	d.press("tactics")
	follow := func(task string) {
		d.read(".desk[data-offer] .note", task)
		d.seeNo(".board [data-advice]")
		d.press("reveal")
		d.tapOnDesk(d.advice())
	}
	next := func() {
		d.see(button("again"))
		d.checkDeskFits()
		d.press("next")
	}
	d.tapOnDesk(":e11")
	d.read(".note[data-tone=wrong]", "Navy gets the ball there.")
	d.press("retry")
	follow("keep the ball")
	next()

	d.read(".desk[data-offer] .note", "off the boards")
	d.press("reveal")
	d.tapFootballMove(d.advice())
	next()

	follow("Threaten two")
	d.press("go-on")
	follow("Score!")
	next()

	follow("Stop both")
	next()

	d.read(".desk[data-offer] .desk-title", "Lesson 5 of 5")
	d.press("ready")
	d.read(".note[data-tone=wrong]", "A lane is still open")
	d.press("retry")
	d.see(button("ready"))
	for _, field := range []string{"e1", "e2"} {
		d.tap(spot(field))
	}
	d.press("ready")
	d.see(".note[data-tone=right] " + button("puzzles"))
	d.visit("/learn/football")
	d.read(".course-head ~ .course-head", "5 of 5")
}

func checkFootballLesson(d *device, index int, lesson footballLesson) {
	t := d.t
	g, err := games.Find("football")
	must(t, err)
	_, state, err := game.StartAt(g, game.Setup{Options: lesson.Options}, game.Origin{Position: lesson.Position})
	must(t, err)
	if lesson.Danger != nil {
		checkThreat(t, state, lesson)
	}

	for _, route := range lesson.Drawn {
		run, _, _ := strings.Cut(lesson.Solution, ":")
		_, _, err := state.Play(run + ":" + strings.Join(strings.Fields(route)[1:], ":"))
		must(t, err)
	}

	_, played, err := state.Play(lesson.Solution)
	must(t, err)
	event, err := json.Marshal(map[string]any{"seat": "home", "move": played.Move, "goal": played.Goal, "detail": played.Detail})
	must(t, err)
	if objection := eval[string](d, `lessons[%d].objection(%s) ?? ""`, index, event); objection != "" {
		t.Errorf("%s refuses its solution: %s", lesson.ID, objection)
	}
}

func TestALessonTakesEveryMoveThatDoesItsJobAndSaysWhyAnotherDoesNot(t *testing.T) {
	d := newSite(t, 1).open(phone, "/learn/football/block")
	d.tapOnDesk("g6-g7")
	d.read(".note[data-tone=wrong]", "A lane is still open")
	d.tapOnDesk("e2-d2")
	d.see(".note[data-tone=right]")
	d.follow("/learn/football/save")
	d.tapOnDesk("b4-d3")
	d.read(".note[data-tone=wrong]", "with the keeper")
}

// checkThreat plays the shot that a lesson draws.
func checkThreat(t *testing.T, state game.State, lesson footballLesson) {
	t.Helper()
	turned, err := state.From(strings.Replace(lesson.Position, "home", "away", 1))
	must(t, err)
	_, played, err := turned.Play(":" + strings.Join(lesson.Danger.Shots[0].Ball[1:], ":"))
	if err != nil || played.Goal != football.Away.String() {
		t.Errorf("the threat of %s gives %+v, %v", lesson.ID, played, err)
	}
}
