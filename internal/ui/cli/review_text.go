package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/play/match"
	"github.com/playfield/playfield/internal/ui/words"
)

func reviewText(say *words.Catalogue, m *match.Local, report reviewReport) string {
	scale := "terminal.review.advantage"
	if m.Game.Info().Dice {
		scale = "terminal.review.chances"
	}
	winners := strings.Split(report.Result, "+")
	for i, seat := range winners {
		winners[i] = say.Seat(report.Game, seat)
	}
	return strings.Join(slices.Concat(
		reviewedMoves(say, m.Setup.Seats, report),
		[]string{"", say.Text(scale), ""},
		reviewTotals(say, m, report),
		[]string{"", say.Result(report.Result, winners), ""},
	), "\n")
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
		if rows = append(rows, row); move.Grade != "" {
			rows = append(rows, []string{"", say.Text("terminal.review."+move.Grade, "move", move.Better, "reason", move.Reason)})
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
