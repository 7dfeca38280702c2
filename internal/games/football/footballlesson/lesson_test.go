package footballlesson

import (
	"encoding/json"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/football/tactics"
	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/web"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A drill is one of the page's lessons.
type drill struct {
	Pitch, Position, Aim, Begun, Solution, Drawn string
	Runs, Kicks, Threats, Closed                 []string

	t     *testing.T
	start football.Position
}

func load(t *testing.T, id string) drill {
	t.Helper()
	var drills map[string]drill
	check.NoError(t, json.Unmarshal(must(fs.ReadFile(web.Files, "src/games/football/learn/tactics.json")), &drills))
	check.Equal(t, "the lessons, each of which has a test here", len(drills), 5)
	d := drills[id]
	d.t, d.start = t, must(football.ParsePosition(must(football.ParseOptions("pitch="+d.Pitch, nil)).Pitch, d.Position))
	if outcome := must(Examine(t.Context(), d.start, d.Aim, move(d.Solution))); !outcome.Right {
		t.Errorf("the solution is judged %+v", outcome)
	}
	if d.Drawn != "" {
		check.Equal(t, "the picture", d.Drawn, d.after(move(d.Solution)).String())
	}
	run, _, _ := strings.Cut(d.Solution, ":")
	for _, route := range d.Runs {
		d.checkRun(strings.Fields(route), run)
	}
	for _, route := range d.Closed {
		_, played, err := d.after(move(d.Solution)).Play(move(":" + strings.Join(strings.Fields(route)[1:], ":")))
		if err != nil || played.Goal {
			t.Errorf("the stopped shot %s gives %+v, %v", route, played, err)
		}
	}
	return d
}

// checkRun holds a picture's run to the solution's, and to the lines.
func (d drill) checkRun(route []string, solution string) {
	d.t.Helper()
	check.Equal(d.t, "the run in the picture", route[0]+"-"+route[len(route)-1], solution)
	for i, field := range route[1:] {
		if around := d.start.Pitch().Neighbours(must(football.ParseField(route[i]))); !slices.Contains(game.Texts(around), field) {
			d.t.Errorf("no line leads from %s to %s", route[i], field)
		}
	}
}

func move(text string) football.Move { return must(football.ParseMove(text)) }

func (d drill) after(m football.Move) football.Position {
	next, _, err := d.start.Play(m)
	return must(next, err)
}

func (d drill) solve(p football.Position, turns int) []football.Move {
	return must(bot.Solve(d.t.Context(), p, turns))
}

// acceptsOnly examines moves. A wrong one must have a reason, and a reply must be legal.
func (d drill) acceptsOnly(moves []football.Move, right func(football.Move) bool) {
	d.t.Helper()
	for _, m := range moves {
		outcome := must(Examine(d.t.Context(), d.start, d.Aim, m))
		if outcome.Right != right(m) || outcome.Right != (outcome.Reason.Code == "") {
			d.t.Fatalf("%s is judged %+v", m, outcome)
		}
		if outcome.Reply == "" {
			continue
		}
		next, played, err := d.after(m).Play(move(outcome.Reply))
		if err != nil || played.Goal != (outcome.Reason.Code == laneOpen) || !played.Goal && (len(d.solve(next, 1)) > 0) != outcome.Right {
			d.t.Fatalf("after %s, %+v gives %+v, %v", m, outcome, played, err)
		}
	}
}

// lanes returns the ball's routes to the goal for a side, as a drill writes them.
func lanes(p football.Position, side football.Side) (routes []string) {
	for _, shot := range tactics.Shots(tactics.WithTurn(p, side)) {
		routes = append(routes, strings.Join(game.Texts(shot.Ball), " "))
	}
	slices.Sort(routes)
	return slices.Compact(routes)
}

func TestKeepingTheBallTakesARunAndAPass(t *testing.T) {
	d := load(t, "keep-ball")
	check.Equal(t, "the goals in one", len(d.solve(d.start, 1)), 0)
	d.acceptsOnly(d.start.AppendMoves(nil), func(m football.Move) bool {
		next := d.after(m)
		kept := !next.NeedsLineUp() && !slices.ContainsFunc(next.AppendMoves(nil), func(reply football.Move) bool {
			_, kicks := reply.Kick()
			return kicks
		})
		if _, _, runs := m.Run(); kept && !runs {
			t.Errorf("%s keeps the ball without a run", m)
		}
		return kept
	})
}

func TestTheBankShotIsTheOnlyLane(t *testing.T) {
	d := load(t, "bank-shot")
	check.Equal(t, "the lanes", lanes(d.start, football.Home), d.Kicks)
	check.Equal(t, "the bounces", tactics.Bounces(d.start, move(d.Solution)), 2)
	goals := d.solve(d.start, 1)
	d.acceptsOnly(d.start.AppendMoves(nil), func(m football.Move) bool { return slices.Contains(goals, m) })
}

func TestEveryForcedGoalIsADoubleThreat(t *testing.T) {
	d := load(t, "double-threat")
	check.Equal(t, "the goals in one", len(d.solve(d.start, 1)), 0)
	winners := d.solve(d.start, 2)
	for _, m := range winners {
		if threats := lanes(d.after(m), football.Home); len(threats) < 2 {
			t.Errorf("%s threatens only %q", m, threats)
		}
	}
	d.acceptsOnly(d.start.AppendMoves(nil), func(m football.Move) bool { return slices.Contains(winners, m) })

	threatening := d.after(move(d.Solution))
	check.Equal(t, "the threats", lanes(threatening, football.Home), d.Kicks)
	blocked, _, err := threatening.Play(move(must(Examine(t.Context(), d.start, d.Aim, move(d.Solution))).Reply))
	d.Aim, d.start = "score", must(blocked, err)
	check.Equal(t, "the lanes after the reply", len(lanes(d.start, football.Home)), 1)
	goals := d.solve(d.start, 1)
	d.acceptsOnly(d.start.AppendMoves(nil), func(m football.Move) bool { return slices.Contains(goals, m) })
}

func TestOnlyTheCrossingCoversBothLanes(t *testing.T) {
	d := load(t, "cover-lanes")
	check.Equal(t, "the threats", lanes(d.start, football.Away), slices.Sorted(slices.Values(d.Threats)))
	d.acceptsOnly(d.start.AppendMoves(nil), func(m football.Move) bool {
		stopped := len(d.solve(d.after(m), 1)) == 0
		if _, to, _ := m.Run(); stopped && (to.String() != "d3" || len(d.solve(d.after(m), 2)) > 0) {
			t.Errorf("%s stops both shots, but is off the crossing or loses in two", m)
		}
		return stopped
	})
}

func TestASafeLineUpLeavesNoShot(t *testing.T) {
	d := load(t, "safe-line-up")
	check.Equal(t, "the lanes round the wall", lanes(d.after(move(d.Begun)), football.Away), []string{"e6 a6 f1", "e6 i6 d1"})
	check.Equal(t, "the solution", d.Solution, strings.Replace(d.Begun, "e1", "e2", 1))
	// There are millions of line-ups. These keep two pawns of the wall.
	var lineUps []football.Move
	fields := strings.Fields("b2 c2 g2 h2 b3 c3 d3 e3 f3 g3 h3 b4 c4 e4 g4 h4 b5 c5 g5 h5")
	for _, keeper := range strings.Fields("d1 e1 f1 d2 e2 f2") {
		for i, one := range fields {
			for _, other := range fields[:i] {
				lineUps = append(lineUps, move("="+keeper+",d4,f4,"+one+","+other))
			}
		}
	}
	d.acceptsOnly(lineUps, func(m football.Move) bool { return len(d.solve(d.after(m), 1)) == 0 })
}

func TestQuestionsThatNoLessonAsksAreRefused(t *testing.T) {
	d := load(t, "bank-shot")
	empty := must(football.ParsePosition(d.start.Pitch(), "-/-/e6/home"))
	_, aim := Examine(t.Context(), d.start, "dribble", move(d.Solution))
	_, illegal := Examine(t.Context(), d.start, d.Aim, move("g8-g9"))
	_, alone := Examine(t.Context(), empty, "force-goal", move("=e2,c4,e4,e6,g4"))
	if aim == nil || illegal == nil || alone == nil {
		t.Errorf("got %v, %v and %v", aim, illegal, alone)
	}
}

func TestEveryCodeHasItsMessage(t *testing.T) {
	messages := string(must(fs.ReadFile(web.Files, "locales/en/football-coach.json")))
	codes := regexp.MustCompile(`lesson-[a-z-]+`)
	check.Equal(t, "the messages", codes.FindAllString(messages, -1), codes.FindAllString(string(must(os.ReadFile("lesson.go"))), -1))
}
