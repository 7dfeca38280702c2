package cli

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/playfield/playfield/internal/tools/arena"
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

// forfeitsShown keeps a bot that fails in every match from burying the report.
const forfeitsShown = 10

// arenaProgress tells of forfeits as they happen, and on a terminal draws a bar.
// It ignores errors in drawing, which are no reason to stop a run.
type arenaProgress struct {
	out      io.Writer
	bar      *progressbar.ProgressBar
	forfeits int
}

func (p *arenaProgress) matchPlayed(forfeit *arena.Forfeit) {
	if forfeit != nil {
		p.tell(forfeit)
	}
	_ = p.bar.Add(1)
}

func (p *arenaProgress) tell(forfeit *arena.Forfeit) {
	if p.forfeits++; p.forfeits > forfeitsShown {
		return
	}
	p.clear()
	fmt.Fprintln(p.out, forfeit)
	if p.forfeits == forfeitsShown {
		fmt.Fprintln(p.out, "Further forfeits are only counted; --json lists them all.")
	}
}

func (p *arenaProgress) clear() { _ = p.bar.Clear() }
