package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/store/backup"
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
		matches, lost, err := restore(command.Context(), args[0], target)
		if errors.Is(err, sqlstore.ErrNotEmpty) {
			err = fmt.Errorf("%s is not empty, and is unchanged; name a new one with --data or --database", target)
		}
		if err != nil {
			return fmt.Errorf("cannot restore %s: %w", args[0], err)
		}
		fmt.Fprintln(command.OutOrStdout(), "restored", countMatches(matches), "into", target)
		return lost.Err()
	})
}

func restore(ctx context.Context, path string, target database) (matches int, lost sqlstore.Loss, err error) {
	from, err := readBackup(ctx, path)
	if err != nil {
		return 0, lost, err
	}
	defer from.Close()
	matches, err = fill(ctx, target, from.Store)
	return matches, from.Lost, err
}

func fill(ctx context.Context, target database, from *sqlstore.Store) (matches int, err error) {
	release, err := target.file.claim()
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, release()) }()
	if err := target.checkCurrent(ctx); err != nil && !isUnused(err) {
		return 0, err
	}
	to, err := target.open(ctx)
	if err != nil {
		return 0, err
	}
	matches, err = sqlstore.Copy(ctx, from, to)
	return matches, errors.Join(err, to.Close())
}

func readBackup(ctx context.Context, path string) (*backup.Contents, error) {
	path, err := expandHome(path)
	if err != nil {
		return nil, err
	}
	path = databaseFile(path).target()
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
	return backup.Read(ctx, path)
}
