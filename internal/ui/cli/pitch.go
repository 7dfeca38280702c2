package cli

import (
	"errors"
	"strings"

	"github.com/playfield/playfield/internal/play/review"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/games/football/pitchcheck"
	"github.com/playfield/playfield/internal/ui/words"
)

func pitchCommand() *cobra.Command {
	check := &cobra.Command{
		Use:     "check FILE",
		Short:   "Find a pitch's faults, and see how it plays",
		Long:    "Find a pitch's faults, and see from a few seconds of bots' play how it plays. FILE may be - for standard input.",
		Example: "  playfield pitch check ours.pitch\n  playfield play football --options pitch=ours.pitch",
		Args:    exactArgs(1),
		RunE:    translated(checkPitch),
	}
	addJSONFlag(check)
	addLanguageFlag(check)
	pitch := &cobra.Command{
		Use: "pitch", Short: "Work with your own football pitch", Args: cobra.NoArgs,
		RunE: needsCommand("say what to do, as in: playfield pitch check FILE"),
	}
	pitch.AddCommand(check)
	return pitch
}

func checkPitch(command *cobra.Command, args []string, say *words.Catalogue) error {
	drawing, err := readInput(command.InOrStdin(), args[0], readDrawing)
	if err != nil {
		return err
	}
	report := pitchcheck.Check(drawing)
	if err := report.SelfPlay(command.Context(), review.AtOnce); err != nil {
		return err
	}
	if len(report.Faults) > 0 {
		return errors.Join(printReport(command, report, ""), errors.New(faultsText(say, report.Faults)))
	}
	return printReport(command, report, pitchText(say, report))
}

func pitchText(say *words.Catalogue, report pitchcheck.Report) string {
	lines := []string{say.Text("terminal.pitch.sound", "name", report.Name, "columns", report.Columns, "rows", report.Rows)}
	for _, finding := range report.Play.Findings {
		lines = append(lines, say.Sentence("football", "pitch.play.", finding))
	}
	return strings.Join(lines, "\n") + "\n"
}

func faultsText(say *words.Catalogue, faults []pitchcheck.Fault) string {
	lines := []string{say.Text("terminal.pitch.faulty")}
	for _, fault := range faults {
		text := say.Sentence("football", "pitch.fault.", fault.Reason)
		if fault.Row > 0 {
			text = say.Text("pitch.at", "row", fault.Row, "column", fault.Column, "fault", text)
		}
		lines = append(lines, text)
	}
	return strings.Join(lines, "\n")
}
