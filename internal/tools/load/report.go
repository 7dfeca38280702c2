package load

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"time"
)

// Counts is what happened during the measurement.
type Counts struct {
	// Moves counts a roll and its move as one, and Actions as two.
	Moves         int `json:"moves"`
	Actions       int `json:"actions"`
	Finished      int `json:"finished_matches"`
	BotMoves      int `json:"bot_moves"`
	ReviewedMoves int `json:"reviewed_moves"`
	// Bytes are the events, views and acks that both players got, and ChoiceBytes the mover's choices.
	Bytes       int `json:"bytes"`
	ChoiceBytes int `json:"choice_bytes"`
}

type counted struct {
	Counts
	// delays run from a move being sent to the opponent having it.
	delays []time.Duration
}

type tally struct {
	mu  sync.Mutex
	sum counted
}

func (t *tally) add(c Counts, delays ...time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.sum.Moves += c.Moves
	t.sum.Actions += c.Actions
	t.sum.Finished += c.Finished
	t.sum.BotMoves += c.BotMoves
	t.sum.ReviewedMoves += c.ReviewedMoves
	t.sum.Bytes += c.Bytes
	t.sum.ChoiceBytes += c.ChoiceBytes
	t.sum.delays = append(t.sum.delays, delays...)
}

// take returns all since the last call.
func (t *tally) take() counted {
	t.mu.Lock()
	defer t.mu.Unlock()
	sum := t.sum
	t.sum = counted{}
	return sum
}

// Report is the result of a run. The server's CPU and memory are 0 where the system does not tell them.
type Report struct {
	Game    string  `json:"game"`
	Matches int     `json:"matches"`
	Seconds float64 `json:"seconds"`
	Counts
	MovesPerSecond     float64 `json:"moves_per_second"`
	ActionsPerSecond   float64 `json:"actions_per_second"`
	BytesPerMove       int     `json:"bytes_per_move"`
	ChoiceBytesPerMove int     `json:"choice_bytes_per_move"`
	MedianMS           float64 `json:"median_ms"`
	P99MS              float64 `json:"p99_ms"`
	ServerCores        float64 `json:"server_cores"`
	ServerPeakMB       float64 `json:"server_peak_mb"`
	AppendsPerCommit   float64 `json:"appends_per_commit"`
	CommitMS           float64 `json:"commit_ms"`
}

func (r *run) report(c counted, took time.Duration, before, after usage) Report {
	slices.Sort(c.delays)
	seconds, commits := took.Seconds(), max(1, after.commits-before.commits)
	return Report{
		Game: r.Game.Info().Name, Matches: r.Matches, Seconds: round(seconds), Counts: c.Counts,
		MovesPerSecond: round(float64(c.Moves) / seconds), ActionsPerSecond: round(float64(c.Actions) / seconds),
		BytesPerMove: c.Bytes / c.Moves, ChoiceBytesPerMove: c.ChoiceBytes / c.Moves,
		MedianMS: percentileMS(c.delays, 50), P99MS: percentileMS(c.delays, 99),
		ServerCores: round((after.cpuSeconds - before.cpuSeconds) / seconds), ServerPeakMB: round(after.peakBytes / 1e6),
		AppendsPerCommit: round((after.appends - before.appends) / commits),
		CommitMS:         round(1000 * (after.commitSeconds - before.commitSeconds) / commits),
	}
}

// percentileMS is the least delay that so many in a hundred do not exceed.
func percentileMS(sorted []time.Duration, percent int) float64 {
	return round(1000 * sorted[(len(sorted)*percent-1)/100].Seconds())
}

func round(x float64) float64 { return math.Round(100*x) / 100 }

func (r Report) String() string {
	var text strings.Builder
	line := func(name, format string, args ...any) {
		fmt.Fprintf(&text, "%-12s%s\n", name, fmt.Sprintf(format, args...))
	}
	line("Played", "%s on %d sockets for %.1f s; matches finished: %d", r.Game, 2*r.Matches, r.Seconds, r.Finished)
	line("Rate", "%.0f moves a second; with rolls, %.0f actions", r.MovesPerSecond, r.ActionsPerSecond)
	line("Delay", "median %.1f ms, 99th percentile %.1f ms", r.MedianMS, r.P99MS)
	line("Sent", "%d bytes a move to both players, and %d of choices to the mover", r.BytesPerMove, r.ChoiceBytesPerMove)
	line("CPU", "%.2f cores, %.0f µs a move", r.ServerCores, 1e6*r.ServerCores/r.MovesPerSecond)
	if r.ServerPeakMB > 0 {
		line("Memory", "%.0f MB at the peak", r.ServerPeakMB)
	}
	line("Commits", "%.1f ms each, for %.1f appends", r.CommitMS, r.AppendsPerCommit)
	if r.BotMoves+r.ReviewedMoves > 0 {
		line("Meanwhile", "moves by bots: %d; moves reviewed: %d", r.BotMoves, r.ReviewedMoves)
	}
	return text.String()
}
