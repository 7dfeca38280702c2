package cli

import (
	"os"
	"testing"

	"github.com/spf13/cobra"
)

// On Windows, cobra exits if Explorer has started the process and this text is not empty.
func TestADoubleClickIsNotRefused(t *testing.T) {
	defer func(args []string) { os.Args = args }(os.Args)
	os.Args = []string{"playfield", "version"}
	if status := Main(); status != 0 || cobra.MousetrapHelpText != "" {
		t.Errorf("the status is %d, and a double click is answered with %q", status, cobra.MousetrapHelpText)
	}
}
