package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/club/identity"
	"github.com/playfield/playfield/internal/tools/arena"
	"github.com/playfield/playfield/internal/tools/connect"
	"github.com/playfield/playfield/internal/ui/site"
)

func connectCommand() *cobra.Command {
	var config connect.Config
	var tokenFile string
	command := &cobra.Command{
		Use:   "connect URL exec:COMMAND",
		Short: "Put an outside bot on a site, for people to play",
		Long: "Put a program that plays in the arena on a site whose host allows that. It plays until Ctrl-C,\n" +
			"and takes up its matches again when it is started with the same name.\n" + environmentHelp,
		Example: "  playfield connect http://127.0.0.1:8080 'exec:python3 bot.py'\n" +
			"  playfield connect https://play.example.org 'exec:./kicker' --game football --bot-key SECRET",
		Args:    exactArgs(2),
		PreRunE: flagsFromEnvironment,
		RunE: run(func(command *cobra.Command, args []string) (err error) {
			address, err := url.Parse(args[0])
			if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Host == "" {
				return usageError{fmt.Errorf("a site's address is such as https://play.example.org, not %q", args[0])}
			}
			config.Player, err = arena.ParseProgram(args[1])
			if err = cmp.Or(err, checkRange("jobs", config.Jobs, 1, maxJobs), checkRange("timeout", config.Timeout, time.Millisecond, time.Hour)); err != nil {
				return misuse(err)
			}
			config.Site = (&url.URL{Scheme: address.Scheme, User: address.User, Host: address.Host, Path: site.BaseOf(address.Path)}).String()
			config.Name = cmp.Or(config.Name, programName(config.Player.Command()))
			// Each site gets a token of its own, so that none can act as the bot on another.
			usual := url.QueryEscape(strings.ToLower(config.Name+"@"+address.Hostname())) + ".token"
			if config.Token, err = lastingToken(cmp.Or(tokenFile, filepath.Join(xdg.DataHome, "playfield", "bots", usual))); err != nil {
				return err
			}
			config.Out, config.Stderr = command.OutOrStdout(), command.ErrOrStderr()
			// The program gets none of the terminal's signals, so this one must live to stop it.
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			return connect.Run(ctx, config)
		}),
	}
	flags := command.Flags()
	flags.StringVar(&config.Name, "name", "", "the `name` that people see (default that of the program's file)")
	flags.StringSliceVar(&config.Games, "game", nil, "the one `game` that it plays (default all)")
	flags.StringVar(&config.Key, "bot-key", "", "the site's `secret` for bots, if it has one")
	pathVar(flags, &tokenFile, "token-file", "", "the `file` that keeps the bot's token (default in playfield/bots in the user's data folder)")
	flags.StringVar(&config.Password, "password", "", "the `password` of a private site that has no key for bots")
	flags.IntVar(&config.Jobs, "jobs", 4, "how many copies of the program may run")
	flags.DurationVar(&config.Timeout, "timeout", 10*time.Second, "how long the program may take over a reply")
	return command
}

// programName is that of the first file among a command's arguments, as in python3 bot.py, or else the command's own.
func programName(words []string) string {
	isFile := func(word string) bool {
		info, err := os.Stat(word)
		return err == nil && !info.IsDir()
	}
	file := filepath.Base(words[1+slices.IndexFunc(words[1:], isFile)])
	return strings.TrimSuffix(file, filepath.Ext(file))
}

// lastingToken reads a token from a file, which it makes the first time.
func lastingToken(file string) (string, error) {
	text, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		text = []byte(identity.NewToken() + "\n")
		if err = os.MkdirAll(filepath.Dir(file), 0o700); err == nil {
			err = os.WriteFile(file, text, 0o600)
		}
	}
	token := strings.TrimSpace(string(text))
	if err == nil && !identity.IsToken(token) {
		err = fmt.Errorf("%s: %w", file, identity.ErrBadToken)
	}
	return token, err
}
