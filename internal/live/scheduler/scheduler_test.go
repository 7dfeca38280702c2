package scheduler

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/tests/check"
)

func TestShortWorkWaitsForNeitherBotsNorLongWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, free := New(), make(chan struct{})
		defer close(free)
		for _, q := range []*queue{&s.bots, &s.long} {
			for range cap(q.slots) + 1 {
				go func() { _ = s.runIn(t.Context(), q, func() error { <-free; return nil }) }()
			}
		}
		ran := false
		synctest.Wait()
		go func() { _ = s.Run(t.Context(), func() error { ran = true; return nil }) }()
		synctest.Wait()
		check.Equal(t, "whether it ran", ran, true)
	})
}

func TestBotsShareTheirWait(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		waited      time.Duration
		bots, slots int
		want        time.Duration
	}{
		"alone":             {0, 1, 1, 0},
		"behind one other":  {900 * ms, 1, 1, 0},
		"the first of 40":   {0, 40, 1, 50 * ms},
		"the 21st of them":  {1000 * ms, 20, 1, 50 * ms},
		"on four cores":     {0, 40, 4, 200 * ms},
		"past the due time": {3000 * ms, 5, 1, shortestSearch},
	} {
		check.Equal(t, name, searchTime(c.waited, c.bots, c.slots), c.want)
	}
}
