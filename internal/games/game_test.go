package games_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/games/football/footballgame"
)

func firstLot(int) int  { return 0 }
func lastLot(n int) int { return n - 1 }

func failsWith(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error with %q", err, cause)
	}
}

func TestRematchChangesOnlyWhoStarts(t *testing.T) {
	// The first lot falls on the first seat, and later ones on the last.
	for match, starters := range map[string][]string{
		"football tournament":                        {"home", "away", "home"},
		"football first=away,minutes=5":              {"away", "home", "away"},
		"football first=coin,pitch=park.pitch":       {"home", "away", "home"},
		"aeroplane seats=yellow+green,traditional":   {"yellow", "green", "green"},
		"aeroplane teams=on,first=green,takeoff=246": {"green", "green", "green"},
	} {
		g, rules, state := start(t, match, firstLot)
		original := rules
		for i, want := range starters {
			sameOptions := strings.Replace(original.Options, "first="+starters[0], "first="+want, 1)
			if state.Standing().Turn != want || rules.Options != sameOptions || rules.Pitch != original.Pitch {
				t.Errorf("%s, match %d: %s starts, with %s", match, i+1, state.Standing().Turn, rules.Options)
			}
			var err error
			if rules, state, err = g.Start(game.Setup{Options: g.Rematch(rules), Pitch: rules.Pitch, Lot: lastLot}); err != nil {
				t.Fatalf("%s: %v", match, err)
			}
		}
	}
}

func TestSetupOverridesOptions(t *testing.T) {
	rules, _, err := must(games.Find(" Aeroplane")).Start(game.Setup{Options: "seats=blue+green", Seats: []string{"red", "yellow"}, Lot: lastLot})
	if err != nil || !slices.Equal(rules.Seats, []string{"yellow", "red"}) || rules.Option("first") != "red" || !rules.ByLot {
		t.Errorf("seats: got %+v, %v", rules, err)
	}
	rules, _, err = must(games.Find("football")).Start(game.Setup{Options: "pitch=junior", Pitch: must(readTestdata("park.pitch"))})
	if err != nil || rules.Option("pitch") != "park" || rules.ByLot {
		t.Errorf("pitch: got %+v, %v", rules, err)
	}
}

func TestStartRefuses(t *testing.T) {
	for _, c := range []struct {
		game  string
		setup game.Setup
		cause string
	}{
		{"football", game.Setup{Options: "pitch=testdata/park.pitch"}, "want one of classic"},
		{"football", game.Setup{Pitch: "o-o"}, "no centre"},
		{"aeroplane", game.Setup{Pitch: "o-o"}, "only football"},
		{"aeroplane", game.Setup{Options: "teams=on", Seats: []string{"blue", "green"}}, "all four seats"},
	} {
		_, _, err := must(games.Find(c.game)).Start(c.setup)
		failsWith(t, err, c.cause)
	}
}

func TestResumeRefusesDamage(t *testing.T) {
	for _, c := range []struct{ match, position, tally, cause string }{
		{"football", "-/-/a2/home", `{}`, "boards"},
		{"football", "-/-/f8/home", ``, "tally"},
		{"football turns=2", "-/-/f8/home", `{"turns":5}`, "cannot come about"},
		{"aeroplane", "b/-/-/-/blue", `{}`, "two seats"},
		{"aeroplane", "b/b/b/b/blue", `[]`, "tally"},
		{"aeroplane", "b/b/b/b/blue", `{"finished":["pink"]}`, "pink"},
		{"aeroplane", "b/b/b/b/blue", `{"finished":["red"]}`, "finished seats"},
	} {
		g, rules, _ := start(t, c.match, firstLot)
		_, err := g.Resume(rules, game.Standing{Position: c.position, Tally: json.RawMessage(c.tally)})
		failsWith(t, err, c.cause)
	}
}

func TestSidesRankByPlaceAndThenByStepsFlown(t *testing.T) {
	_, _, state := start(t, "aeroplane places=on", firstLot)
	state = must(state.From("3/55/9/55/red"))
	for _, move := range []string{"1:55-56", "1:3-4", "1:55-56"} {
		state, _, _ = state.Play(move)
	}
	if diff := cmp.Diff([][]string{{"red"}, {"yellow"}, {"green"}, {"blue"}}, state.Sides()); diff != "" {
		t.Errorf("the sides (-want +got):\n%s", diff)
	}
}

func TestCautionGivesTheKickOffThatScores(t *testing.T) {
	_, _, state := start(t, "football", nil)
	state = must(state.From("f2,c5,e6,f8,g6/-/f8/away"))
	for lineUp, want := range map[string]string{"=e14,d12,e11,g11,h12": ":f15", "=f14,d10,e12,g12,h10": "", "=": ""} {
		if got := state.(game.Cautioner).Caution(lineUp); got != want {
			t.Errorf("%s: got %q, want %q", lineUp, got, want)
		}
	}
}

func TestASideThatIsStuckPasses(t *testing.T) {
	g := must(games.Find("football"))
	_, state, _ := g.Start(game.Setup{Pitch: "R o o o o\n\n  W\n /\nR o R o o o"})
	state = must(state.From("c1,b1,b2,d1,e1/a3,b3,c3,d3,e3/b1/home"))
	moves := must(state.Moves(0))
	next, played, err := state.Play("pass")
	if !slices.Equal(moves, []string{"pass"}) || err != nil || !g.IsPass(played.Move) || next.Standing().Turn != "away" {
		t.Errorf("the moves are %v, and a pass gives %+v, %v", moves, played, err)
	}
	if diff := cmp.Diff(footballgame.Detail{Run: []string{}, Ball: []string{}, Outcome: "stuck"}, played.Detail); diff != "" {
		t.Errorf("the detail (-want +got):\n%s", diff)
	}
}
