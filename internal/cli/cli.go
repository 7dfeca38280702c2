// Package cli is the playfield command.
package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Command returns the tree of all commands.
func Command() *cobra.Command {
	root := serveCommand()
	root.Use, root.Version = "playfield", version()
	root.Short = "Play football and Aeroplane Chess"
	root.Long = "Playfield plays two board games: football (Piłka nożna) and Aeroplane Chess.\nWithout a command it serves the site."
	root.Args = nil // So that cobra suggests a command for a mistyped one.
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(serveCommand(), engineCommand(), arenaCommand(), benchCommand(), reviewCommand(), verifyCommand(), playersCommand(), deleteCommand())
	root.AddCommand(backupCommand(), restoreCommand(), loadCommand())
	root.AddCommand(playCommand(), pitchCommand(), versionCommand())
	return root
}

// Main runs the command that the process's arguments name, and returns the exit status.
func Main() int {
	command, err := Command().ExecuteC()
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "playfield:", errorText(err))
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailure
	}
	fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", command.CommandPath())
	return exitUsage
}

// flagsFromEnvironment fills each flag that was not given from PLAYFIELD_<NAME>.
func flagsFromEnvironment(command *cobra.Command, _ []string) error {
	var errs []error
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		name := "PLAYFIELD_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		// Cobra's own flags have acted by now, and PLAYFIELD_VERSION is a likely name for something else.
		if value := os.Getenv(name); value != "" && !flag.Changed && flag.Name != "version" && flag.Name != "help" {
			if err := command.Flags().Set(flag.Name, value); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", name, err))
			}
		}
	})
	return errors.Join(errs...)
}
