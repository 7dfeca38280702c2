package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games"
	"github.com/playfield/playfield/internal/ui/terminal"
	"github.com/playfield/playfield/internal/ui/words"
)

const playHelp = `Play in the terminal. GAME is football or aeroplane.

A PLAYER is me, a name, or bot:LEVEL with a level of 1 to 5. Players take the
seats in order, unless written SEAT=PLAYER. Bots take the seats that are left.

Type help at any turn. Leaving, by Ctrl-C too, saves the match as a record.`

const playExamples = `  playfield play football                        # against a bot
  playfield play football Ola Jan --options pitch=junior,goals=1
  playfield play aeroplane me bot:1              # two seats, not four
  playfield play aeroplane red=Mei blue=Li --real-dice
  playfield play --resume football-1.txt`

type playFlags struct {
	terminal.Setup
	resume, save string
}

func playCommand() *cobra.Command {
	f := playFlags{Setup: terminal.Setup{ReadFile: readPitch}}
	command := &cobra.Command{
		Use:       "play GAME [PLAYER...]",
		Short:     "Play in the terminal",
		Long:      playHelp,
		Example:   playExamples,
		ValidArgs: games.Names(),
		RunE:      translated(f.play),
	}
	flags := command.Flags()
	flags.StringVar(&f.Options, "options", "", "the game's `options`, such as teams=on or pitch=junior,goals=1")
	pathVar(flags, &f.resume, "resume", "", "go on with the match in this record `file`")
	pathVar(flags, &f.save, "save", "", "save after every move in this new `file`")
	flags.Uint64Var(&f.Seed, "seed", 0, "decides the dice and the bots' choices (default random)")
	flags.BoolVar(&f.RealDice, "real-dice", false, "throw a real die and type what it shows")
	addLanguageFlag(command)
	command.MarkFlagsMutuallyExclusive("options", "resume")
	return command
}

func (f *playFlags) play(command *cobra.Command, args []string, say *words.Catalogue) (err error) {
	f.Words = say
	if !command.Flags().Changed("seed") {
		f.Seed = rand.Uint64()
	}
	config := terminalConfig(command)
	var match *terminal.Match
	if f.resume != "" {
		match, config.File, err = f.open(args)
	} else {
		match, err = f.start(args)
	}
	if err == nil && f.save != "" {
		if err = config.File.SaveAs(f.save, match); errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%q: %s", f.save, f.Words.Text("terminal.error.exists"))
		}
	}
	if err != nil {
		return f.Words.Explain(err)
	}
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	config.Words = f.Words
	return terminal.Play(ctx, match, config)
}

func (f *playFlags) start(args []string) (*terminal.Match, error) {
	if len(args) == 0 {
		return nil, usageError{errors.New("name a game, as in: playfield play football")}
	}
	g, err := games.Find(args[0])
	if err != nil {
		return nil, usageError{err}
	}
	f.Players = args[1:]
	match, err := terminal.Start(g, f.Setup)
	return match, misuse(err)
}

// open takes the game's name but does not need it.
func (f *playFlags) open(args []string) (*terminal.Match, terminal.File, error) {
	var named game.Game
	f.Players = args
	if len(args) > 0 {
		if named, _ = games.Find(args[0]); named != nil {
			f.Players = args[1:]
		}
	}
	match, file, err := terminal.Open(f.resume, f.Setup)
	if err == nil && named != nil && named != match.Game {
		err = errors.New(f.Words.Text("terminal.error.otherGame", "game", match.Setup.Game))
	}
	return match, file, err
}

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
