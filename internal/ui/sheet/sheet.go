// Package sheet writes a tournament's results as CSV for a spreadsheet in the reader's language.
package sheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/club/tournament"
	"github.com/playfield/playfield/internal/ui/words"
)

// byteOrderMark tells Excel that the file is UTF-8.
const byteOrderMark = "\uFEFF"

// Results writes a row for each side: its standing, and then its opponents and points in each round.
func Results(w io.Writer, t *tournament.Tournament, c *words.Catalogue) error {
	view := t.Public()
	s := sheet{Catalogue: c, names: names(view, c), cells: map[[2]int][]string{}}
	for _, table := range t.Results() {
		s.addTable(table)
	}
	rows := [][]string{s.headings(view)}
	for _, standing := range view.Standings {
		rows = append(rows, s.row(view, standing))
	}
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.Comma, out.UseCRLF = rune(c.Text("sheet.separator")[0]), true
	return out.WriteAll(rows)
}

type sheet struct {
	*words.Catalogue
	// names are by entrant, and cells by side and round.
	names map[int]string
	cells map[[2]int][]string
}

// names numbers the nameless bots of a level, if there are several.
func names(view tournament.Public, c *words.Catalogue) map[int]string {
	names, bots := map[int]string{}, map[int][]int{}
	for _, e := range view.Entrants {
		names[e.ID] = e.Name
		if e.Name == "" {
			bots[e.Level] = append(bots[e.Level], e.ID)
		} else if e.Kind == tournament.OutsideBot {
			names[e.ID] = c.Text("outside.name", "name", e.Name)
		}
	}
	for level, ids := range bots {
		for i, id := range ids {
			names[id] = c.Text(fmt.Sprintf("bot.%s.%d", view.Request.Game, level))
			if len(ids) > 1 {
				names[id] += fmt.Sprint(" ", i+1)
			}
		}
	}
	return names
}

func (s sheet) addTable(table tournament.TableView) {
	for i, side := range table.Sides {
		var opponents []int
		for _, other := range slices.Delete(slices.Clone(table.Sides), i, i+1) {
			opponents = append(opponents, other.Entrants...)
		}
		cells := []string{s.name(opponents), ""}
		if table.Source != "" {
			cells[1] = s.number(side.Points)
		}
		s.cells[[2]int{side.Side, table.Round}] = cells
	}
}

// figures are the tie-breaks that have a column beside that of the wins.
func figures(view tournament.Public) []tournament.TieBreak {
	return slices.DeleteFunc(slices.Clone(view.TieBreaks), func(by tournament.TieBreak) bool { return by == tournament.ByWins })
}

func (s sheet) headings(view tournament.Public) []string {
	row := []string{s.Text("standings.rank"), s.Text("standings.name"), s.Text("standings.points")}
	for _, by := range append(figures(view), tournament.ByWins) {
		row = append(row, s.Text("tournament.tie-break."+string(by)))
	}
	row = append(row, s.Text("sheet.draws"), s.Text("sheet.losses"), s.Text("sheet.byes"))
	for round := 1; round <= view.Round; round++ {
		row = append(row, s.Text("sheet.round.against", "round", round), s.Text("sheet.round.points", "round", round))
	}
	return row
}

func (s sheet) row(view tournament.Public, line tournament.Standing) []string {
	row := []string{strconv.Itoa(line.Rank), s.name(line.Entrants), s.number(line.Points)}
	for _, by := range figures(view) {
		row = append(row, s.number(line.Figure(by)))
	}
	for _, count := range []int{line.Wins, line.Draws, line.Losses, line.Byes} {
		row = append(row, strconv.Itoa(count))
	}
	for round := 1; round <= view.Round; round++ {
		cells := make([]string, 2)
		copy(cells, s.cells[[2]int{line.Side, round}])
		row = append(row, cells...)
	}
	return row
}

func (s sheet) name(entrants []int) string {
	names := make([]string, len(entrants))
	for i, id := range entrants {
		names[i] = s.names[id]
	}
	return asText(strings.Join(names, " & "))
}

// number has the language's decimal mark, and none of its marks between thousands.
func (s sheet) number(n float64) string {
	mark := strings.Trim(s.Number("%.1f", 0), "0")
	return strings.Replace(strconv.FormatFloat(n, 'f', -1, 64), ".", mark, 1)
}
