package footballpuzzle

import (
	"encoding/json"
	"flag"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/game/puzzle"
	"github.com/playfield/playfield/web"
)

var proveAll = flag.Bool("all", false, "prove every puzzle, not just a sample")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sample has the first puzzle of each kind on each pitch. A goal in three is slow, so it has only junior's.
func sample() []Entry {
	if *proveAll {
		return entries()
	}
	seen := map[string]bool{GoalInThree + "classic": true, GoalInThree + "lattice": true, GoalInThree + "diamond": true}
	return slices.DeleteFunc(slices.Clone(entries()), func(e Entry) bool {
		key := e.Kind + e.Position.Pitch().Name()
		defer func() { seen[key] = true }()
		return seen[key]
	})
}

func TestTheSetIsLargeVariedAndInOrder(t *testing.T) {
	list := New().List()
	ids, counts := map[string]bool{}, map[any]int{}
	for _, p := range list {
		ids[p.ID] = true
		counts[p.Kind]++
		counts[p.Grade]++
		counts[p.Options]++
	}
	if len(list) < 200 || len(ids) != len(list) {
		t.Errorf("%d puzzles with %d ids", len(list), len(ids))
	}
	wanted := []any{GoalInOne, GoalInTwo, GoalInThree, OnlyDefence, 1, 2, 3, 4, 5, "pitch=classic", "pitch=lattice", "pitch=junior", "pitch=diamond"}
	if len(counts) != len(wanted) || slices.ContainsFunc(wanted, func(key any) bool { return counts[key] < 10 }) {
		t.Errorf("want at least 10 each of just %v, got %v", wanted, counts)
	}
	if !slices.IsSortedFunc(list, func(a, b puzzle.Puzzle) int { return a.Grade - b.Grade }) {
		t.Error("the grades are out of order")
	}
}

// rightMoves asks the solver alone.
func rightMoves(t *testing.T, e Entry, p football.Position, turns int) []football.Move {
	if e.Kind != OnlyDefence {
		return must(bot.Solve(t.Context(), p, turns))
	}
	return slices.DeleteFunc(p.AppendMoves(nil), func(move football.Move) bool {
		next, outcome, _ := p.Play(move)
		return outcome.OwnGoal || !outcome.Goal && len(must(bot.Solve(t.Context(), next, DefenceTurns))) > 0
	})
}

func TestPuzzlesAreProved(t *testing.T) {
	for _, e := range sample() {
		right := rightMoves(t, e, e.Position, e.turns())
		if len(right) == 0 || e.Kind == OnlyDefence && len(right) > 1 || e.Answers != nil && !slices.Equal(e.Answers, right) {
			t.Errorf("%s: the right moves are %v", e, right)
		}
		if e.turns() > 1 && len(must(bot.Solve(t.Context(), e.Position, e.turns()-1))) > 0 {
			t.Errorf("%s has a quicker goal", e)
		}
	}
}

func TestRevealedMovesSolveAgainstTheLongestDefence(t *testing.T) {
	for _, e := range sample() {
		var line []string
		for turn := 1; turn <= e.turns(); turn++ {
			line = append(line, must(New().Reveal(t.Context(), e.Puzzle().ID, line)))
			outcome := must(New().Try(t.Context(), e.Puzzle().ID, line))
			if last := turn == e.turns(); !outcome.Right || outcome.Solved != last || (outcome.Reply == "") != last {
				t.Fatalf("%s: %v gives %+v", e, line, outcome)
			}
			line = append(line, outcome.Reply)
		}
	}
}

func TestEveryWinningAnswerIsRightAndOthersAreRefuted(t *testing.T) {
	for _, e := range sample() {
		right := e.Answers
		if right == nil {
			right = rightMoves(t, e, e.Position, e.turns())
		}
		moves := e.Position.AppendMoves(nil)
		tried := slices.Clone(right)
		if e.turns() > 1 {
			tried = []football.Move{right[len(right)-1]}
		}
		for i := range 5 {
			tried = append(tried, moves[i*len(moves)/5])
		}
		for _, move := range tried {
			outcome := must(New().Try(t.Context(), e.Puzzle().ID, []string{withBounces(e.Position, move)}))
			if outcome.Right != slices.Contains(right, move) || !outcome.Right && !refutes(t, e, move, outcome) {
				t.Errorf("%s: %s gives %+v", e, move, outcome)
			}
		}
	}
}

// withBounces writes a move as a record would.
func withBounces(p football.Position, move football.Move) string {
	text, _, _ := strings.Cut(move.String(), ":")
	if _, ball, _ := p.Routes(move); ball != nil {
		for _, field := range ball[1:] {
			text += ":" + field.String()
		}
	}
	return text
}

func refutes(t *testing.T, e Entry, move football.Move, outcome puzzle.Outcome) bool {
	next, played, _ := e.Position.Play(move)
	if outcome.Reply == "" {
		return played.OwnGoal && outcome.Reason.Code == ownGoal || e.Kind == GoalInOne && outcome.Reason.Code == noGoal
	}
	reply := must(football.ParseMove(outcome.Reply))
	if turns := map[string]int{concedes: 1, concedesSoon: 2}[outcome.Reason.Code]; turns > 0 {
		return slices.Contains(must(bot.Solve(t.Context(), next, turns)), reply)
	}
	last, _, err := next.Play(reply)
	return err == nil && len(must(bot.Solve(t.Context(), last, e.turns()-1))) == 0
}

func TestImpossibleLinesAreRefused(t *testing.T) {
	e := entries()[slices.IndexFunc(entries(), func(e Entry) bool { return e.Kind == GoalInTwo })]
	first := must(New().Reveal(t.Context(), e.Puzzle().ID, nil))
	reply := must(New().Try(t.Context(), e.Puzzle().ID, []string{first})).Reply
	goal := must(New().Reveal(t.Context(), e.Puzzle().ID, []string{first, reply}))
	right := must(bot.Solve(t.Context(), e.Position, 2))
	wrong := slices.DeleteFunc(e.Position.AppendMoves(nil), func(m football.Move) bool { return slices.Contains(right, m) })[0]
	for cause, line := range map[string][]string{
		"must end with": {first, reply},
		"nonsense":      {"nonsense"},
		"rule":          {"a1-a2"},
		"wrong move":    {wrong.String(), reply, goal},
		"has ended":     {first, reply, goal, reply, goal},
	} {
		if _, err := New().Try(t.Context(), e.Puzzle().ID, line); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v gives %v, want %q", line, err, cause)
		}
	}
	if _, err := New().Reveal(t.Context(), "none", nil); err == nil {
		t.Error("an unknown puzzle has an answer")
	}
}

func TestEveryKindAndCodeHasItsMessage(t *testing.T) {
	var messages map[string]string
	if err := json.Unmarshal(must(fs.ReadFile(web.Files, "locales/en/football-coach.json")), &messages); err != nil {
		t.Fatal(err)
	}
	for prefix, names := range map[string][]string{
		"football.puzzle.": {GoalInOne, GoalInTwo, GoalInThree, OnlyDefence},
		"football.coach.":  {scored, onCourse, held, ownGoal, noGoal, parried, concedes, concedesSoon},
	} {
		for _, name := range names {
			if messages[prefix+name] == "" {
				t.Errorf("there is no message %s%s", prefix, name)
			}
		}
	}
}
