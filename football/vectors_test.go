package football_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
)

// The vectors come from a separate implementation of the rules.
func TestVectors(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/football-moves.tsv")))), "\n")
	equal(t, rows[0], "pitch\tposition\tmoves\truns_only\tgoals\town_goals\tperft2\tkicks_only")
	for i, row := range rows[1:] {
		if testing.Short() && i%10 != 0 {
			continue
		}
		t.Run(fmt.Sprint("row", i+2), func(t *testing.T) {
			t.Parallel()
			columns := strings.Split(row, "\t")
			p := must(football.ParsePosition(pitch(columns[0]), columns[1]))
			count := func(column int) int { return must(strconv.Atoi(columns[column])) }
			equal(t, vectorOf(t, p), vector{
				Pitch: columns[0], Position: columns[1], Moves: count(2), RunsOnly: count(3), Goals: count(4), OwnGoals: count(5),
				Perft2: count(6), KicksOnly: strings.Fields(strings.TrimPrefix(columns[7], "-")),
			})
		})
	}
}

// A vector is a row of the file.
type vector struct {
	Pitch, Position                          string
	Moves, RunsOnly, Goals, OwnGoals, Perft2 int
	KicksOnly                                []string
}

func vectorOf(t *testing.T, p football.Position) vector {
	moves := p.AppendMoves(nil)
	v := vector{Pitch: p.Pitch().Name(), Position: p.String(), Moves: len(moves), Perft2: int(p.Perft(2))}
	for _, m := range moves {
		_, outcome, err := p.Play(m)
		switch {
		case err != nil:
			t.Fatalf("%v: %v", m, err)
		case outcome.OwnGoal:
			v.OwnGoals++
		case outcome.Goal:
			v.Goals++
		}
		if _, kicks := m.Kick(); !kicks {
			v.RunsOnly++
		} else if _, _, runs := m.Run(); !runs {
			v.KicksOnly = append(v.KicksOnly, m.String())
		}
	}
	slices.Sort(v.KicksOnly)
	return v
}
