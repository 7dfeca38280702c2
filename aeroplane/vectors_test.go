package aeroplane_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// vectors reads a table of answers from a separate implementation of the rules.
func vectors(t *testing.T, name, header string, rows int) [][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	check(t, err)
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	if lines[0] != header || len(lines)-1 != rows {
		t.Fatalf("%s has %d rows under %q, want %d under %q", name, len(lines)-1, lines[0], rows, header)
	}
	var table [][]string
	for _, line := range lines[1:] {
		table = append(table, strings.Split(line, "\t"))
	}
	return table
}

func TestMoveVectors(t *testing.T) {
	for _, row := range vectors(t, "aeroplane-moves.tsv", "options\tposition\troll\tmoves", 1200) {
		p := position(t, row[0], row[1])
		equal(t, "position as text", p.String(), row[1])
		roll, err := strconv.Atoi(row[2])
		check(t, err)

		var got []string
		for _, m := range p.AppendMoves(nil, roll) {
			next, err := p.Play(m)
			check(t, err)
			equal(t, "position read back", position(t, row[0], next.String()), next)
			got = append(got, m.String()+"="+next.String())
		}
		want := strings.Fields(row[3])
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Errorf("%s %s, roll %d:\n got %v\nwant %v", row[0], row[1], roll, got, want)
		}
	}
}

func TestPerftVectors(t *testing.T) {
	for _, row := range vectors(t, "aeroplane-perft.tsv", "options\tposition\tperft1\tperft3\tperft5", 30) {
		p := position(t, row[0], row[1])
		for i, depth := range []int{1, 3, 5} {
			if got := strconv.FormatUint(p.Perft(depth), 10); got != row[2+i] {
				t.Errorf("%s %s: Perft(%d) = %s, want %s", row[0], row[1], depth, got, row[2+i])
			}
		}
	}
}
