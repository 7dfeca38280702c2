package load

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/playfield/playfield/internal/games"
)

func TestAReportCoversOnlyTheMeasuredTime(t *testing.T) {
	r := &run{Config: Config{Game: games.All()[0], Matches: 7}}
	r.tally.add(Counts{Moves: 1, Actions: 2}, time.Hour)
	r.tally.take()
	for delay := 200; delay > 0; delay-- {
		r.tally.add(Counts{Moves: 1, Actions: 2, Bytes: 700, ChoiceBytes: 30}, time.Duration(delay)*time.Millisecond)
	}
	got := r.report(r.tally.take(), 4*time.Second,
		usage{cpuSeconds: 1, peakBytes: 1e6, appends: 100, commits: 10, commitSeconds: 1},
		usage{cpuSeconds: 3, peakBytes: 5e6, appends: 500, commits: 60, commitSeconds: 2})
	want := Report{
		Game: "football", Matches: 7, Seconds: 4, Counts: Counts{Moves: 200, Actions: 400, Bytes: 140_000, ChoiceBytes: 6000},
		BytesPerMove: 700, ChoiceBytesPerMove: 30,
		MovesPerSecond: 50, ActionsPerSecond: 100, MedianMS: 100, P99MS: 198,
		ServerCores: 0.5, ServerPeakMB: 5, AppendsPerCommit: 8, CommitMS: 20,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the report (-want +got):\n%s", diff)
	}
}

func TestFiguresAreFoundByTheirWholeName(t *testing.T) {
	text := []byte("# HELP commits Batches.\ncommits_more 3\ncommits 1.5e+03\nVmHWM:\t  2048 kB\n")
	for name, want := range map[string]float64{"commits": 1500, "VmHWM:": 2048, "missing": 0} {
		if got := figure(text, name); got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
}
