// Package cli is the playfield command.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/ui/words"
)

// Command returns the tree of all commands.
func Command() *cobra.Command {
	root := serveCommand()
	root.Use, root.Version = "playfield", version()
	root.Short = "Play football and Aeroplane Chess"
	root.Long = "Playfield plays two board games: football (Piłka nożna) and Aeroplane Chess.\nWithout a command it serves the site.\n" + environmentHelp
	root.Args = nil // So that cobra suggests a command for a mistyped one.
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(serveCommand(), engineCommand(), arenaCommand(), benchCommand(), reviewCommand(), verifyCommand(), playersCommand(), deleteCommand())
	root.AddCommand(backupCommand(), restoreCommand(), exportCommand(), loadCommand())
	root.AddCommand(playCommand(), pitchCommand(), connectCommand(), versionCommand())
	addHelpAndCompletion(root)
	return root
}

// addHelpAndCompletion adds cobra's own commands, which on their own succeed whatever follows them.
func addHelpAndCompletion(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "completion":
			command.RunE = needsCommand("name a shell, as in: playfield completion bash")
		case "help":
			command.Args = func(_ *cobra.Command, topic []string) error {
				found, rest, err := root.Find(topic)
				if err == nil && len(rest) > 0 {
					err = fmt.Errorf("unknown command %q for %q", rest[0], found.CommandPath())
				}
				return err
			}
		}
	}
}

func addJSONFlag(command *cobra.Command) {
	command.Flags().Bool("json", false, "print the report as JSON")
}

func wantsJSON(command *cobra.Command) bool {
	wanted, _ := command.Flags().GetBool("json")
	return wanted
}

// printReport prints a report as JSON if that is wanted, and otherwise its text.
func printReport(command *cobra.Command, report any, text string) error {
	if wantsJSON(command) {
		return json.NewEncoder(command.OutOrStdout()).Encode(report)
	}
	_, err := io.WriteString(command.OutOrStdout(), text)
	return err
}

func addLanguageFlag(command *cobra.Command) {
	command.Flags().String("lang", "", "the `language`: "+strings.Join(words.Languages(), ", ")+" (default by the locale)")
}

// translated is run for a command that has the language flag.
func translated(work func(*cobra.Command, []string, *words.Catalogue) error) func(*cobra.Command, []string) error {
	return run(func(command *cobra.Command, args []string) error {
		language, _ := command.Flags().GetString("lang")
		say, err := words.For(language)
		if err != nil {
			return usageError{err}
		}
		return work(command, args, say)
	})
}

// exactArgs shows the command's form, where cobra's own check gives only a count.
func exactArgs(n int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < n:
			return fmt.Errorf("an argument is missing from: %s", command.UseLine())
		case len(args) > n:
			return fmt.Errorf("too many arguments for: %s; %s", command.UseLine(), quoteSpaces)
		}
		return nil
	}
}

const quoteSpaces = "a value with spaces needs quotation marks"

// needsCommand is the work of a command that only groups others.
func needsCommand(advice string) func(*cobra.Command, []string) error {
	return func(*cobra.Command, []string) error { return errors.New(advice) }
}

// Main runs the command that the process's arguments name, and returns the exit status.
func Main() int {
	cobra.MousetrapHelpText = "" // Or cobra would refuse a double click on Windows.
	status := execute()
	if status != 0 && mousetrap.StartedByExplorer() {
		// The window closes with the process, and would take the error with it.
		fmt.Fprintln(os.Stderr, "Press Enter to close this window.")
		_, _ = fmt.Scanln()
	}
	return status
}

func execute() int {
	command, err := Command().ExecuteC()
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "playfield:", errorText(err))
	if strings.HasPrefix(err.Error(), "unknown command") && strings.Contains(strings.Join(os.Args, " "), " --") {
		fmt.Fprintln(os.Stderr, "If it belongs to a flag:", quoteSpaces+".")
	}
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailure
	}
	fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", command.CommandPath())
	return exitUsage
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run: func(command *cobra.Command, _ []string) {
			fmt.Fprintf(command.OutOrStdout(), "playfield version %s %s %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
		},
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "dev"
}
