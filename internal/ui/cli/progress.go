package cli

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progressBar draws only on a terminal.
func progressBar(out io.Writer, steps int) *progressbar.ProgressBar {
	if !isTerminal(out) {
		out = io.Discard
	}
	return progressbar.NewOptions(max(steps, 1),
		progressbar.OptionSetWriter(out),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish(),
	)
}
