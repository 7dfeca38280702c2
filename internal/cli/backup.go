package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/store"
)

func backupCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "backup FILE",
		Short: "Save all matches to a new file, while they go on",
		Long: "Save all matches, as they are at one moment, to a new SQLite file. Servers may keep running.\n" +
			"The file holds the dice secrets of unfinished matches, so keep it private.",
		Example: "  playfield backup monday.db\n  playfield backup monday.db --database postgres://playfield@localhost/playfield",
		Args:    oneFile,
	}
	return storeCommand(command, func(s *store.Store, _ databaseFile, args []string) error {
		// An interrupt must not leave half a backup behind.
		ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		matches, err := backUp(ctx, s, args[0])
		if err != nil {
			return fmt.Errorf("cannot back up to %s: %w", args[0], err)
		}
		fmt.Fprintf(command.OutOrStdout(), "saved %s to %s\n", countMatches(matches), args[0])
		return nil
	})
}

// backUp gives the file its name only once it is whole.
func backUp(ctx context.Context, s *store.Store, path string) (matches int, err error) {
	if _, err := os.Lstat(path); err == nil {
		return 0, errors.New("it exists already; choose a new name")
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), ".playfield-backup-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(folder)
	partial := filepath.Join(folder, "partial.db")
	target, err := store.Open(ctx, partial)
	if err != nil {
		return 0, err
	}
	matches, err = store.Copy(ctx, s, target)
	if err = errors.Join(err, target.Close()); err != nil {
		return 0, err
	}
	// Closing moves the write-ahead log into the file, and says nothing if the disk has no room for that.
	if _, err := os.Stat(partial + "-wal"); err == nil {
		return 0, errors.New("the file could not be finished; check that the disk has room for twice its size")
	}
	return matches, os.Rename(partial, path)
}

func oneFile(command *cobra.Command, args []string) error {
	if len(args) == 1 && isURL(args[0]) {
		return errors.New("FILE is a file; a database's URL goes in --database")
	}
	return cobra.ExactArgs(1)(command, args)
}

func countMatches(n int) string {
	if n == 1 {
		return "1 match"
	}
	return fmt.Sprint(n, " matches")
}
