// Package deadline gives searches a time limit that also holds in WebAssembly.
// There, a context's timer cannot fire while a goroutine is busy.
package deadline

import (
	"context"
	"time"
)

// WithTimeout is context.WithTimeout, with an Err that reads the clock.
func WithTimeout(parent context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(parent, limit)
	at, _ := ctx.Deadline()
	return polled{ctx, at}, cancel
}

type polled struct {
	context.Context
	deadline time.Time
}

func (p polled) Err() error {
	if time.Until(p.deadline) <= 0 {
		<-p.Done() // Blocking lets the timer fire.
	}
	return p.Context.Err()
}
