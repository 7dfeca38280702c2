package connect

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/live/table"
	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/tools/arena"
)

// worker is a copy of the program, which has followed a match up to a seq.
type worker struct {
	program *arena.Program
	match   string
	seq     int
}

// reset stops a program whose replies may be out of step.
func (w *worker) reset() {
	w.program.Stop()
	w.match, w.seq = "", 0
}

// choose tells the program of the events after its seq, and asks for a move.
func (w *worker) choose(ctx context.Context, update table.Update, pitches string) (string, error) {
	view := update.Match
	g, err := games.Find(view.Game)
	if err != nil {
		return "", err
	}
	state, err := g.Resume(view.Rules, view.Standing)
	if err == nil && w.seq == 0 {
		err = w.begin(ctx, g, update, state, pitches)
	}
	if err != nil {
		return "", err
	}
	for _, moved := range match.StandingMoves(update.Events) {
		if err := w.program.Follow(ctx, moved.Move); err != nil {
			return "", err
		}
	}
	w.seq = view.Seq
	return w.program.Choose(ctx, arena.Turn{State: state, Seats: view.Seats, Roll: view.Roll, Seed: arena.NewSeed(rand.Uint64)})
}

func (w *worker) begin(ctx context.Context, g game.Game, update table.Update, state game.State, pitches string) error {
	if len(update.Events) == 0 || update.Events[0].Setup == nil {
		return errors.New("the site sent a match without its first event")
	}
	rules, created := update.Match.Rules, update.Events[0]
	if rules.Minutes > 0 { // The protocol has no clock, and a match needs some limit.
		rules = rules.WithOption("minutes", "none")
		if rules.Option("turns") == "none" {
			rules = rules.WithOption("turns", "9999")
		}
	}
	if rules.Pitch != "" && !slices.Contains(slices.Collect(maps.Values(g.Info().Pitches)), rules.Pitch) {
		file, err := savePitch(pitches, rules.Pitch)
		if err != nil {
			return err
		}
		rules = rules.WithOption("pitch", file)
	}
	err := w.program.Begin(ctx, g.Info().Name, rules.Options, state)
	if err == nil && created.Setup.Arranged {
		err = w.program.Arrange(ctx, created.Position)
	}
	return err
}

// saving keeps a program from reading a drawing that is half written.
var saving sync.Mutex

// savePitch puts a drawing in a file, since that is how the protocol names one.
func savePitch(folder, drawing string) (string, error) {
	saving.Lock()
	defer saving.Unlock()
	file := filepath.Join(folder, fmt.Sprintf("%.8x.pitch", sha256.Sum256([]byte(drawing))))
	if _, err := os.Stat(file); err == nil {
		return file, nil
	}
	return file, os.WriteFile(file, []byte(drawing), 0o600)
}

// pool lends workers for one move each, so that a few can play any number of matches.
type pool struct {
	lent chan struct{}
	mu   sync.Mutex
	// idle has the one that was used longest ago first.
	idle []*worker
}

func newPool(config Config) *pool {
	p := &pool{lent: make(chan struct{}, config.Jobs)}
	for range config.Jobs {
		p.idle = append(p.idle, &worker{program: config.Player.Program(config.Timeout, config.Stderr)})
	}
	return p
}

// take prefers the worker that has followed the match.
func (p *pool) take(ctx context.Context, id string) (*worker, error) {
	select {
	case p.lent <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	i := max(0, slices.IndexFunc(p.idle, func(w *worker) bool { return w.match == id }))
	w := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	return w, nil
}

func (p *pool) give(w *worker) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, w)
	<-p.lent
}

// stop needs all the workers back.
func (p *pool) stop() {
	var stopping sync.WaitGroup
	for _, w := range p.idle {
		stopping.Go(w.program.Stop)
	}
	stopping.Wait()
}
