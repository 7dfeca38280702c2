package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/playfield/playfield/internal/arena"
)

// forfeitsShown keeps a bot that fails in every match from burying the report.
const forfeitsShown = 10

// arenaProgress tells of forfeits as they happen, and on a terminal draws a bar.
// It ignores errors in drawing, which are no reason to stop a run.
type arenaProgress struct {
	out      io.Writer
	bar      *progressbar.ProgressBar
	forfeits int
}

func newArenaProgress(out io.Writer, matches int) *arenaProgress {
	file, isFile := out.(*os.File)
	barOut := io.Discard
	if isFile && term.IsTerminal(int(file.Fd())) {
		barOut = out
	}
	return &arenaProgress{out: out, bar: progressbar.NewOptions(matches,
		progressbar.OptionSetWriter(barOut),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish(),
	)}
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
