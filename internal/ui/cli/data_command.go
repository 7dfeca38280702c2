package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/store/sqlstore"
)

// dataCommand completes a command that takes --data and --database.
func dataCommand(command *cobra.Command, work func(db database, args []string) error) *cobra.Command {
	var data dataFlags
	data.add(command.Flags())
	command.PreRunE = flagsFromEnvironment
	command.RunE = run(func(command *cobra.Command, args []string) error {
		db, err := data.locate()
		if err != nil {
			return err
		}
		// An interrupt must leave the work time to remove its half-made files.
		ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		command.SetContext(ctx)
		if err = work(db, args); errors.Is(err, context.Canceled) {
			return errors.New("interrupted")
		}
		return err
	})
	return command
}

// storeCommand completes a command that works on the database, beside a running server or without one.
func storeCommand(command *cobra.Command, work func(s *sqlstore.Store, file databaseFile, args []string) error) *cobra.Command {
	return dataCommand(command, func(db database, args []string) error {
		if err := db.checkCurrent(command.Context()); err != nil {
			return err
		}
		s, err := db.open(command.Context())
		if err != nil {
			return err
		}
		return errors.Join(work(s, db.file, args), s.Close())
	})
}
