package board

import (
	_ "embed"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tests/browser"
)

var paceMatches = flag.Int("pace", 0, "how many matches TestPace times")

//go:embed probe-pace.js
var paceScript string

func TestPace(t *testing.T) {
	if *paceMatches == 0 {
		t.Skip("a measurement: give -pace the number of matches")
	}
	var lengths []time.Duration
	for seed := range *paceMatches {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			d := browser.NewSite(t, uint64(seed)).Open(browser.Phone, "/new/aeroplane")
			d.Start("who-yellow", "bot:2", "who-green", "bot:2", "who-red", "bot:2")
			d.PreferMotion("no-preference")
			d.BeforeLoading(paceScript)
			d.Reload()
			for seq := 0; d.Count(".result") == 0; seq += 50 {
				browser.Await[bool](d, `document.querySelector(".match")?.dataset.seq > %d || !!document.querySelector(".result")`, seq)
			}
			length := time.Duration(browser.Eval[float64](d, "pace.now")) * time.Millisecond
			t.Logf("%v for %d moves", length.Round(time.Second), len(d.Events(match.Moved)))
			lengths = append(lengths, length.Round(time.Second))
		})
	}
	if t.Failed() {
		return
	}
	slices.Sort(lengths)
	median := lengths[len(lengths)/2]
	t.Logf("median %v, from %v to %v", median, lengths[0], lengths[len(lengths)-1])
	if median > 8*time.Minute {
		t.Error("the median is over 8 minutes")
	}
}
