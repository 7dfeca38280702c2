//go:build linux

package engines

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"
)

// patience is long because other tests share the cores. Only a test that fails waits so long.
const patience = 90 * time.Second

// find returns the first of these programs that is installed. Without any, the test is skipped, except in CI.
func find(t *testing.T, debianPackage string, patterns ...string) string {
	t.Helper()
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		for _, name := range append(paths, pattern) {
			if path, err := exec.LookPath(name); err == nil {
				return path
			}
		}
	}
	missing := t.Skipf
	if os.Getenv("CI") == "true" {
		missing = t.Fatalf
	}
	missing("this test needs %s, which Debian has in the package %s", filepath.Base(patterns[0]), debianPackage)
	return ""
}

// process is a program with a home folder of its own. It ends with the test, and so do its children.
type process struct {
	t    *testing.T
	home string
}

func newProcess(t *testing.T) process {
	t.Helper()
	home, err := os.MkdirTemp("", "playfield-browser") //nolint:usetesting // TempDir fails the test if a dying child still writes.
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	return process{t, home}
}

func (p process) start(env []string, program string, args ...string) {
	p.t.Helper()
	log, err := os.Create(filepath.Join(p.home, "log"))
	must(p.t, err)
	defer log.Close()
	command := exec.Command(program, args...)
	command.Env = append([]string{"HOME=" + p.home, "TMPDIR=" + p.home, "XDG_RUNTIME_DIR=" + p.home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}, env...)
	command.Stdout, command.Stderr = log, log
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	must(p.t, command.Start())
	p.t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGTERM)
		force := time.AfterFunc(5*time.Second, func() { _ = command.Process.Kill() })
		_ = command.Wait()
		force.Stop()
		if p.t.Failed() {
			p.t.Logf("%s wrote:\n%.2000s", program, p.output())
		}
	})
}

func (p process) output() string {
	text, _ := os.ReadFile(filepath.Join(p.home, "log"))
	return string(text)
}

// await returns the pattern's group once the program has written it.
func (p process) await(pattern string) (group string) {
	p.t.Helper()
	wanted := regexp.MustCompile(pattern)
	until(p.t, func() error {
		found := wanted.FindStringSubmatch(p.output())
		if found == nil {
			return errors.New("the program has not written " + pattern)
		}
		group = found[1]
		return nil
	})
	return group
}

// until polls, since a browser tells nobody when it is ready.
func until(t *testing.T, try func() error) {
	t.Helper()
	ticks, end := time.Tick(50*time.Millisecond), time.Now().Add(patience)
	for err := try(); err != nil; err = try() {
		if now := <-ticks; now.After(end) {
			t.Fatal(err)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
