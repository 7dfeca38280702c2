// Package fakebot lets a test binary run itself as an outside bot.
package fakebot

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
	"github.com/playfield/playfield/internal/ui/engine"
)

// Flag makes the test binary a program. Its manner follows.
const Flag = "-be-a-program"

// Main is the TestMain of such tests. The manner "engine" is Playfield's own, and behave acts out any other.
func Main(m *testing.M, behave func(manner string)) {
	if len(os.Args) < 3 || os.Args[1] != Flag {
		m.Run()
		return
	}
	if manner := os.Args[2]; manner == "engine" {
		_ = (&engine.Engine{ReadFile: ReadFile}).Run(context.Background(), os.Stdin, os.Stdout)
	} else {
		behave(manner)
	}
	syscall.Exit(0) // With the race detector, os.Exit lingers for a second.
}

// Command returns the COMMAND of exec:COMMAND for a program with a manner.
func Command(t testing.TB, manner string) string {
	self, err := os.Executable()
	check.NoError(t, err)
	return fmt.Sprintf("'%s' %s %s", filepath.ToSlash(self), Flag, manner)
}

// ReadFile reads a pitch's file.
func ReadFile(name string) (string, error) {
	text, err := os.ReadFile(name)
	return string(text), err
}
