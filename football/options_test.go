package football_test

import (
	"errors"
	"io/fs"
	"testing"

	"github.com/playfield/playfield/football"
)

func TestParseOptions(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "pitch=classic,first=home,goals=3,minutes=none,turns=none,shot-clock=none,margin=1",
		"Pitch = JUNIOR , first=Coin ,":     "pitch=junior,first=coin,goals=3,minutes=none,turns=none,shot-clock=none,margin=1",
		"minutes=10":                        "pitch=classic,first=home,goals=none,minutes=10,turns=none,shot-clock=none,margin=1",
		"goals=5,turns=40":                  "pitch=classic,first=home,goals=5,minutes=none,turns=40,shot-clock=none,margin=1",
		"turns=40,turns=none":               "pitch=classic,first=home,goals=3,minutes=none,turns=none,shot-clock=none,margin=1",
		"goals=5,contest":                   "pitch=diamond,first=home,goals=none,minutes=none,turns=none,shot-clock=none,margin=1,rounds=3,round-clock=10",
		"rounds=5,minutes=20":               "pitch=classic,first=home,goals=none,minutes=20,turns=none,shot-clock=none,margin=1,rounds=5,round-clock=10",
		"round-clock=4":                     "pitch=classic,first=home,goals=3,minutes=none,turns=none,shot-clock=none,margin=1",
		"margin=5,tournament":               "pitch=lattice,first=home,goals=3,minutes=none,turns=none,shot-clock=5,margin=2",
		"tournament,margin=none":            "pitch=lattice,first=home,goals=3,minutes=none,turns=none,shot-clock=5,margin=1",
		"pitch=lost,pitch=lattice,goals=99": "pitch=lattice,first=home,goals=99,minutes=none,turns=none,shot-clock=none,margin=1",
	} {
		equal(t, must(football.ParseOptions(text, nil)).String(), want)
	}
}

func TestParseOptionsErrors(t *testing.T) {
	for text, want := range map[string]string{
		"colour=red":      `unknown option "colour=red": want pitch, first, goals`,
		"goals":           `option goals: want 1 to 99 or none, not ""`,
		"goals=0":         "option goals: want 1 to 99",
		"goals=100":       "option goals: want 1 to 99",
		"goals=none":      "would never end",
		"contest,goals=5": "for rounds or for goals, not both",
		"rounds=100":      "option rounds: want 1 to 99",
		"minutes=ten":     "option minutes: want 1 to 999",
		"turns=-4":        "option turns: want 1 to 9999",
		"shot-clock=1e9":  "option shot-clock: want 1 to 999",
		"first=me":        "option first: want home, away or coin",
		"pitch=moon":      `option pitch: want one of classic, lattice, junior, diamond, not "moon"`,
	} {
		_, err := football.ParseOptions(text, nil)
		failsWith(t, err, want)
	}
}

func TestAnOwnPitchGoesBeforeDiamond(t *testing.T) {
	own := must(football.ParsePitch("name: diamond" + zigzag))
	for found, want := range map[*football.Pitch]string{own: "custom-diamond", nil: "diamond"} {
		o := must(football.ParseOptions("pitch=diamond", func(string) (*football.Pitch, error) { return found, nil }))
		equal(t, o.Pitch.Name(), want)
	}
}

func TestParseOptionsFindsOtherPitches(t *testing.T) {
	custom := must(football.ParsePitch("name: Our Box" + zigzag))
	var asked []string
	find := func(name string) (*football.Pitch, error) {
		if asked = append(asked, name); name == custom.Name() {
			return custom, nil
		}
		return nil, fs.ErrNotExist
	}
	o := must(football.ParseOptions("pitch= Our Box ", find))
	if again := must(football.ParseOptions(o.String(), find)); again != o || o.Pitch != custom {
		t.Errorf("%v comes back as %v", o, again)
	}
	must(football.ParseOptions("pitch=junior", find))
	if _, err := football.ParseOptions("pitch=lost", find); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want the finder's error", err)
	}
	equal(t, asked, []string{"Our Box", "Our Box", "lost"})
}
