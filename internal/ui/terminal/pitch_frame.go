package terminal

import (
	"fmt"
	"slices"

	"github.com/playfield/playfield/football"
)

// frame puts the names of the columns and rows around the fields, and if it is spacious the lines between them.
func (p *pitch) frame(c canvas, spacious bool) []string {
	columns, rows := p.ground().Size()
	letters := "   "
	for x := range columns {
		if letters += fmt.Sprintf(" %c ", 'a'+x); spacious {
			letters += " "
		}
	}
	lines := []string{faint.Render(letters)}
	for y := rows - 1; y >= 0; y-- {
		line := faint.Render(fmt.Sprintf("%2d ", y+1))
		for x := range columns {
			if line += c.render(point{x, y}); spacious && x < columns-1 {
				line += turf.Render(p.line(" ", "-", point{x, y}, point{x + 1, y}))
			}
		}
		if lines = append(lines, line+faint.Render(fmt.Sprintf(" %-2d", y+1))); spacious && y > 0 {
			lines = append(lines, "   "+turf.Render(p.linesUnder(y, columns)))
		}
	}
	return append(lines, lines[0])
}

var turf = paint{ink(22), ink(71)}.style()

func (p *pitch) linesUnder(y, columns int) (text string) {
	for x := range columns {
		if text += " " + p.line(" ", "|", point{x, y}, point{x, y - 1}) + " "; x == columns-1 {
			break
		}
		falling := p.line(" ", `\`, point{x, y}, point{x + 1, y - 1})
		rising := map[string]string{" ": "/", `\`: "X"}[falling]
		text += p.line(falling, rising, point{x, y - 1}, point{x + 1, y})
	}
	return text
}

// line returns one sign or the other, by whether a line joins two fields.
func (p *pitch) line(without, with string, from, to point) string {
	if slices.Contains(p.ground().Neighbours(fieldAt(from)), fieldAt(to)) {
		return with
	}
	return without
}

func fieldAt(at point) football.Field {
	field, _ := football.ParseField(fmt.Sprintf("%c%d", 'a'+at.x, at.y+1))
	return field
}
