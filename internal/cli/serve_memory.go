package cli

import (
	"runtime"
	"runtime/debug"
)

// thriftily collects garbage early while work runs. Bundling the site would
// otherwise take more memory than serving hundreds of players does.
func thriftily(work func()) {
	defer debug.SetGCPercent(debug.SetGCPercent(25))
	work()
	runtime.GC()
}
