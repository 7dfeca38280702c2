package football_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/playfield/playfield/football"
)

// must unwraps a fixture, which is a mistake in the test if it does not parse.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pitch(name string) *football.Pitch { return must(football.ParseOptions("pitch="+name, nil)).Pitch }
func field(name string) football.Field  { return must(football.ParseField(name)) }
func move(text string) football.Move    { return must(football.ParseMove(text)) }

func junior(text string) football.Position {
	return must(football.ParsePosition(pitch("junior"), text))
}

func classic(text string) football.Position {
	return must(football.ParsePosition(pitch("classic"), text))
}

func newMatch(options string) football.Match {
	return must(football.NewMatch(must(football.ParseOptions("pitch=junior,"+options, nil))))
}

// A game is a Position or a Match.
type game[T any] interface {
	comparable
	Play(football.Move) (T, football.Outcome, error)
}

// play makes the moves, given with spaces between, and returns the last outcome.
func play[T game[T]](t *testing.T, g T, moves string) (T, football.Outcome) {
	t.Helper()
	var outcome football.Outcome
	for text := range strings.FieldsSeq(moves) {
		var err error
		if g, outcome, err = g.Play(move(text)); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return g, outcome
}

// refuses checks that a move is refused as "RULE REASON FIELD" and changes nothing.
func refuses[T game[T]](t *testing.T, g T, text, want string) {
	t.Helper()
	after, _, err := g.Play(move(text))
	if diff := cmp.Diff(refusal(want), ruleError(err), byValue); diff != "" || after != g {
		t.Errorf("%s: want a refusal and no change, got %v (-want +got):\n%s", text, err, diff)
	}
}

// refusal reads "RULE REASON FIELD", where the field may be missing.
func refusal(text string) *football.RuleError {
	words := strings.Fields(text)
	want := &football.RuleError{Rule: must(strconv.Atoi(words[0])), Reason: words[1]}
	if len(words) > 2 {
		want.At = field(words[2])
	}
	return want
}

// ruleError returns the RuleError in err, or nil.
func ruleError(err error) *football.RuleError {
	rule, _ := errors.AsType[*football.RuleError](err)
	return rule
}

// byValue lets cmp compare the types whose fields are private.
var byValue = cmp.Options{
	cmpopts.EquateComparable(football.Field{}, football.Move{}, football.Position{}, football.Options{}),
	cmpopts.EquateEmpty(),
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !cmp.Equal(want, got, byValue) {
		t.Errorf("(-want +got):\n%s", cmp.Diff(want, got, byValue))
	}
}

// values gathers a call's results, to compare them at once.
func values(all ...any) []any { return all }

// fields reads names with spaces between.
func fields(names string) (all []football.Field) {
	for name := range strings.FieldsSeq(names) {
		all = append(all, field(name))
	}
	return all
}

func failsWith(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

// A diagram draws the junior pitch under a row of column letters. H and A are
// the keepers, h and a the other pawns, # the boards, and a * marks a field.
type diagram string

// find returns the fields that bear the symbol, in the order of their names.
func (d diagram) find(symbol string) []string {
	var names []string
	header, rows, _ := strings.Cut(strings.TrimLeft(string(d), "\n"), "\n")
	for row := range strings.Lines(rows) {
		for x := range len(row) {
			if row[x] == symbol[0] {
				// A * stands on an empty field, or just after a pawn.
				names = append(names, strings.TrimSpace(header[x-1:x+1])+strings.Fields(row)[0])
			}
		}
	}
	slices.Sort(names)
	return names
}

// position is the one drawn, with home to move.
func (d diagram) position(ball string) football.Position {
	home, away := append(d.find("H"), d.find("h")...), append(d.find("A"), d.find("a")...)
	return junior(strings.Join(home, ",") + "/" + strings.Join(away, ",") + "/" + ball + "/home")
}

func (d diagram) marks(t *testing.T, marked []football.Field) {
	t.Helper()
	var got []string
	for _, f := range marked {
		got = append(got, f.String())
	}
	slices.Sort(got)
	if want := d.find("*"); !slices.Equal(got, want) {
		t.Errorf("\n   got %v\nmarked %v", got, want)
	}
}

func runsFrom(p football.Position, from string) []football.Field {
	var fields []football.Field
	for _, run := range p.Runs() {
		if run.From == field(from) {
			fields = append(fields, run.To)
		}
	}
	return fields
}

// kicksWith returns where a kick without a run can stop after at most so many bounces.
func kicksWith(p football.Position, bounces int) []football.Field {
	var fields []football.Field
	for _, kick := range must(p.Kicks(football.Move{})) {
		if len(kick.Route)-2 <= bounces {
			fields = append(fields, kick.To)
		}
	}
	return fields
}

// zigzag is a custom pitch on which a ball from c3 has only one way to go: off
// the boards at d4, e3 and f4, to g3. It has no other lines.
const zigzag = `
R o o o o

      B   B
     / \ / \
o W o   B   o



R o o o o
`

func onZigzag(text string) football.Position {
	return must(football.ParsePosition(must(football.ParsePitch(zigzag)), text))
}

// openPitch draws a square pitch with every line, boards all round, and goals of that width.
func openPitch(size, goal int) string {
	var text strings.Builder
	for row := range size {
		marks := make([]string, size)
		for column := range marks {
			end, side := row == 0 || row == size-1, column == 0 || column == size-1
			switch {
			case end && max(column-size/2, size/2-column) <= goal/2:
				marks[column] = "R"
			case end || side:
				marks[column] = "B"
			case row == size/2 && column == size/2:
				marks[column] = "W"
			default:
				marks[column] = "o"
			}
		}
		text.WriteString(strings.Join(marks, "-") + "\n")
		if row < size-1 {
			text.WriteString(strings.Repeat("|X", size-1) + "|\n")
		}
	}
	return text.String()
}
