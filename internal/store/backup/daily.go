package backup

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/playfield/playfield/internal/store/sqlstore"
)

const (
	keepDays, keepWeeks = 7, 4
	// The names are layouts for a time. A copy of a damaged database never displaces a whole one.
	wholeName, incompleteName = "playfield-2006-01-02.db", "playfield-2006-01-02-incomplete.db"
	// lookEvery is how soon a new day's copy, or another try after a failure, is made.
	lookEvery = time.Hour
)

// Daily keeps a copy for each day in a folder.
type Daily struct {
	Folder   string
	Snapshot func(context.Context) (*sqlstore.Snapshot, error)
	Log      *slog.Logger
}

// Start fails if the folder cannot be used. It begins at once, since a family's server may never run for an hour.
func (d Daily) Start() (stop func(), err error) {
	if err := os.MkdirAll(d.Folder, 0o700); err != nil {
		return nil, err
	}
	trial, err := newScratch(d.Folder)
	if err == nil {
		trial.remove()
	} else if !errors.Is(err, syscall.ENOSPC) { // A site is better up without its backup than down.
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	var working sync.WaitGroup
	working.Go(func() {
		for ticks := time.Tick(lookEvery); ctx.Err() == nil; {
			if err := d.saveToday(ctx, time.Now()); err != nil && ctx.Err() == nil {
				d.Log.Error("the daily backup has failed", "folder", d.Folder, "error", err)
			}
			select {
			case <-ctx.Done():
			case <-ticks:
			}
		}
	})
	return func() {
		cancel()
		working.Wait()
	}, nil
}

func (d Daily) saveToday(ctx context.Context, now time.Time) error {
	whole, incomplete := filepath.Join(d.Folder, now.Format(wholeName)), filepath.Join(d.Folder, now.Format(incompleteName))
	if exists(whole) || exists(incomplete) {
		return nil
	}
	source, err := d.Snapshot(ctx)
	if err != nil {
		return err
	}
	defer source.Close()
	matches, lost, err := write(ctx, source, d.Folder, func(lost sqlstore.Loss) string {
		if lost.Err() != nil {
			return incomplete
		}
		return whole
	})
	switch {
	case errors.Is(err, ErrExists):
		return nil // Another server has made it meanwhile.
	case err != nil:
		return err
	case lost.Err() != nil:
		d.Log.Error("the daily backup is incomplete", "file", incomplete, "error", lost.Err())
	default:
		d.Log.Info("saved the daily backup", "file", whole, "matches", matches)
	}
	return errors.Join(d.prune(wholeName, now), d.prune(incompleteName, now))
}

// HasCopies reports whether a folder holds a daily copy.
func HasCopies(folder string) bool {
	entries, _ := os.ReadDir(folder) // Start reports a folder that cannot be used.
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		_, notWhole := time.Parse(wholeName, entry.Name())
		_, notIncomplete := time.Parse(incompleteName, entry.Name())
		return notWhole == nil || notIncomplete == nil
	})
}

// prune keeps the latest copies of one kind, and the first of each of the latest weeks. It counts copies and not days, so a long pause deletes none.
func (d Daily) prune(layout string, now time.Time) error {
	entries, err := os.ReadDir(d.Folder)
	var days []time.Time
	for _, entry := range entries {
		// A copy from the future is a wrong clock's, and must not crowd out today's.
		if day, err := time.Parse(layout, entry.Name()); err == nil && entry.Name() <= now.Format(layout) {
			days = append(days, day)
		}
	}
	firsts := slices.CompactFunc(slices.Clone(days), sameWeek)
	firsts = firsts[max(0, len(firsts)-keepWeeks):]
	for _, day := range days[:max(0, len(days)-keepDays)] {
		if !slices.Contains(firsts, day) {
			err = errors.Join(err, os.Remove(filepath.Join(d.Folder, day.Format(layout))))
		}
	}
	return err
}

func sameWeek(a, b time.Time) bool {
	yearA, weekA := a.ISOWeek()
	yearB, weekB := b.ISOWeek()
	return yearA == yearB && weekA == weekB
}
