package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const environmentHelp = "Each flag below can also be set as PLAYFIELD_<NAME>, such as PLAYFIELD_NO_OPEN=true.\nA flag beats a variable."

const variablePrefix = "PLAYFIELD_"

func variableFor(flag *pflag.Flag) string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
}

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
		// An empty variable in a shell, as in "--password $SECRET --lan", makes the next flag the value.
		if next, isFlag := strings.CutPrefix(flag.Value.String(), "--"); isFlag && flags.Lookup(strings.Split(next, "=")[0]) != nil {
			errs = append(errs, fmt.Errorf("--%s needs a value, but another flag follows it", flag.Name))
		}
		name := variableFor(flag)
		value, set := os.LookupEnv(name)
		// An empty password is passed on to be refused, since it would leave the site open.
		if given := value != "" || set && flag.Name == "password"; given && !flag.Changed && !settled[flag.Name] {
			if err := flags.Set(flag.Name, value); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", name, err))
			}
		}
	})
	return errors.Join(errs...)
}

// unknownVariables names those that look like settings and stand for no flag. They cannot
// be refused, since Kubernetes and Docker make such variables for a service named playfield.
func unknownVariables(flags *pflag.FlagSet) (unknown []string) {
	var known []string
	flags.VisitAll(func(flag *pflag.Flag) { known = append(known, variableFor(flag)) })
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if strings.HasPrefix(strings.ToUpper(name), variablePrefix) && !slices.Contains(known, name) {
			unknown = append(unknown, name)
		}
	}
	return unknown
}
