package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/store/sqlstore"
)

func restoreCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "restore FILE",
		Short: "Copy a backup, or a SQLite database, into an empty database",
		Long: "Copy a backup, or the playfield.db of a server that has stopped, into an empty database.\n" +
			"This is also how a site moves from SQLite to PostgreSQL. FILE is left as it is.",
		Example: "  playfield restore monday.db --data restored\n" +
			"  playfield restore playfield.db --database postgres://playfield@localhost/playfield",
		Args: oneFile,
	}
	return dataCommand(command, func(target database, args []string) error {
		matches, err := restore(command.Context(), args[0], target)
		if errors.Is(err, sqlstore.ErrNotEmpty) {
			err = errors.New("the database is not empty, and is unchanged; name a new one with --data or --database")
		}
		if err != nil {
			return fmt.Errorf("cannot restore %s: %w", args[0], err)
		}
		fmt.Fprintln(command.OutOrStdout(), "restored", countMatches(matches))
		return nil
	})
}

func restore(ctx context.Context, path string, target database) (matches int, err error) {
	folder, err := os.MkdirTemp("", "playfield-restore-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(folder)
	from, err := openCopy(ctx, path, folder)
	if err != nil {
		return 0, err
	}
	defer from.Close()

	release, err := target.file.claim()
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, release()) }()
	if err := target.checkCurrent(ctx); err != nil && !errors.Is(err, errNoFile) && !errors.Is(err, sqlstore.ErrUnused) {
		return 0, err
	}
	to, err := target.open(ctx)
	if err != nil {
		return 0, err
	}
	matches, err = sqlstore.Copy(ctx, from, to)
	return matches, errors.Join(err, to.Close())
}

// openCopy spares the file itself, which opening would upgrade, and which may be read-only.
func openCopy(ctx context.Context, path, folder string) (*sqlstore.Store, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder; name the database in it, playfield.db")
	}
	if _, err := os.Stat(path + ".lock"); err == nil {
		release, err := databaseFile(path).claim()
		if errors.Is(err, errClaimed) {
			return nil, errors.New("a server is still writing to it; stop that, or restore from 'playfield backup'")
		}
		if err == nil {
			defer func() { _ = release() }()
		}
	}
	scratch := filepath.Join(folder, filepath.Base(path))
	size, err := copyFile(path, scratch)
	if err != nil {
		return nil, err
	}
	if size == 0 {
		return nil, errors.New("the file is empty")
	}
	// After a crash, the latest moves are in the write-ahead log.
	if _, err := copyFile(path+"-wal", scratch+"-wal"); err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	s, err := sqlstore.Open(ctx, scratch)
	return s, errors.Unwrap(err) // The wrapping names the copy.
}

func copyFile(from, to string) (size int64, err error) {
	source, err := os.Open(from)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return 0, err
	}
	size, err = io.Copy(target, source)
	return size, errors.Join(err, target.Close())
}
