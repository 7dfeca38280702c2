package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/engine"
)

// maxPitchFile holds the largest pitch with pages of comments.
const maxPitchFile = 64 << 10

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

func readPitch(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	drawing, err := io.ReadAll(io.LimitReader(file, maxPitchFile+1))
	if len(drawing) > maxPitchFile {
		return "", fmt.Errorf("a pitch file has at most %d bytes", maxPitchFile)
	}
	return string(drawing), err
}
