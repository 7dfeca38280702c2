package cli

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/playfield/playfield/internal/ui/server"
)

func TestTheManualHasEveryFlagAndLimit(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/hosts/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	serveCommand().Flags().VisitAll(func(flag *pflag.Flag) {
		if !strings.Contains(string(manual), "| `--"+flag.Name+"` |") {
			t.Errorf("--%s is missing", flag.Name)
		}
	})
	for name, value := range limitFields(new(server.DefaultLimits())) {
		row := regexp.MustCompile("\\| `" + name + "` \\| ([\\d,]+) ").FindStringSubmatch(string(manual))
		if row == nil || strings.ReplaceAll(row[1], ",", "") != strconv.Itoa(*value) {
			t.Errorf("the limit %s is %d, and the manual has %q", name, *value, row)
		}
	}
}
