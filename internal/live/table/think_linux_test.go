package table

import (
	"syscall"
	"testing"
)

func niceness() int {
	raw, _ := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid())
	return 20 - raw
}

func TestBotsGiveWayOnlyInACrowdedHall(t *testing.T) {
	inScene(t, func(s *scene) {
		usual := niceness()
		whileThinking := func() (nice int) {
			s.must(s.hall.Think(s.Context(), func() error {
				nice = niceness()
				return nil
			}))
			return nice
		}
		for range crowd - 1 {
			s.create(aeroplane("", "blue=me green=open"))
		}
		s.want("the niceness in a quiet hall", whileThinking(), usual)
		s.create(aeroplane("", "blue=me green=open"))
		// One of them may get the main thread.
		s.want("the niceness in a crowd", max(whileThinking(), whileThinking()), lowestPriority)
		s.want("the niceness afterwards", niceness(), usual)

		defer func() { s.want("the panic", recover(), "a bug") }()
		_ = s.hall.Think(s.Context(), func() error { panic("a bug") })
	})
}
