package load

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/tools/wasm"
)

// unlimited lifts the limits that would take all players, who share one address, for one.
const unlimited = "requests=1000000000,new-matches=1000000000,reviews=1000000000,sockets=1000000,all-sockets=1000000,bots=1000000"

// server is a process of our own, on loopback, with its data in a temporary folder.
type server struct {
	process         *exec.Cmd
	folder          string
	log             strings.Builder
	url, metricsURL string
	client          *http.Client
}

// startServer uses SQLite unless it is given a database's URL.
func startServer(ctx context.Context, program, database string) (*server, error) {
	folder, err := os.MkdirTemp("", "playfield-load-")
	if err != nil {
		return nil, fmt.Errorf("the server needs a temporary folder: %w", err)
	}
	// This transport uses no proxy.
	s := &server{folder: folder, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: joiningAtOnce}}}
	s.process = exec.CommandContext(ctx, program, "serve", "--no-open",
		"--listen", "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--log-level", "warn", "--limit", unlimited)
	// A host's settings could point the server at their real database.
	s.process.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(strings.ToUpper(variable), "PLAYFIELD_")
	})
	s.process.Env = append(s.process.Env, "PLAYFIELD_DATA="+folder, "PLAYFIELD_DATABASE="+database)
	s.process.Stderr = &s.log
	out, err := s.process.StdoutPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	if _, err := fmt.Fscanf(bufio.NewReader(out), "listening on %s\nmetrics on %s\n", &s.url, &s.metricsURL); err != nil {
		return nil, errors.Join(errors.New("the server did not start"), s.stop())
	}
	return s, nil
}

// stop ends the server and removes its data. Anything that it has logged is an error.
func (s *server) stop() error {
	_ = s.process.Process.Kill()
	_ = s.process.Wait() // It says that the process was killed.
	s.client.CloseIdleConnections()
	err := os.RemoveAll(s.folder)
	for line := range strings.Lines(s.log.String()) {
		if !strings.Contains(line, wasm.OutdatedWarning) { // The players need no engine.
			return errors.Join(fmt.Errorf("the server logged:\n%.2000s", s.log.String()), err)
		}
	}
	return err
}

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
