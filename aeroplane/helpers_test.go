package aeroplane_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/playfield/playfield/aeroplane"
)

// scene is a match under test, with methods that let a test read like a rule.
// Scenes are values: several moves can be tried from the same one.
//
// To place enemies, note that blue's step n is yellow's n-13, green's n-26 and
// red's n-39, adding 52 where that is not positive.
type scene struct {
	t     *testing.T
	match aeroplane.Match
}

func given(t *testing.T, opts, text string) scene {
	t.Helper()
	return scene{t, aeroplane.MatchFrom(position(t, opts, text))}
}

func newMatch(t *testing.T, opts string) scene {
	t.Helper()
	m, err := aeroplane.NewMatch(options(t, opts))
	check(t, err)
	return scene{t, m}
}

func (s scene) play(moves ...string) scene {
	s.t.Helper()
	for _, text := range moves {
		next, err := s.match.Play(move(s.t, text))
		if err != nil {
			s.t.Fatalf("%s in %v: %v", text, s.match.Position(), err)
		}
		s.match = next
	}
	return s
}

// gives checks the position.
func (s scene) gives(want string) scene {
	s.t.Helper()
	equal(s.t, "position", s.match.Position().String(), want)
	return s
}

// offers checks that a roll has exactly these moves.
func (s scene) offers(roll int, want ...string) scene {
	s.t.Helper()
	var got []string
	for _, m := range s.match.Position().AppendMoves(nil, roll) {
		got = append(got, m.String())
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		s.t.Errorf("%v offers %v for a %d, want %v", s.match.Position(), got, roll, want)
	}
	return s
}

// refuses checks that a move is illegal for this reason and changes nothing.
func (s scene) refuses(text string, rule int, reason string) scene {
	s.t.Helper()
	next, err := s.match.Play(move(s.t, text))
	wantRuleError(s.t, text, err, rule, reason)
	equal(s.t, "match after a refusal", next, s.match)
	return s
}

func (s scene) mayStop(want bool) scene {
	s.t.Helper()
	equal(s.t, "MayStop", s.match.MayStop(), want)
	return s
}

// wonBy checks that the match is over with these winners or, given none, goes on.
func (s scene) wonBy(want ...aeroplane.Seat) scene {
	s.t.Helper()
	equal(s.t, "Over", s.match.Over(), len(want) > 0)
	equal(s.t, "Winners", s.match.Winners(), want)
	return s
}

func (s scene) places(want ...aeroplane.Seat) scene {
	s.t.Helper()
	equal(s.t, "Places", s.match.Places(), want)
	return s
}

func options(t testing.TB, text string) aeroplane.Options {
	t.Helper()
	o, err := aeroplane.ParseOptions(text)
	check(t, err)
	return o
}

func position(t testing.TB, opts, text string) aeroplane.Position {
	t.Helper()
	p, err := aeroplane.ParsePosition(options(t, opts), text)
	if err != nil {
		t.Fatalf("%s with %q: %v", text, opts, err)
	}
	return p
}

func move(t testing.TB, text string) aeroplane.Move {
	t.Helper()
	m, err := aeroplane.ParseMove(text)
	check(t, err)
	return m
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// byValue lets cmp compare the types whose fields are private.
var byValue = cmp.Options{
	cmpopts.EquateComparable(aeroplane.Options{}, aeroplane.Position{}, aeroplane.Move{}, aeroplane.Match{}),
	cmpopts.EquateEmpty(),
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !cmp.Equal(want, got, byValue) {
		t.Errorf("%s (-want +got):\n%s", what, cmp.Diff(want, got, byValue))
	}
}

func wantError(t testing.TB, what string, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s: got error %v, want one with %q", what, err, cause)
	}
}

func wantRuleError(t testing.TB, what string, err error, rule int, reason string) {
	t.Helper()
	got, ok := errors.AsType[*aeroplane.RuleError](err)
	if !ok || got.Rule != rule || got.Reason != reason {
		t.Errorf("%s: got error %#v, want %s by rule %d", what, err, reason, rule)
	}
}

var allSeats = aeroplane.Options{}.Seats()
