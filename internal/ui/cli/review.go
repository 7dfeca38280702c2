package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/play/record"
	"github.com/playfield/playfield/internal/play/review"
	"github.com/playfield/playfield/internal/ui/words"
)

type reviewReport struct {
	Game      string                    `json:"game"`
	Result    string                    `json:"result"`
	Differs   string                    `json:"differs,omitempty"`
	Start     map[string]float64        `json:"start"`
	Moves     []reviewedMove            `json:"moves"`
	Totals    map[string]*review.Totals `json:"totals"`
	Headlines []review.Headline         `json:"headlines"`
}

type reviewedMove struct {
	Number     int                `json:"number"`
	Seat       string             `json:"seat"`
	Move       string             `json:"move"`
	Outlook    map[string]float64 `json:"outlook"`
	Luck       float64            `json:"luck"`
	Loss       float64            `json:"loss"`
	Grade      string             `json:"grade,omitempty"`
	Better     string             `json:"better,omitempty"`
	Reason     string             `json:"reason,omitempty"`
	Hopeless   bool               `json:"hopeless,omitempty"`
	ForcedFrom int                `json:"forced_from,omitempty"`
}

func reviewCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "review FILE",
		Short:   "Find the mistakes in a record, and tell luck from skill",
		Long:    "Find the mistakes in a record, and tell luck from skill. FILE may be - for standard input.",
		Example: "  playfield review football-k7m2xq9d4e.txt",
		Args:    exactArgs(1),
		RunE: translated(func(command *cobra.Command, args []string, say *words.Catalogue) error {
			var written record.Record
			m, err := readInput(command.InOrStdin(), args[0], func(file io.Reader) (m *match.Local, err error) {
				written, m, err = review.Read(file)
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
			if differs := m.CheckResult(written); differs != nil {
				report.Differs = errorText(say.Explain(differs))
			}
			return printReport(command, report, reviewText(say, m, report))
		}),
	}
	addJSONFlag(command)
	addLanguageFlag(command)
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
				Hopeless: judged.Hopeless, ForcedFrom: judged.ForcedFrom,
			}
			if judged.Better != nil {
				move.Better, move.Reason = judged.Better.Move, say.Reason(report.Game, judged.Better.Reason)
			}
			report.Moves = append(report.Moves, move)
			judgedOne()
			return nil
		},
	}
	summary, err := reviewer.Review(ctx, m)
	report.Totals, report.Headlines = summary.Totals, summary.Headlines
	return report, err
}

func reviewText(say *words.Catalogue, m *match.Local, report reviewReport) string {
	scale := "terminal.review.advantage"
	if m.Game.Info().Dice {
		scale = "terminal.review.chances"
	}
	winners := strings.Split(report.Result, "+")
	for i, seat := range winners {
		winners[i] = say.Seat(report.Game, seat)
	}
	ending := strings.TrimSpace(say.Result(report.Result, winners) + "\n" + report.Differs)
	return strings.Join(slices.Concat(
		reviewHeadlines(say, m, report),
		[]string{""},
		reviewedMoves(say, m.Setup.Seats, report),
		[]string{"", say.Text(scale), ""},
		reviewTotals(say, m, report),
		[]string{"", ending, ""},
	), "\n")
}

// reviewHeadlines addresses the people who played, or the bots if nobody else did.
func reviewHeadlines(say *words.Catalogue, m *match.Local, report reviewReport) (lines []string) {
	byBot := func(h review.Headline) bool { return m.Setup.Sitters[h.Seat].Level > 0 }
	headlines := slices.DeleteFunc(slices.Clone(report.Headlines), byBot)
	if len(headlines) == 0 {
		headlines = report.Headlines
	}
	for _, h := range headlines {
		text := say.Text("review.headline."+string(h.Kind), "number", h.Move)
		lines = append(lines, say.Text("review.headline", "name", say.Seat(report.Game, h.Seat), "text", text))
		if h.Move > 0 && report.Moves[h.Move-1].Seat == h.Seat && report.Moves[h.Move-1].Grade != "" {
			move := report.Moves[h.Move-1]
			lines = append(lines, "  "+move.Move+"  "+verdictText(say, move))
		}
	}
	return lines
}

func verdictText(say *words.Catalogue, move reviewedMove) string {
	return say.Text("terminal.review."+move.Grade, "move", move.Better, "reason", move.Reason)
}

// reviewedMoves puts what the coach says of a move on a line of its own under it.
func reviewedMoves(say *words.Catalogue, seats []string, report reviewReport) []string {
	heading := []string{"", say.Text("terminal.review.seat"), say.Text("terminal.review.move")}
	for _, seat := range seats {
		heading = append(heading, say.Seat(report.Game, seat))
	}
	rows := [][]string{heading}
	for _, move := range report.Moves {
		row := []string{fmt.Sprintf("%3d.", move.Number), say.Seat(report.Game, move.Seat), move.Move}
		for _, seat := range seats {
			row = append(row, fmt.Sprintf("%3.0f%%", 100*move.Outlook[seat]))
		}
		rows = append(rows, row)
		if move.Grade != "" {
			rows = append(rows, []string{"", verdictText(say, move)})
		}
		if move.ForcedFrom > 0 {
			rows = append(rows, []string{"", say.Text("review.forced", "goal", move.Number, "from", move.ForcedFrom)})
		}
	}
	return words.Columns(rows)
}

func reviewTotals(say *words.Catalogue, m *match.Local, report reviewReport) []string {
	dice := m.Game.Info().Dice
	var heading []string
	for _, column := range []string{"seat", "inaccuracies", "mistakes", "blunders", "luck", "skill", "player"} {
		if dice || column != "luck" && column != "skill" {
			heading = append(heading, say.Text("terminal.review."+column))
		}
	}
	rows := [][]string{heading}
	for _, seat := range m.Setup.Seats {
		totals := report.Totals[seat]
		row := []string{say.Seat(report.Game, seat), strconv.Itoa(totals.Inaccuracies), strconv.Itoa(totals.Mistakes), strconv.Itoa(totals.Blunders)}
		if dice {
			row = append(row, say.Number("%+.1f", 100*totals.Luck), say.Number("%+.1f", 100*totals.Skill))
		}
		name := m.Setup.Sitters[seat].Name
		if level := m.Setup.Sitters[seat].Level; level > 0 {
			name = say.Text("bot.choice", "level", say.Level(level))
		}
		rows = append(rows, append(row, name))
	}
	return words.Columns(rows)
}
