package cli

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/tools/arena"
)

// maxJobs keeps a slip of the finger from starting programs by the thousand.
const maxJobs = 1024

const arenaHelp = `Play bots against each other, in every seat and with the same dice.

A PLAYER is one of:
  bot:LEVEL      a built-in bot, 1 to 5; add ,nodes=N or ,ms=N to cap its search
  random         any legal move
  greedy         the move that gains most at once (aeroplane only)
  exec:COMMAND   a program that speaks the engine protocol

If there are more sides than players, the last player takes the rest. If there
are fewer, all play all. Ctrl-C stops and reports what has been played.`

const arenaExamples = `  playfield arena aeroplane bot:5 greedy --games 1000    # one against three
  playfield arena aeroplane bot:5 greedy --options seats=blue+green
  playfield arena aeroplane bot:5 greedy --options teams=on
  playfield arena football bot:3 bot:4 bot:5,nodes=2000 --options tournament
  playfield arena football 'exec:python3 bot.py' random --records matches`

func arenaCommand() *cobra.Command {
	config := arena.Config{ReadFile: readPitch}
	command := &cobra.Command{
		Use:       "arena GAME PLAYER PLAYER...",
		Short:     "Play bots, built-in or outside, against each other",
		Long:      arenaHelp,
		Example:   arenaExamples,
		ValidArgs: games.Names(),
		RunE: run(func(command *cobra.Command, args []string) error {
			if err := errors.Join(readEntries(&config, args), checkArenaFlags(config)); err != nil {
				return usageError{err}
			}
			return runArena(command, config)
		}),
	}
	flags := command.Flags()
	flags.StringVar(&config.Options, "options", "", "the game's `options`, such as teams=on or pitch=junior,goals=1")
	flags.IntVar(&config.Games, "games", 100, "how many matches to play, rounded up to whole rounds")
	flags.Uint64Var(&config.Seed, "seed", 1, "decides the dice and the bots' choices")
	flags.IntVar(&config.Jobs, "jobs", runtime.GOMAXPROCS(0), "how many matches to play at once")
	flags.IntVar(&config.MaxMoves, "max-moves", 0, fmt.Sprintf("leave a match unfinished after this many moves (default %d, or %d with dice)",
		arena.DefaultMaxMoves, arena.DefaultMaxMovesWithDice))
	flags.DurationVar(&config.Timeout, "timeout", 10*time.Second, "how long an outside program may take over a reply")
	pathVar(flags, &config.Records, "records", "", "write each match's record into this `folder`")
	addJSONFlag(command)
	return command
}

func readEntries(config *arena.Config, args []string) (err error) {
	if len(args) < 3 {
		return errors.New("name a game and at least two players, as in: playfield arena aeroplane bot:3 random")
	}
	if config.Game, err = games.Find(args[0]); err != nil {
		return err
	}
	for _, text := range args[1:] {
		player, err := arena.ParsePlayer(config.Game, text)
		if err != nil {
			return err
		}
		config.Players = append(config.Players, player)
	}
	return nil
}

func checkArenaFlags(config arena.Config) error {
	switch {
	case config.Games < 1 || config.Games > arena.MaxGames:
		return fmt.Errorf("--games is from 1 to %d, not %d", arena.MaxGames, config.Games)
	case config.Jobs < 1 || config.Jobs > maxJobs:
		return fmt.Errorf("--jobs is from 1 to %d, not %d", maxJobs, config.Jobs)
	case config.MaxMoves < 0:
		return fmt.Errorf("--max-moves cannot be %d", config.MaxMoves)
	case config.Timeout <= 0:
		return fmt.Errorf("--timeout is a time such as 2s, not %v", config.Timeout)
	}
	return nil
}

func runArena(command *cobra.Command, config arena.Config) error {
	config.Stderr = command.ErrOrStderr()
	a, err := arena.New(config)
	if err != nil {
		return misuse(err)
	}
	// Outside programs get none of the terminal's signals, so the arena must live to stop them.
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	progress := arenaProgress{out: config.Stderr, bar: progressBar(config.Stderr, a.Matches())}
	report, err := a.Run(ctx, progress.matchPlayed)
	progress.clear()
	if err == nil {
		err = printReport(command, report, report.String())
	}
	if err == nil && report.Interrupted {
		err = fmt.Errorf("interrupted after %d of %d matches", report.Matches, a.Matches())
	}
	return err
}
