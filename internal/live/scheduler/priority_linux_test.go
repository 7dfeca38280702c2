package scheduler

import (
	"syscall"
	"testing"

	"github.com/playfield/playfield/internal/tests/check"
)

func niceness() int {
	raw, _ := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid())
	return 20 - raw
}

func TestBotsGiveWayOnlyWhenThereAreManyTables(t *testing.T) {
	s, usual := New(), niceness()
	whileThinking := func() (nice int) {
		check.NoError(t, s.Run(t.Context(), func() error {
			nice = niceness()
			return nil
		}))
		return nice
	}
	s.SetTables(busyTables - 1)
	check.Equal(t, "the niceness with few tables", whileThinking(), usual)
	s.SetTables(busyTables)
	// One of them may get the main thread.
	check.Equal(t, "the niceness with many", max(whileThinking(), whileThinking()), lowestPriority)
	check.Equal(t, "the niceness afterwards", niceness(), usual)

	defer func() { check.Equal(t, "the panic", recover(), "a bug") }()
	_ = s.Run(t.Context(), func() error { panic("a bug") })
}
