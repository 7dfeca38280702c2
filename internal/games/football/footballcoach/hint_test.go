package footballcoach

import (
	"encoding/json"
	"io/fs"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/web"
)

func TestHint(t *testing.T) {
	for _, c := range []struct{ options, position, move, code string }{
		{junior, openGoal, ":e11", score},
		{"", goalInTwo, "h8-f11:f11", scoreInTwo},
		{junior, mustBlock, "", stopGoal},
		{junior, lost, "", bestTry},
		{junior, "-/-/e6/home", "", lineUpToAttack},
		{junior, linedUp, "", lineUpToDefend},
	} {
		m := matchAt(c.options, c.position)
		advice := must(Hint(t.Context(), m))
		if advice.Reason.Code != c.code || c.move != "" && advice.Move != c.move {
			t.Errorf("%s: got %+v, want %s %s", c.position, advice, c.code, c.move)
		}
		if verdict := must(Judge(t.Context(), m, must(football.ParseMove(advice.Move)))); verdict.Loss != 0 {
			t.Errorf("%s: the hint %s is judged %+v", c.position, advice.Move, verdict)
		}
	}
}

func TestOutlook(t *testing.T) {
	outlook := func(position string, home, away int) float64 {
		m := must(matchAt(junior, position).WithTally(football.Tally{Score: [2]int{home, away}}))
		return must(Outlook(t.Context(), m))
	}
	rising := []float64{
		outlook(kickOff, 0, 3), outlook(lost, 0, 2), outlook(lost, 0, 0), outlook(looseBall, 0, 0),
		outlook(openGoal, 0, 0), outlook(openGoal, 1, 0), outlook(openGoal, 2, 0), outlook(lost, 3, 2),
	}
	if !slices.IsSorted(rising) || len(slices.Compact(slices.Clone(rising))) < len(rising) || rising[0] != 0 || rising[7] != 1 {
		t.Errorf("want a rise from 0 to 1, got %v", rising)
	}
	if mirrored := outlook("f2,b3,b5,h3,h5/e10,b9,c9,e5,g9/e5/away", 0, 0); math.Abs(mirrored+rising[4]-1) > 1e-9 {
		t.Errorf("an open goal is %v for home, but %v for away", rising[4], 1-mirrored)
	}
	if drawn := must(Outlook(t.Context(), matchAt(junior, openGoal).TimeUp())); drawn != 0.5 {
		t.Errorf("a draw is %v", drawn)
	}
}

func TestDangerIsTheOpponentsWhoeverIsToMove(t *testing.T) {
	for _, position := range []string{mustBlock, strings.Replace(mustBlock, "home", "away", 1)} {
		m := matchAt(junior, position)
		if shots := Danger(m, football.Home); len(shots) == 0 || shots[0].Move().String() != ":e1" {
			t.Errorf("%s: the danger to home is %v", position, shots)
		}
		if shots := slices.Concat(Danger(m, football.Away), Danger(m.TimeUp(), football.Home)); len(shots) > 0 {
			t.Errorf("%s: there is no danger, but got %v", position, shots)
		}
	}
	if shots := Danger(matchAt(junior, linedUp), football.Away); len(shots) > 0 {
		t.Errorf("before the line-up: %v", shots)
	}
}

func TestEveryCodeHasItsMessage(t *testing.T) {
	var messages map[string]string
	if err := json.Unmarshal(must(fs.ReadFile(web.Files, "locales/en/football-coach.json")), &messages); err != nil {
		t.Fatal(err)
	}
	var want, got []string
	for _, code := range regexp.MustCompile(`= "(.+)"`).FindAllSubmatch(must(os.ReadFile("codes.go")), -1) {
		want = append(want, string(code[1]))
	}
	for key := range messages {
		if code, ok := strings.CutPrefix(key, "football.coach."); ok && !strings.HasPrefix(code, "puzzle-") && !strings.HasPrefix(code, "lesson-") {
			got = append(got, code)
		}
	}
	slices.Sort(want)
	slices.Sort(got)
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("the messages are %q, want %q", got, want)
	}
}
