package aeroplane_test

import (
	"slices"
	"testing"

	"github.com/playfield/playfield/aeroplane"
)

func TestTallyAndPositionRestoreAMatch(t *testing.T) {
	type seats = []aeroplane.Seat
	s := given(t, "places=on", "55/b/55/55/red")
	for _, step := range []struct {
		move string
		want aeroplane.Tally
	}{
		{"1:55-56", aeroplane.Tally{Finished: seats{aeroplane.Red}}},
		{"2:55-55", aeroplane.Tally{Finished: seats{aeroplane.Red}}},
		{"6:b-0", aeroplane.Tally{ExtraRoll: true, Finished: seats{aeroplane.Red}}},
		{"stop", aeroplane.Tally{Finished: seats{aeroplane.Red}}},
		{"1:55-56", aeroplane.Tally{Finished: seats{aeroplane.Red, aeroplane.Green}}},
		{"1:55-56", aeroplane.Tally{Finished: seats{aeroplane.Red, aeroplane.Green, aeroplane.Blue}}},
	} {
		s = s.play(step.move)
		got := s.match.Tally()
		if got.ExtraRoll != step.want.ExtraRoll || !slices.Equal(got.Finished, step.want.Finished) {
			t.Errorf("after %s: got %+v, want %+v", step.move, got, step.want)
		}
		restored, err := aeroplane.MatchFrom(s.match.Position()).WithTally(got)
		check(t, err)
		equal(t, "restored after "+step.move, restored, s.match)
	}
}

func TestWithTallyRefusesWhatThePositionContradicts(t *testing.T) {
	type seats = []aeroplane.Seat
	for _, c := range []struct {
		options, position string
		tally             aeroplane.Tally
		cause             string
	}{
		{"places=on", "56/b/56/3/red", aeroplane.Tally{Finished: seats{aeroplane.Green}}, "finished seats"},
		{"places=on", "56/b/56/3/red", aeroplane.Tally{Finished: seats{aeroplane.Green, aeroplane.Green}}, "finished seats"},
		{"places=on", "56/b/56/3/red", aeroplane.Tally{Finished: seats{aeroplane.Blue, aeroplane.Red}}, "finished seats"},
		{"", "b/-/b/-/blue", aeroplane.Tally{Finished: seats{9}}, "finished seats"},
		{"", "56/-/b/-/green", aeroplane.Tally{ExtraRoll: true, Finished: seats{aeroplane.Blue}}, "extra roll"},
		{"", "b,29/-/3,3/-/blue@29", aeroplane.Tally{}, "extra roll"},
		{"third-six=base", "0/-/b/-/blue+1", aeroplane.Tally{}, "extra roll"},
		{"third-six=base", "0/-/b/-/blue", aeroplane.Tally{ExtraRoll: true}, "extra roll"},
	} {
		m := given(t, c.options, c.position).match
		got, err := m.WithTally(c.tally)
		wantError(t, c.position, err, c.cause)
		equal(t, "the match after a refusal", got, m)
	}
}
