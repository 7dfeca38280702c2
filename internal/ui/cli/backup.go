package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/store/sqlstore"
)

func backupCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "backup FILE",
		Short: "Save all matches to a new file, while they go on",
		Long: "Save all matches, as they are at one moment, to a new SQLite file.\n" +
			"Servers may keep running, and the database is left as it is, even an older version's.\n" +
			"The file holds the dice secrets of unfinished matches, so keep it private.",
		Example: "  playfield backup monday.db\n  playfield backup monday.db --database postgres://playfield@localhost/playfield",
		Args:    oneFile,
	}
	return dataCommand(command, func(db database, args []string) error {
		source, err := db.snapshot(command.Context())
		if err != nil {
			return err
		}
		defer source.Close()
		matches, err := backUp(command.Context(), source, args[0])
		if err != nil {
			return fmt.Errorf("cannot back up to %s: %w", args[0], err)
		}
		fmt.Fprintf(command.OutOrStdout(), "saved %s to %s\n", countMatches(matches), args[0])
		return nil
	})
}

// backUp gives the file its name only once it is whole.
func backUp(ctx context.Context, source *sqlstore.Snapshot, path string) (matches int, err error) {
	if _, err := os.Lstat(path); err == nil {
		return 0, errors.New("it exists already; choose a new name")
	}
	partial, err := os.CreateTemp(filepath.Dir(path), ".playfield-backup-") // Only its owner can read it.
	if err != nil {
		return 0, errors.Unwrap(err) // The wrapping names the temporary file.
	}
	defer os.Remove(partial.Name())
	if err := partial.Close(); err != nil {
		return 0, err
	}
	if matches, err = source.Save(ctx, partial.Name()); err != nil {
		return 0, err
	}
	return matches, os.Rename(partial.Name(), path)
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
