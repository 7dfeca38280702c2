package engine

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// sample returns every nth row of a vector file, each by its column names. The
// packages that own the files try them all.
func sample(t *testing.T, path string, n int) (rows []map[string]string) {
	lines := strings.Split(strings.TrimSpace(read(t, "../../../"+path)), "\n")
	header := strings.Split(lines[0], "\t")
	for i := 1; i < len(lines); i += n {
		row := map[string]string{}
		for column, value := range strings.Split(lines[i], "\t") {
			row[header[column]] = value
		}
		rows = append(rows, row)
	}
	if len(rows) < 10 {
		t.Fatalf("%s gives only %d rows", path, len(rows))
	}
	return rows
}

func engineAt(t *testing.T, match, position string) *Engine {
	e := newEngine()
	expect(t, e, "new "+match, "ok *")
	expect(t, e, "position "+position, "ok "+position)
	return e
}

// items returns a reply without its first word.
func items(t *testing.T, e *Engine, line string) []string { return strings.Fields(ask(t, e, line))[1:] }

func sameList(t *testing.T, position string, got []string, want string) {
	t.Helper()
	slices.Sort(got)
	if diff := cmp.Diff(strings.Fields(strings.TrimPrefix(want, "-")), got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", position, diff)
	}
}

func TestFootballMoveVectors(t *testing.T) {
	for _, row := range sample(t, "football/testdata/football-moves.tsv", 11) {
		e := engineAt(t, "football pitch="+row["pitch"], row["position"])
		moves := items(t, e, "moves")
		var runs, kicks []string
		for _, move := range moves {
			if !strings.Contains(move, ":") {
				runs = append(runs, move)
			} else if move[0] == ':' {
				kicks = append(kicks, move)
			}
		}
		for column, got := range map[string]int{"moves": len(moves), "runs_only": len(runs), "goals": len(items(t, e, "solve 1"))} {
			if want, err := strconv.Atoi(row[column]); err != nil || got != want {
				t.Errorf("%s: %s is %d, want %s", row["position"], column, got, row[column])
			}
		}
		sameList(t, row["position"], kicks, row["kicks_only"])
		expect(t, e, "perft 2", "perft "+row["perft2"])
	}
}

func TestGoalInTwoVectors(t *testing.T) {
	for _, row := range sample(t, "football/bot/testdata/football-goal-in-two.tsv", 3) {
		e := engineAt(t, "football", row["position"])
		expect(t, e, "solve 1", "solved")
		sameList(t, row["position"], items(t, e, "solve 2"), row["winning_moves"])
	}
}

func TestAeroplaneMoveVectors(t *testing.T) {
	for _, row := range sample(t, "aeroplane/testdata/aeroplane-moves.tsv", 7) {
		e := engineAt(t, "aeroplane "+row["options"], row["position"])
		var results []string
		for _, move := range items(t, e, "moves "+row["roll"]) {
			ask(t, e, "position "+row["position"])
			results = append(results, move+"="+items(t, e, "play "+move)[0])
		}
		sameList(t, row["position"], results, row["moves"])
	}
}

func TestAeroplanePerftVectors(t *testing.T) {
	for _, row := range sample(t, "aeroplane/testdata/aeroplane-perft.tsv", 3) {
		e := engineAt(t, "aeroplane "+row["options"], row["position"])
		for _, depth := range []string{"1", "3", "5"} {
			expect(t, e, "perft "+depth, "perft "+row["perft"+depth])
		}
	}
}
