package main

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/playfield/playfield/internal/tools/wasm"
	"github.com/playfield/playfield/internal/ui/server/servertest"
)

// process is a running server, and a client of it.
type process struct {
	servertest.Client
	command *exec.Cmd
	// out has what it prints after the first line.
	out *bufio.Reader
	// log may be read once it has ended.
	log *strings.Builder
}

// playfield takes a folder or a database's URL as its data.
func playfield(data string, args ...string) *exec.Cmd {
	command := exec.Command("playfield", args...)
	inherited := slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "PLAYFIELD_") })
	command.Env = slices.Concat(inherited, environment(data))
	if strings.Contains(data, "://") {
		command.Env = append(command.Env, "PLAYFIELD_DATABASE="+data)
	}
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

// start returns once the server is ready. Anything that it logs fails the test.
func start(t *testing.T, data string, args ...string) process {
	t.Helper()
	return launch(t, nil, data, args...).await(t)
}

// launch starts a server. A line of its log that is not expected, as of a data race, fails the test.
func launch(t *testing.T, expected *regexp.Regexp, data string, args ...string) process {
	t.Helper()
	p := process{command: playfield(data, args...), log: &strings.Builder{}}
	p.command.Stderr = p.log
	out, err := p.command.StdoutPipe()
	if err == nil {
		err = p.command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		p.kill()
		for _, line := range p.logged() {
			if expected == nil || !expected.MatchString(line) {
				t.Fatalf("the server logged:\n%s", p.log)
			}
		}
	})
	p.out = bufio.NewReader(out)
	return p
}

func (p process) await(t *testing.T) process {
	t.Helper()
	line, err := p.out.ReadString('\n')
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

// logged leaves out the warning of a checkout in which go generate has not run since the last change.
func (p process) logged() []string {
	return slices.DeleteFunc(slices.Collect(strings.Lines(p.log.String())), func(line string) bool {
		return strings.Contains(line, wasm.OutdatedWarning)
	})
}
