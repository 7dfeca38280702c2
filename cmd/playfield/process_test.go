package main

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/server/servertest"
)

// process is a running server, and a client of it.
type process struct {
	servertest.Client
	command *exec.Cmd
}

func playfield(data string, args ...string) *exec.Cmd {
	command := exec.Command("playfield", args...)
	inherited := slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "PLAYFIELD_") })
	command.Env = slices.Concat(inherited, environment(data))
	return command
}

// run runs a command to its end, and returns all that it printed.
func run(t *testing.T, status int, data string, args ...string) string {
	t.Helper()
	command := playfield(data, args...)
	out, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != status {
		t.Fatalf("playfield %v: %v, want status %d\n%s", args, err, status, out)
	}
	return string(out)
}

var listeningLine = regexp.MustCompile(`^listening on (http://127\.0\.0\.1:[1-9]\d*)\n$`)

// start returns once the server is ready. Anything that it logs, a data race too, fails the test.
func start(t *testing.T, data string, args ...string) process {
	t.Helper()
	var log strings.Builder
	p := process{command: playfield(data, args...)}
	p.command.Stderr = &log
	out, err := p.command.StdoutPipe()
	if err == nil {
		err = p.command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if p.kill(); log.Len() > 0 {
			t.Errorf("the server logged:\n%s", &log)
		}
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	found := listeningLine.FindStringSubmatch(line)
	if found == nil {
		t.Fatalf("the first line is %q, %v", line, err)
	}
	p.URL = found[1]
	return p
}

// kill is kill -9.
func (p process) kill() {
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
}
