package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/ui/words"
)

func verifyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "verify FILE",
		Short:   "Check a record's moves, result and dice",
		Long:    "Check a record's moves, result and dice. FILE may be - for standard input.",
		Example: "  playfield verify aeroplane-k7m2xq9d4e.txt",
		Args:    exactArgs(1),
		RunE: translated(func(command *cobra.Command, args []string, say *words.Catalogue) error {
			r, err := readInput(command.InOrStdin(), args[0], record.Parse)
			if err != nil {
				return say.Explain(err)
			}
			report, err := match.Verify(r)
			if err != nil {
				return say.Explain(err)
			}
			return printReport(command, report, verifyText(report))
		}),
	}
	addJSONFlag(command)
	addLanguageFlag(command)
	return command
}

func verifyText(report match.Report) string {
	out := new(strings.Builder)
	fmt.Fprintf(out, "game:   %s\nmoves:  %d, all legal\n", report.Game, report.Moves)
	fmt.Fprintf(out, "result: %s\n", strings.Replace(report.Result, record.Unfinished, "none", 1))
	if len(report.TimedOut) > 0 {
		fmt.Fprintf(out, "time:   ran out for %s; NOT checked, since a record has no times\n", strings.Join(report.TimedOut, ", "))
	}
	if report.Entered {
		fmt.Fprintln(out, "        NOT checked: a tournament's organiser entered it")
	}
	switch dice := report.Dice; {
	case dice == nil:
	case !dice.Proved && dice.Real:
		fmt.Fprintln(out, "dice:   NOT checked: a real die was thrown and entered")
	case !dice.Proved && dice.Hash == "":
		fmt.Fprintln(out, "dice:   NOT checked: the record has no proof")
	case !dice.Proved:
		fmt.Fprintln(out, "dice:   NOT checked: the secret is revealed when the match ends")
	default:
		fmt.Fprintf(out, "dice:   %d rolls, all following from the secret; %d of them not played\n", dice.Rolls, dice.Unplayed)
		fmt.Fprintf(out, "hash:   %s\nseeds:  %q\n", dice.Hash, dice.Seeds)
		fmt.Fprintln(out, "Compare the hash and your seed with those that you saw before the first roll.")
	}
	return out.String()
}
