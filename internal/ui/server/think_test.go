package server

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
)

func TestOneAddressCannotFillTheBotsQueue(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		s, free := &server{Config: f.config}, make(chan struct{})
		var asking sync.WaitGroup
		ask := func(ctx context.Context, address string, want error) {
			asking.Go(func() {
				err := s.think(context.WithValue(ctx, callerKey{}, caller{address: address}), func() error { <-free; return nil })
				if !errors.Is(err, want) {
					f.Errorf("%s got %v, want %v", address, err, want)
				}
			})
			synctest.Wait()
		}
		for range 10 {
			ask(f.Context(), "eager", nil)
		}
		ask(f.Context(), "other", nil)
		impatient, giveUp := context.WithCancel(f.Context())
		ask(impatient, "eager", context.Canceled)
		giveUp()
		synctest.Wait()
		f.want("the queue", s.Scheduler.Waiting(), placesPerAddress+1)

		close(free)
		asking.Wait()
		f.want("the lines left", len(s.thinkers.lines), 0)
	}, func(c *Config) { c.Limits.Bots = 5 })
}
