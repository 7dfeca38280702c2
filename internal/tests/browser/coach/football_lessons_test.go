package coach

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tests/browser"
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
	d := browser.NewSite(t, 1).Open(browser.Phone, "/learn/football")
	built := esbuild.Build(esbuild.BuildOptions{
		Stdin:  &esbuild.StdinOptions{Contents: lessonScript, ResolveDir: "../../../../web/src/games/football"},
		Bundle: true,
	})
	if len(built.Errors) > 0 {
		t.Fatal(built.Errors[0].Text)
	}
	d.See("[data-lesson]") // The messages are there once the page has been drawn.
	browser.Eval[bool](d, "%s; true", built.OutputFiles[0].Contents)

	untaught := browser.Eval[[]int](d, "printed")
	if len(untaught) != 16 {
		t.Errorf("the printed rules are %v, want all but 14", untaught)
	}
	for i, lesson := range browser.Eval[[]footballLesson](d, "JSON.parse(JSON.stringify(lessons))") {
		untaught = slices.DeleteFunc(untaught, func(rule int) bool { return slices.Contains(lesson.Rules, rule) })
		checkFootballLesson(d, i, lesson)
	}
	if len(untaught) > 0 {
		t.Errorf("no lesson teaches the rules %v", untaught)
	}
}

// TestTheLessonsOnTacticsCanBeFollowed plays what the page reveals. Package footballlesson proves the positions.
func TestTheLessonsOnTacticsCanBeFollowed(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/learn/football")
	d.Press("tactics")
	follow := func(task string) {
		d.Read(".desk[data-offer] .note", task)
		d.SeeNo(".board [data-advice]")
		d.Press("reveal")
		d.TapOnDesk(d.Advice())
	}
	next := func() {
		d.See(browser.Button("again"))
		checkDeskFits(d)
		d.Press("next")
	}
	d.TapOnDesk(":e11")
	d.Read(".note[data-tone=wrong]", "Navy gets the ball there.")
	d.Press("retry")
	follow("keep the ball")
	next()

	d.Read(".desk[data-offer] .note", "off the boards")
	d.Press("reveal")
	d.TapFootballMove(d.Advice())
	next()

	follow("Threaten two")
	d.Press("go-on")
	follow("Score!")
	next()

	follow("Stop both")
	next()

	d.Read(".desk[data-offer] .desk-title", "Lesson 5 of 5")
	d.Press("ready")
	d.Read(".note[data-tone=wrong]", "A lane is still open")
	d.Press("retry")
	d.See(browser.Button("ready"))
	for _, field := range []string{"e1", "e2"} {
		d.Tap(browser.Spot(field))
	}
	d.Press("ready")
	d.See(".note[data-tone=right] " + browser.Button("puzzles"))
	d.Visit("/learn/football")
	d.Read(".course-head ~ .course-head", "5 of 5")
}

func checkFootballLesson(d *browser.Device, index int, lesson footballLesson) {
	t := d.T
	g, err := games.Find("football")
	browser.Must(t, err)
	_, state, err := game.StartAt(g, game.Setup{Options: lesson.Options}, game.Origin{Position: lesson.Position})
	browser.Must(t, err)
	if lesson.Danger != nil {
		checkThreat(t, state, lesson)
	}

	for _, route := range lesson.Drawn {
		run, _, _ := strings.Cut(lesson.Solution, ":")
		_, _, err := state.Play(run + ":" + strings.Join(strings.Fields(route)[1:], ":"))
		browser.Must(t, err)
	}

	_, played, err := state.Play(lesson.Solution)
	browser.Must(t, err)
	event, err := json.Marshal(map[string]any{"seat": "home", "move": played.Move, "goal": played.Goal, "detail": played.Detail})
	browser.Must(t, err)
	if objection := browser.Eval[string](d, `lessons[%d].objection(%s) ?? ""`, index, event); objection != "" {
		t.Errorf("%s refuses its solution: %s", lesson.ID, objection)
	}
}

func TestALessonTakesEveryMoveThatDoesItsJobAndSaysWhyAnotherDoesNot(t *testing.T) {
	d := browser.NewSite(t, 1).Open(browser.Phone, "/learn/football/block")
	d.TapOnDesk("g6-g7")
	d.Read(".note[data-tone=wrong]", "A lane is still open")
	d.TapOnDesk("e2-d2")
	d.See(".note[data-tone=right]")
	d.Follow("/learn/football/save")
	d.TapOnDesk("b4-d3")
	d.Read(".note[data-tone=wrong]", "with the keeper")
}

// checkThreat plays the shot that a lesson draws.
func checkThreat(t *testing.T, state game.State, lesson footballLesson) {
	t.Helper()
	turned, err := state.From(strings.Replace(lesson.Position, "home", "away", 1))
	browser.Must(t, err)
	_, played, err := turned.Play(":" + strings.Join(lesson.Danger.Shots[0].Ball[1:], ":"))
	if err != nil || played.Goal != football.Away.String() {
		t.Errorf("the threat of %s gives %+v, %v", lesson.ID, played, err)
	}
}
