package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/record"
	"github.com/playfield/playfield/internal/review"
	"github.com/playfield/playfield/internal/words"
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
	var asJSON bool
	command := &cobra.Command{
		Use:     "review FILE",
		Short:   "Find the mistakes in a record, and tell luck from skill",
		Long:    "Find the mistakes in a record, and tell luck from skill. FILE may be - for standard input.",
		Example: "  playfield review football-k7m2xq9d4e.txt",
		Args:    cobra.ExactArgs(1),
		RunE: run(func(command *cobra.Command, args []string) error {
			read, err := readRecord(command.InOrStdin(), args[0])
			if err == nil {
				err = review.CheckLength(read)
			}
			if err != nil {
				return err
			}
			replay, err := read.Replay()
			if err != nil {
				return err
			}
			report, err := reviewAll(command.Context(), replay)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(command.OutOrStdout()).Encode(report)
			}
			return printReview(command.OutOrStdout(), replay, report)
		}),
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the report as JSON")
	return command
}

func reviewAll(ctx context.Context, replay record.Replay) (report reviewReport, err error) {
	report = reviewReport{Game: replay.Game.Info().Name, Result: replay.Result, Moves: []reviewedMove{}}
	reviewer := review.Reviewer{
		Think: func(_ context.Context, work func() error) error { return work() },
		Report: func(number int, judged review.Judged) error {
			if number == 0 {
				report.Start = judged.Outlook
				return nil
			}
			played := replay.Moves[number-1]
			move := reviewedMove{
				Number: number, Seat: played.Seat, Move: played.Move,
				Outlook: judged.Outlook, Luck: judged.Luck, Loss: judged.Loss, Grade: string(judged.Grade),
			}
			if judged.Better != nil {
				move.Better, move.Reason = judged.Better.Move, words.Reason(report.Game, judged.Better.Reason)
			}
			report.Moves = append(report.Moves, move)
			return nil
		},
	}
	report.Totals, err = reviewer.Review(ctx, replay)
	return report, err
}

func printReview(out io.Writer, replay record.Replay, report reviewReport) error {
	seats, dice := replay.Rules.Seats, replay.Game.Info().Dice
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(columns, "#\tseat\tmove\t%s\n", strings.Join(seats, "\t"))
	for _, move := range report.Moves {
		fmt.Fprintf(columns, "%d\t%s\t%s", move.Number, move.Seat, move.Move)
		for _, seat := range seats {
			fmt.Fprintf(columns, "\t%3.0f%%", 100*move.Outlook[seat])
		}
		if move.Grade != "" {
			fmt.Fprintf(columns, "  %s, better %s: %s", move.Grade, move.Better, move.Reason)
		}
		fmt.Fprintln(columns)
	}
	if dice {
		fmt.Fprintln(columns, "\nPercentages are chances of winning; luck and skill are in points of them.")
		fmt.Fprintln(columns, "\nseat\tinaccuracies\tmistakes\tblunders\tluck\tskill\tplayer")
	} else {
		fmt.Fprintln(columns, "\nPercentages are the advantage, where 50% is level.")
		fmt.Fprintln(columns, "\nseat\tinaccuracies\tmistakes\tblunders\tplayer")
	}
	for _, seat := range seats {
		totals := report.Totals[seat]
		fmt.Fprintf(columns, "%s\t%d\t%d\t%d\t", seat, totals.Inaccuracies, totals.Mistakes, totals.Blunders)
		if dice {
			fmt.Fprintf(columns, "%+.1f\t%+.1f\t", 100*totals.Luck, 100*totals.Skill)
		}
		name, level := replay.Record.Player(seat)
		if level > 0 {
			name = fmt.Sprintf("bot:%d", level)
		}
		fmt.Fprintln(columns, name)
	}
	fmt.Fprintf(columns, "\nresult: %s\n", strings.Replace(report.Result, record.Unfinished, "none", 1))
	return columns.Flush()
}
