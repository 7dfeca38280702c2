package main

import (
	"errors"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/playfield/playfield/internal/store/postgrestest"
)

// TestMain puts this binary on the path as playfield.
func TestMain(m *testing.M) { testscript.Main(suite{m}, map[string]func(){"playfield": main}) }

type suite struct{ *testing.M }

// postgres is started by the first test that needs it.
var postgres *postgrestest.Cluster

func (s suite) Run() int {
	status := s.M.Run()
	if postgres != nil {
		postgres.Close()
	}
	return status
}

func newDatabase(t *testing.T) (url string) {
	if postgres == nil {
		postgres = postgrestest.Start(t)
	}
	return postgres.NewDatabase(t)
}

// onBoth runs a test on SQLite and on PostgreSQL.
func onBoth(t *testing.T, test func(t *testing.T, newData func(*testing.T) string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, (*testing.T).TempDir) })
	t.Run("postgres", func(t *testing.T) { test(t, newDatabase) })
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, environment("data")...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// environment keeps a server off the user's data, browser and ports, and away from any real certificate authority.
func environment(data string) []string {
	return []string{
		"PLAYFIELD_DATA=" + data, "PLAYFIELD_NO_OPEN=true", "PLAYFIELD_LISTEN=127.0.0.1:0", "PLAYFIELD_LOG_LEVEL=warn",
		"PLAYFIELD_ACME=https://127.0.0.1:0", "PLAYFIELD_REDIRECT=127.0.0.1:0",
	}
}

// exits is the script command "exits STATUS PROGRAM ARGS...".
func exits(script *testscript.TestScript, _ bool, args []string) {
	status, err := 0, script.Exec(args[1], args[2:]...)
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		status = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("the exit status is %d", status)
	}
}
