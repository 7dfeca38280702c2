package words

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Columns lines up rows by the room that their cells take in a terminal, where a
// Chinese character takes two places. A row's last cell may be of any length.
func Columns(rows [][]string) []string {
	widths := map[int]int{}
	for _, row := range rows {
		for i := range len(row) - 1 {
			widths[i] = max(widths[i], ansi.StringWidth(row[i]))
		}
	}
	lines := make([]string, len(rows))
	for y, row := range rows {
		for i, cell := range row {
			lines[y] += Pad(cell, widths[i]) + "  "
		}
		lines[y] = strings.TrimRight(lines[y], " ")
	}
	return lines
}

// Pad adds spaces until a text is that wide.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-ansi.StringWidth(text)))
}
