package cli

import (
	"os"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/playfield/playfield/internal/ui/terminal"
)

const botPace = 600 * time.Millisecond

// terminalConfig finds out what the command's input and output can do.
func terminalConfig(command *cobra.Command) terminal.Config {
	in, out := command.InOrStdin(), command.OutOrStdout()
	colours := colorprofile.NewWriter(out, os.Environ())
	// The library takes only 1 and its like, where by the convention any value counts.
	if os.Getenv("NO_COLOR") != "" {
		colours.Profile = min(colours.Profile, colorprofile.ASCII)
	}
	config := terminal.Config{In: in, Out: colours, Colour: colours.Profile > colorprofile.ASCII, Echo: !isTerminal(in)}
	if screen, _ := out.(*os.File); isTerminal(in) && isTerminal(out) && colours.Profile > colorprofile.NoTTY {
		lipgloss.EnableLegacyWindowsANSI(screen)
		config.Pace = botPace
		config.Size = func() (columns, rows int) {
			if columns, rows, err := term.GetSize(int(screen.Fd())); err == nil && columns > 0 && rows > 0 {
				return columns, rows
			}
			return 80, 24
		}
	}
	return config
}

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}
