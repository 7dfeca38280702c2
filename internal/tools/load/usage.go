package load

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"strconv"
	"strings"
)

// usage is what the server has used since it started.
type usage struct {
	cpuSeconds, peakBytes           float64
	appends, commits, commitSeconds float64
}

func (s *server) usage(ctx context.Context) (usage, error) {
	metrics, err := s.fetch(ctx, http.MethodGet, s.metricsURL, "", nil)
	// Only Linux has this file. Elsewhere the present size stands in for the peak.
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	return usage{
		cpuSeconds:    figure(metrics, "process_cpu_seconds_total"),
		peakBytes:     max(figure(metrics, "process_resident_memory_bytes"), 1024*figure(status, "VmHWM:")),
		appends:       figure(metrics, `playfield_appends_total{result="stored"}`),
		commits:       figure(metrics, "playfield_commits_total"),
		commitSeconds: figure(metrics, "playfield_commit_seconds_total"),
	}, err
}

// figure returns the number that follows a name at the start of a line, or 0.
func figure(text []byte, name string) float64 {
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] == name {
			number, _ := strconv.ParseFloat(fields[1], 64)
			return number
		}
	}
	return 0
}
