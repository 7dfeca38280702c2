package server

import (
	"sync"
	"time"
)

// In an outage every request fails, and a line for each would fill the disk.
const failureWindow, causesPerWindow = 10 * time.Second, 100

// recentFailures has the causes that were logged in the present window.
type recentFailures struct {
	mu     sync.Mutex
	since  time.Time
	causes map[string]bool
}

func (f *recentFailures) isNew(cause string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.since) > failureWindow {
		f.since, f.causes = time.Now(), map[string]bool{}
	}
	if f.causes[cause] || len(f.causes) == causesPerWindow {
		return false
	}
	f.causes[cause] = true
	return true
}
