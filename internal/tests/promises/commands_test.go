package promises

import (
	"fmt"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/playfield/playfield/internal/ui/cli"
)

func TestCommandsAndFlagsOnlyGrow(t *testing.T) { keep(t, "commands.txt", usage(cli.Command())) }

func usage(command *cobra.Command) []string {
	if command.Hidden {
		return nil
	}
	lines := []string{command.CommandPath()}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			lines = append(lines, fmt.Sprintf("%s --%s %s", command.CommandPath(), flag.Name, flag.Value.Type()))
		}
	})
	for _, below := range command.Commands() {
		lines = append(lines, usage(below)...)
	}
	return lines
}
