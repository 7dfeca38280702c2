package aeroplanecoach

import (
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/game/coach"
)

// Each case has a better move, a worse one, and what is said of each.
var movePairs = []struct {
	position, good, bad string
	praise, fault       coach.Reason
}{
	{"4,40/-/b,33/-/blue", "3:4-7", "3:40-43", reasonWith("capture", values{"seat": "green"}), reasonWith("missed-capture", values{"seat": "green"})},
	{"4,28/-/5,33/-/blue", "3:4-7", "3:28-31", reasonWith("capture", values{"seat": "green"}), reasonOf("smaller-capture")},
	{"4,52/-/33,33/-/blue", "3:4-7", "3:52-55", reasonWith("crash", values{"seat": "green"}), reasonWith("missed-capture", values{"seat": "green"})},
	{"4,40/b,b/b,b/2,2/blue", "1:4-5", "1:40-41", reasonOf("avoid-crash"), reasonOf("crashed")},
	{"48,52/-/21,56/-/blue", "3:48-51", "3:52-55", reasonWith("escape", values{"after": 0, "before": 17}), reasonWith("ahead-of-enemy", values{"count": 1, "seat": "green"})},
	// Green's steps 14 and 15 are blue's 40 and 41.
	{"39,51/-/14,15/-/blue", "4:51-55", "4:39-43", reasonOf("stay-safe"), reasonWith("ahead-of-enemies", values{"count": 2, "enemies": 2})},
	{"47,51/-/15,56/-/blue", "1:47-48", "1:51-52", reasonWith("escape", values{"after": 3, "before": 17}), reasonWith("ahead-of-enemy", values{"count": 6, "seat": "green"})},
	{"48,51/-/15,56/-/blue", "1:51-52", "1:48-49", reasonOf("best-chances"), reasonOf("weaker-position")},
	// Green's shortcut ends on blue's step 4.
	{"1,52/-/15,56/-/blue", "3:52-55", "3:1-4", reasonOf("stay-safe"), reasonWith("within-reach", values{"percent": 20})},
	{"4,52/-/38,56/-/blue", "3:4-7", "3:52-55", reasonWith("chase", values{"seat": "green"}), reasonWith("missed-chase", values{"seat": "green"})},
	{"4,53/-/55,56/-/blue", "3:53-56", "3:4-7", reasonOf("finish"), reasonOf("missed-finish")},
	{"4,49/-/55,56/-/blue", "3:49-52", "3:4-7", reasonOf("reach-column"), reasonOf("missed-column")},
	{"b,4/-/55,56/-/blue", "5:b-0", "5:4-9", reasonOf("take-off"), reasonOf("missed-take-off")},
	{"4,15/-/55,56/-/blue", "3:15-18-30", "3:4-7", reasonOf("shortcut"), reasonOf("missed-shortcut")},
	{"4,7/-/55,56/-/blue", "3:7-10-14", "3:7-10", reasonOf("jump"), reasonOf("missed-jump")},
	{"4,7/-/55,56/-/blue", "3:4-7", "3:7-10", reasonOf("squadron"), reasonOf("missed-squadron")},
	{"4,55/-/55,56/-/blue", "3:4-7", "3:55-54", reasonOf("use-roll"), reasonOf("wasted-roll")},
	{"52,53/-/55,56/-/blue", "1:53-54", "1:52-53", reasonOf("race"), reasonOf("slower-race")},
}

func reasonWith(code string, v values) coach.Reason { return coach.Reason{Code: code, Values: v} }

// TestEveryReason also checks that each code is given somewhere, and with the
// values that its message needs.
func TestEveryReason(t *testing.T) {
	var messages map[string]json.RawMessage
	if err := json.Unmarshal(must(os.ReadFile("../../../../web/locales/en/aeroplane-coach.json")), &messages); err != nil {
		t.Fatal(err)
	}
	given := map[string]bool{}
	check := func(where string, got, want coach.Reason) {
		given[got.Code] = true
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", where, diff)
		}
		needed := map[string]bool{}
		for _, name := range regexp.MustCompile(`\{(\w+)\}`).FindAllSubmatch(messages["aeroplane.coach."+got.Code], -1) {
			needed[string(name[1])] = true
		}
		if !slices.Equal(slices.Sorted(maps.Keys(needed)), slices.Sorted(maps.Keys(got.Values))) {
			t.Errorf("the message for %s needs %v", got.Code, needed)
		}
	}
	for _, c := range movePairs {
		p := position("", c.position)
		must(p.Play(move(c.good)))
		must(p.Play(move(c.bad)))
		check(c.position, mainDifference(p, move(c.good), move(c.bad), c.praise.Code == race).praise, c.praise)
		check(c.position, Fault(p, move(c.bad), move(c.good)), c.fault)
	}
	for text, want := range map[string]string{"b/-/b/-/blue 1:pass": noMove, "7/-/b/-/blue 1:7-8": onlyMove, "55/-/b/-/blue 1:55-56": lastPlane} {
		at, best, _ := strings.Cut(text, " ")
		check(at, Praise(position("", at), move(best)), reasonOf(want))
	}

	codes := regexp.MustCompile(`= "([a-z-]+)"`).FindAllStringSubmatch(string(must(os.ReadFile("codes.go"))), -1)
	for _, code := range codes {
		key := "aeroplane.coach." + code[1]
		if !given[code[1]] || messages[key] == nil {
			t.Errorf("%s: given %t, message %s", code[1], given[code[1]], messages[key])
		}
		delete(messages, key)
	}
	for key := range messages {
		if strings.HasPrefix(key, "aeroplane.coach.") {
			t.Errorf("%s has no code", key)
		}
	}
}
