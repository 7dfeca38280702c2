package football_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/playfield/playfield/football"
)

// aimAll follows every leg from these bounces on, and plays each kick as it was aimed.
func aimAll(t *testing.T, p football.Position, run football.Move, bounces []football.Field, ends map[football.Field]bool) {
	kicks, next, err := p.Leg(run, bounces)
	equal(t, err, nil)
	for _, kick := range kicks {
		_, route, err := p.Routes(kick.Move)
		aimed := slices.Concat([]football.Field{p.Ball()}, bounces, []football.Field{kick.To})
		if err != nil || !slices.Equal(route, aimed) || !slices.Equal(kick.Route, aimed) {
			t.Fatalf("%v: %v is aimed along %v, offered along %v and played along %v: %v", p, kick.Move, aimed, kick.Route, route, err)
		}
		ends[kick.To] = kick.Goal
	}
	for _, bounce := range next {
		aimAll(t, p, run, append(slices.Clip(bounces), bounce), ends)
	}
}

func TestAimingLegByLegReachesEveryKickAndNoOther(t *testing.T) {
	for _, p := range samplePositions() {
		for _, run := range append([]football.Run{{}}, p.Runs()...) {
			aimed, listed := map[football.Field]bool{}, map[football.Field]bool{}
			aimAll(t, p, run.Move, nil, aimed)
			for _, kick := range must(p.Kicks(run.Move)) {
				listed[kick.To] = kick.Goal
			}
			if !maps.Equal(aimed, listed) {
				t.Fatalf("%v after %v: aimed at %v, want %v", p, run.Move, aimed, listed)
			}
		}
	}
}

func TestALegNamesWhatIsWrongWithItsBounces(t *testing.T) {
	p := junior("e2,b3,c3,e7,g3/f10,b7,b9,h8,h9/e7/home")
	for bounces, want := range map[string][]any{
		"e8":       {"bounce-not-on-boards", field("e8")},
		"e8 i8":    {"bounce-not-on-boards", field("e8")},
		"u21":      {"bounce-not-on-boards", field("u21")},
		"a6":       {"no-route", field("a6")},
		"a7":       {"ball-blocked", field("b7")},
		"i7 a7":    {"ball-blocked", field("e7")},
		"i7 i7":    {"no-route", field("i7")},
		"i7 c1 a3": {"too-many-bounces", field("a3")},
	} {
		_, _, err := p.Leg(football.Move{}, fields(bounces))
		broken := ruleError(err)
		equal(t, values(bounces, broken.Reason, broken.At), append([]any{bounces}, want...))
	}
}
