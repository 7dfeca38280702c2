package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// How far the heap may grow between collections, in percent.
const (
	// Bundling the site would otherwise take more memory than serving hundreds of players does.
	growthAtStart = 10
	// A small heap is collected in a few milliseconds, which nobody notices.
	growthWhenSmall = 35
	// Collecting for thousands of sockets delays moves, and had better be rare.
	growthWhenLarge = 100

	largeHeap = 24 << 20
)

// bundlerLingers is how long esbuild keeps its syntax trees. Connections wait for that, so that their memory does not come on top.
const bundlerLingers = 250 * time.Millisecond

// paceCollector suits the garbage collector to the heap's size until ctx ends, unless the host has set GOGC.
func paceCollector(ctx context.Context) {
	runtime.MemProfileRate = 0 // Nothing reads that profile, and its table takes a megabyte.
	if os.Getenv("GOGC") != "" {
		return
	}
	growth := growthAtStart
	usual := debug.SetGCPercent(growth)
	go func() {
		defer debug.SetGCPercent(usual)
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		for ticks := time.Tick(1500 * time.Millisecond); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
			}
			metrics.Read(live)
			wanted := growthWhenSmall
			if live[0].Value.Uint64() >= largeHeap {
				wanted = growthWhenLarge
			}
			if wanted != growth { // Setting it stops all goroutines for a moment.
				growth = wanted
				debug.SetGCPercent(growth)
			}
		}
	}()
}
