package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/store/backup"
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
		path, err := expandHome(args[0])
		if err != nil {
			return misuse(err)
		}
		source, err := db.snapshot(command.Context())
		if err != nil {
			return err
		}
		defer source.Close()
		matches, lost, err := backup.Write(command.Context(), source, path)
		if err != nil {
			return fmt.Errorf("cannot back up to %s: %w", path, err)
		}
		fmt.Fprintf(command.OutOrStdout(), "saved %s to %s\n", countMatches(matches), path)
		return lost.Err()
	})
}

func oneFile(command *cobra.Command, args []string) error {
	if len(args) == 1 && isURL(args[0]) {
		return errors.New("FILE is a file; a database's URL goes in --database")
	}
	return exactArgs(1)(command, args)
}

func countMatches(n int) string {
	if n == 1 {
		return "1 match"
	}
	return fmt.Sprint(n, " matches")
}
