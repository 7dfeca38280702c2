package deadline

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playfield/playfield/internal/tests/check"
)

// overdue has passed its deadline, and its timer fires only once every goroutine blocks.
type overdue struct{ context.Context }

func (overdue) Deadline() (time.Time, bool) { return time.Now().Add(-time.Second), true }

func TestADeadlineHoldsBeforeItsTimerHasFired(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		late, stop := context.WithTimeout(t.Context(), time.Second)
		defer stop()
		ctx, cancel := WithTimeout(overdue{late}, time.Hour)
		defer cancel()
		check.Equal(t, "error", ctx.Err(), context.DeadlineExceeded)
	})
}

func TestNothingEndsBeforeTheDeadline(t *testing.T) {
	ctx, cancel := WithTimeout(t.Context(), time.Hour)
	check.NoError(t, ctx.Err())
	cancel()
	check.Equal(t, "error", ctx.Err(), context.Canceled)
}
