package site

import (
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

func TestAScriptUsesTheKeysThatItSpellsOutOrMakes(t *testing.T) {
	use := keysUsedBy([]byte("t(\"a.b\");t(`c.${x}.d`);t(`${x}.e`);t(`f.g${x?\".h\":\"\"}`);u(`${x}.${y}`)"))
	for key, want := range map[string]bool{"a.b": true, "a.bc": false, "c.1.d": true, "c.1": false, "z.e": true, "f.g": true, "y.z": false} {
		check.Equal(t, key, use.has(key), want)
	}
}

func TestEachMessageComesWithTheFirstScriptThatUsesIt(t *testing.T) {
	s := usualSite(t)
	first, extras := get(s, s.editions[0].Messages, "").Body.String(), get(s, s.editions[0].Extras, "").Body.String()
	for key, early := range map[string]bool{
		"puzzles.title": true, "football.seat.home": true, "fault.other": true, "history.empty": false, "aeroplane.rule.1.title": false,
	} {
		has := func(script string) bool { return strings.Contains(script, `"`+key+`":`) }
		check.Equal(t, key+" in the first page and in the extras", []bool{has(first), has(extras)}, []bool{early, !early})
	}
}
