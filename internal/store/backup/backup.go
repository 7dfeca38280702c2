// Package backup writes and reads the files that hold a copy of a database.
package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/playfield/playfield/internal/store/sqlstore"
)

// ErrExists keeps a backup from replacing a file.
var ErrExists = errors.New("it exists already; choose a new name")

// Write saves a snapshot to a new file, which gets its name only once it is checked and on disk.
func Write(ctx context.Context, source *sqlstore.Snapshot, path string) (matches int, lost sqlstore.Loss, err error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return 0, lost, errors.New("it is a folder; name a new file in it")
	}
	if exists(path) {
		return 0, lost, ErrExists
	}
	return write(ctx, source, filepath.Dir(path), func(sqlstore.Loss) string { return path })
}

func write(ctx context.Context, source *sqlstore.Snapshot, folder string, pathFor func(sqlstore.Loss) string) (matches int, lost sqlstore.Loss, err error) {
	work, err := newScratch(folder)
	if err != nil {
		return 0, lost, err
	}
	defer work.remove()
	partial := work.file("partial.db")
	if err := os.WriteFile(partial, nil, 0o600); err != nil { // It will hold dice secrets.
		return 0, lost, err
	}
	if matches, lost, err = source.Save(ctx, partial); err != nil {
		return 0, lost, blameOwnDisk(err, folder)
	}
	path := pathFor(lost)
	if exists(path) {
		return 0, lost, ErrExists
	}
	if err := os.Rename(partial, path); err != nil {
		return 0, lost, err
	}
	if entries, err := os.Open(folder); err == nil {
		_, _ = entries.Sync(), entries.Close() // Not every system can flush a folder.
	}
	return matches, lost, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// blameOwnDisk corrects the store's words, which speak of the data folder.
func blameOwnDisk(err error, folder string) error {
	if errors.Is(err, sqlstore.ErrFull) {
		return fmt.Errorf("the disk with the folder %s is full", folder)
	}
	return err
}
