package cli

import (
	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/ui/engine"
)

func engineCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "engine",
		Short:   "Speak the engine protocol on standard input and output",
		Example: `  printf 'new aeroplane first=blue\nmoves 6\nplay 6:b-0\n' | playfield engine`,
		Args:    cobra.NoArgs,
		RunE: run(func(command *cobra.Command, _ []string) error {
			e := engine.Engine{Version: version(), ReadFile: readPitch}
			return e.Run(command.Context(), command.InOrStdin(), command.OutOrStdout())
		}),
	}
}
