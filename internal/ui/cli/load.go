package cli

import (
	"cmp"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tools/load"
)

const (
	maxLoadMatches, maxLoadBackground = 10_000, 100
	minLoadTime, maxLoadTime          = 100 * time.Millisecond, 10 * time.Minute
	// After maxLoadPace of silence a page would send a ping, which these players do not.
	maxLoadPace = 5 * time.Second
)

func loadCommand() *cobra.Command {
	var config load.Config
	var gameName string
	command := &cobra.Command{
		Use:   "load",
		Short: "Measure how many matches a server can carry on this machine",
		Long: "Play real matches as pages do, and measure the server. It starts its own, on loopback\n" +
			"and by default with SQLite in the temporary folder, and removes it afterwards.",
		Example: "  playfield load\n  playfield load --matches 5000 --pace 2s --duration 1m --bots 4 --reviews 2",
		Args:    cobra.NoArgs,
		RunE: run(func(command *cobra.Command, _ []string) (err error) {
			config.Game, err = games.Find(gameName)
			if err = cmp.Or(err, checkLoad(config)); err != nil {
				return usageError{err}
			}
			if config.Program, err = os.Executable(); err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			report, err := load.Run(ctx, config)
			if err != nil {
				return err
			}
			return printReport(command, report, report.String())
		}),
	}
	flags := command.Flags()
	flags.StringVar(&gameName, "game", "football", "the `game`: football or aeroplane")
	flags.StringVar(&config.Postgres, "postgres", "", "use a temporary schema in the PostgreSQL at this `URL`, which must be on this machine")
	flags.IntVar(&config.Matches, "matches", 100, "how many matches to play at once, each on two sockets")
	flags.DurationVar(&config.Pace, "pace", 0, "the `time` from one move of a match to its next (default as fast as possible)")
	flags.DurationVar(&config.WarmUp, "warm-up", 1500*time.Millisecond, "the `time` to play before measuring")
	flags.DurationVar(&config.Duration, "duration", 5*time.Second, "the `time` to measure")
	flags.IntVar(&config.Bots, "bots", 0, "how many matches between top-level bots to run meanwhile")
	flags.IntVar(&config.Reviews, "reviews", 0, "how many reviews to run meanwhile")
	flags.BoolVar(&config.MovesOnly, "moves-only", false, "do not ask for the legal moves, as a program that knows the rules would not")
	addJSONFlag(command)
	return command
}

func checkLoad(c load.Config) error {
	return cmp.Or(
		checkRange("matches", c.Matches, 1, maxLoadMatches),
		checkRange("pace", c.Pace, 0, maxLoadPace),
		checkRange("warm-up", c.WarmUp, 0, maxLoadTime),
		checkRange("duration", c.Duration, minLoadTime, maxLoadTime),
		checkRange("bots", c.Bots, 0, maxLoadBackground),
		checkRange("reviews", c.Reviews, 0, maxLoadBackground),
	)
}

func checkRange[T cmp.Ordered](flag string, value, least, most T) error {
	if value < least || value > most {
		return fmt.Errorf("--%s is %v to %v, not %v", flag, least, most, value)
	}
	return nil
}
