package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/review"
	"github.com/playfield/playfield/internal/ui/words"
)

type reviewReport struct {
	Game   string                    `json:"game"`
	Result string                    `json:"result"`
	Start  map[string]float64        `json:"start"`
	Moves  []reviewedMove            `json:"moves"`
	Totals map[string]*review.Totals `json:"totals"`
}

type reviewedMove struct {
	Number  int                `json:"number"`
	Seat    string             `json:"seat"`
	Move    string             `json:"move"`
	Outlook map[string]float64 `json:"outlook"`
	Luck    float64            `json:"luck"`
	Loss    float64            `json:"loss"`
	Grade   string             `json:"grade,omitempty"`
	Better  string             `json:"better,omitempty"`
	Reason  string             `json:"reason,omitempty"`
}

func reviewCommand() *cobra.Command {
	var language string
	command := &cobra.Command{
		Use:     "review FILE",
		Short:   "Find the mistakes in a record, and tell luck from skill",
		Long:    "Find the mistakes in a record, and tell luck from skill. FILE may be - for standard input.",
		Example: "  playfield review football-k7m2xq9d4e.txt",
		Args:    cobra.ExactArgs(1),
		RunE: run(func(command *cobra.Command, args []string) error {
			say, err := words.For(language)
			if err != nil {
				return usageError{err}
			}
			m, err := readInput(command.InOrStdin(), args[0], func(file io.Reader) (*match.Local, error) {
				_, m, err := review.Read(file)
				return m, err
			})
			if err != nil {
				return say.Explain(err)
			}
			bar := progressBar(command.ErrOrStderr(), len(m.Line))
			report, err := reviewAll(command.Context(), m, say, func() { _ = bar.Add(1) })
			_ = bar.Clear()
			if err != nil {
				return err
			}
			return printReport(command, report, reviewText(say, m, report))
		}),
	}
	addJSONFlag(command)
	addLanguageFlag(command, &language)
	return command
}

func reviewAll(ctx context.Context, m *match.Local, say *words.Catalogue, judgedOne func()) (report reviewReport, err error) {
	report = reviewReport{Game: m.Setup.Game, Result: m.Result.Tag(), Moves: []reviewedMove{}}
	reviewer := review.Reviewer{
		Think: review.AtOnce,
		Report: func(number int, judged review.Judged) error {
			if number == 0 {
				report.Start = judged.Outlook
				return nil
			}
			played := m.Line[number-1]
			move := reviewedMove{
				Number: number, Seat: played.Seat, Move: played.Move,
				Outlook: judged.Outlook, Luck: judged.Luck, Loss: judged.Loss, Grade: string(judged.Grade),
			}
			if judged.Better != nil {
				move.Better, move.Reason = judged.Better.Move, say.Reason(report.Game, judged.Better.Reason)
			}
			report.Moves = append(report.Moves, move)
			judgedOne()
			return nil
		},
	}
	report.Totals, err = reviewer.Review(ctx, m)
	return report, err
}
