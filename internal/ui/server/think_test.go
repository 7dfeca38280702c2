package server

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestOneAddressCannotFillTheCoachsQueue(t *testing.T) {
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
	})
}

func TestAHintThatQueuesTooLongIsToldThatTheServerIsBusy(t *testing.T) {
	inFakeTime(t, func(f *fixture) {
		s := &server{Config: f.config}
		places, leave := s.thinkers.join("full")
		defer leave()
		for range placesPerAddress {
			places <- struct{}{}
		}
		asked := time.Now()
		err := s.think(context.WithValue(f.Context(), callerKey{}, caller{address: "full"}), func() error { return nil })
		f.want("the answer and its wait", []any{errors.Is(err, errCoachBusy), time.Since(asked)}, []any{true, longestQueueing})
	})
}
