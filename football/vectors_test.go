package football_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
)

// The vectors come from a separate implementation of the rules.
func TestVectors(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/football-moves.tsv")))), "\n")
	prints(t, rows[0], "pitch\tposition\tmoves\truns_only\tgoals\town_goals\tperft2\tkicks_only")
	for i, row := range rows[1:] {
		if testing.Short() && i%10 != 0 {
			continue
		}
		t.Run(fmt.Sprint("row", i+2), func(t *testing.T) {
			t.Parallel()
			columns := strings.Split(row, "\t")
			prints(t, vector(t, must(football.ParsePosition(pitch(columns[0]), columns[1]))), row)
		})
	}
}

// vector works out a position's row.
func vector(t *testing.T, p football.Position) string {
	var runsOnly, goals, ownGoals int
	var kicksOnly []string
	moves := p.AppendMoves(nil)
	for _, m := range moves {
		_, outcome, err := p.Play(m)
		switch {
		case err != nil:
			t.Fatalf("%v: %v", m, err)
		case outcome.OwnGoal:
			ownGoals++
		case outcome.Goal:
			goals++
		}
		if _, kicks := m.Kick(); !kicks {
			runsOnly++
		} else if _, _, runs := m.Run(); !runs {
			kicksOnly = append(kicksOnly, m.String())
		}
	}
	slices.Sort(kicksOnly)
	return fmt.Sprintf("%s\t%v\t%d\t%d\t%d\t%d\t%d\t%s", p.Pitch().Name(), p,
		len(moves), runsOnly, goals, ownGoals, p.Perft(2), cmp.Or(strings.Join(kicksOnly, " "), "-"))
}
