package server

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/game/coach"
	"github.com/playfield/playfield/internal/play/review"
	"github.com/playfield/playfield/internal/play/study"

	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// Home could score with :e11, and runs away from the ball instead.
const missedGoal = `[Game "football"]
	[Options "pitch=junior"]
	[Position "e2,b3,c3,e9,g3/d10,b8,c8,g8,h8/e9/home"]
	b3-b4:d9`

func TestAReviewStreamsALineForEachMove(t *testing.T) {
	f := serve(t)
	type sentLine struct {
		study.ReviewLine
		Judged struct {
			review.Judged
			Better struct{ Move string } `json:"better"`
		} `json:"judged"`
	}
	var lines []sentLine
	for text := range strings.Lines(f.anyone.Send(f, "POST "+reviewPath, missedGoal).Body) {
		var line sentLine
		f.must(json.Unmarshal([]byte(text), &line))
		lines = append(lines, line)
	}
	if len(lines) != 3 {
		t.Fatalf("the lines are %+v", lines)
	}
	f.want("the types", []string{lines[0].Type, lines[1].Type, lines[2].Type}, []string{"start", "move", "done"})
	f.want("the grade", lines[1].Judged.Grade, coach.Blunder)
	f.want("the better move scores", strings.HasSuffix(lines[1].Judged.Better.Move, "11"), true)
	f.want("home's blunders", lines[2].Totals["home"].Blunders, 1)
	f.want("home's skill", lines[2].Totals["home"].Skill, -lines[1].Judged.Loss)
}

func TestReviewsAreLimited(t *testing.T) {
	f := serve(t, func(c *Config) { c.Limits.Reviews = 1 })
	f.wantProblem(f.anyone.Send(f, "POST "+reviewPath, "no record"), http.StatusUnprocessableEntity, "bad-study")
	f.wantProblem(f.anyone.Send(f, "POST "+reviewPath, missedGoal), http.StatusTooManyRequests, "too-fast")
}

func TestEachGamesEasiestPuzzleIsSolvedByItsRevealedMove(t *testing.T) {
	f := serve(t)
	for _, g := range games.All() {
		path := "/site/puzzles/" + g.Info().Name
		list := servertest.Call[study.PuzzleList](f, f.anyone, "GET "+path+"?day=2030-01-01", nil)
		next := servertest.Call[study.PuzzleList](f, f.anyone, "GET "+path+"?day=2030-01-02", nil)
		f.want("two days share a puzzle", list.Daily == next.Daily, false)

		path = "POST " + path + "/" + list.Puzzles[0].ID
		move := servertest.Call[map[string]string](f, f.anyone, path+"/reveal", `{"line":[]}`)["move"]
		outcome := servertest.Call[puzzle.Outcome](f, f.anyone, path+"/try", map[string][]string{"line": {move}})
		f.want(move+" is right", outcome.Right, true)
		f.wantProblem(f.anyone.Send(f, path+"/try", `{"line":[]}`), http.StatusUnprocessableEntity, "bad-study")
		f.wantProblem(f.anyone.Send(f, path+"x/try", `{"line":["pass"]}`), http.StatusUnprocessableEntity, "bad-study")
	}
}
