package bench

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"
	"testing/synctest"
	"time"
)

func TestEveryFigureIsTakenOnceAndMoveGenerationAllocatesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every level and the solver")
	}
	figures := map[string]float64{}
	err := Run(t.Context(), Effort{Span: time.Millisecond, Positions: 2}, func(m Measurement) {
		key := fmt.Sprintf("%s: %s in %s", m.Game, m.Name, m.Unit)
		if _, twice := figures[key]; twice || math.IsNaN(m.Value) || math.IsInf(m.Value, 0) {
			t.Errorf("%s is %v, or comes twice", key, m.Value)
		}
		figures[key] = m.Value
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range []string{
		"aeroplane: random games, four players in games/s", "aeroplane: perft 5 in leaves/s", "aeroplane: level 5, longest in ms",
		"aeroplane: network, portable in evaluations/s",
		"football: random games, to three goals in games/s", "football: solve 3 with the ball, median in ms", "football: level 1, median in ms",
	} {
		if _, found := figures[key]; !found {
			t.Errorf("%s is missing", key)
		}
	}
	for _, game := range []string{"aeroplane", "football"} {
		if n, found := figures[game+": move generation in allocations"]; !found || n != 0 {
			t.Errorf("%s's move generation has %v allocations (measured: %t)", game, n, found)
		}
	}
}

func TestTheMeterOnAFakeClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var got []Measurement
		m := meter{Effort{Span: time.Second}, "game", func(m Measurement) { got = append(got, m) }}
		calls := 0
		m.rate("disturbed at first", "things", func() int {
			if calls++; calls == 1 {
				time.Sleep(time.Second)
			}
			time.Sleep(time.Second / 4)
			return 10
		})
		err := m.times("skewed", 3, func(i int) error {
			time.Sleep([]time.Duration{900, 1, 2}[i] * time.Millisecond)
			return nil
		})
		if err != nil || len(got) != 3 || got[0].Value != 40 || got[1].Value != 2 || got[2].Value != 900 {
			t.Errorf("got %v, %v; want 40 a second, a median of 2 and a longest of 900", got, err)
		}
	})
}

func TestAllocationsAreCounted(t *testing.T) {
	var last Measurement
	kept := make([]*int, 100)
	meter{Effort{Span: time.Microsecond}, "game", func(m Measurement) { last = m }}.moveGeneration(len(kept), func() {
		for i := range kept {
			kept[i] = new(i)
		}
	})
	if last.Value != 1 {
		t.Errorf("got %v, want 1 allocation", last)
	}
}

func TestARunStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Run(ctx, Usual, func(Measurement) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
