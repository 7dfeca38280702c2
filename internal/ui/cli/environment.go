package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const environmentHelp = "Each flag below can also be set as PLAYFIELD_<NAME>, such as PLAYFIELD_NO_OPEN=true.\nA flag beats a variable."

// flagsFromEnvironment fills each flag that the command line leaves open from PLAYFIELD_<NAME>.
func flagsFromEnvironment(command *cobra.Command, _ []string) error {
	flags := command.Flags()
	listen, _ := flags.GetString("listen")
	settled := map[string]bool{
		// Cobra's own flags have acted by now, and PLAYFIELD_VERSION is a likely name for something else.
		"help": true, "version": true,
		// These would overrule another flag.
		"database": flags.Changed("data"),
		"lan":      flags.Changed("listen") && isLoopback(listen),
	}
	var errs []error
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "PLAYFIELD_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed && !settled[flag.Name] {
			if err := flags.Set(flag.Name, value); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", name, err))
			}
		}
	})
	return errors.Join(errs...)
}
