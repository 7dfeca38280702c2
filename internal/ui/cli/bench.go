package cli

import (
	"encoding/json"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/tools/bench"
)

type benchReport struct {
	Version      string              `json:"version"`
	Go           string              `json:"go"`
	Platform     string              `json:"platform"`
	Measurements []bench.Measurement `json:"measurements"`
}

func benchCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "bench",
		Short: "Time the rules, the solver and the bots",
		Long:  "Time the rules, the solver and the bots, on one core. It takes about half a minute.",
		Args:  cobra.NoArgs,
		RunE: run(func(command *cobra.Command, _ []string) error {
			out := command.OutOrStdout()
			report := benchReport{Version: version(), Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
			if !wantsJSON(command) {
				fmt.Fprintf(out, "playfield %s, %s, %s, one core\n\n", report.Version, report.Go, report.Platform)
				return bench.Run(command.Context(), bench.Usual, func(m bench.Measurement) { fmt.Fprintln(out, m) })
			}
			keep := func(m bench.Measurement) { report.Measurements = append(report.Measurements, m) }
			if err := bench.Run(command.Context(), bench.Usual, keep); err != nil {
				return err
			}
			return json.NewEncoder(out).Encode(report)
		}),
	}
	addJSONFlag(command)
	return command
}
