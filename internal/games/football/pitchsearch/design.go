package main

import (
	"fmt"
	"slices"
	"strings"
)

// A design is a pitch whose lines form a regular pattern, the same from both
// ends and both sides, so that a child can follow them on a phone.
type design struct {
	columns, rows int
	goal          int // its width
	areaDepth     int // the rows of the penalty area
	diagonals     diagonals
	// slantedBoards leaves out the lines that meet the boards at a right angle.
	slantedBoards bool
}

// diagonals are drawn whole, at these distances from the two through the centre, repeated with a period.
type diagonals struct {
	period  int
	offsets []int
}

func designs() (all []design) {
	for _, size := range [][2]int{{11, 15}, {11, 13}, {9, 15}, {9, 13}} {
		for _, d := range []diagonals{{2, []int{0}}, {2, []int{1}}, {3, []int{0}}, {3, []int{1, 2}}, {4, []int{0}}, {4, []int{2}}} {
			for _, goal := range []int{3, 5} {
				for _, depth := range []int{1, 2} {
					all = append(all, design{size[0], size[1], goal, depth, d, false}, design{size[0], size[1], goal, depth, d, true})
				}
			}
		}
	}
	return all
}

func (d design) String() string {
	boards := "open"
	if d.slantedBoards {
		boards = "slanted"
	}
	return fmt.Sprintf("%dx%d goal %d area %d diagonals %v/%d boards %s", d.columns, d.rows, d.goal, d.areaDepth, d.diagonals.offsets, d.diagonals.period, boards)
}

// A point is a field's place, counted from the centre.
type point struct{ x, y int }

const areaWidth = 5

func (d design) mark(p point) byte {
	aside, along := max(p.x, -p.x), max(p.y, -p.y)
	toSide, toEnd := d.columns/2-aside, d.rows/2-along
	switch {
	case toSide < 0 || toEnd < 0 || toSide == 0 && toEnd == 0:
		return ' '
	case toEnd == 0 && aside <= d.goal/2:
		return 'R'
	case toSide == 0 || toEnd == 0:
		return 'B'
	case toEnd <= d.areaDepth && aside <= areaWidth/2:
		return 'Y'
	case p == point{}:
		return 'W'
	case along == 0 || along == 1 && aside <= 1:
		return 'V'
	}
	return 'o'
}

// joins reports whether a line runs between two neighbouring points.
func (d design) joins(p, q point) bool {
	ends := string([]byte{d.mark(p), d.mark(q)})
	switch {
	case strings.Contains(ends, " ") || slices.Contains([]string{"BB", "BR", "RB"}, ends):
		return false
	case p.x == q.x || p.y == q.y:
		return !d.slantedBoards || !strings.Contains(ends, "B")
	}
	slope, period := (q.y-p.y)/(q.x-p.x), d.diagonals.period
	return slices.Contains(d.diagonals.offsets, ((p.y-slope*p.x)%period+period)%period)
}

func (d design) drawing() string {
	line := func(p, q point, mark string) string {
		if d.joins(p, q) {
			return mark
		}
		return " "
	}
	var rows []string
	for y := d.rows / 2; y >= -d.rows/2; y-- {
		var fields, below string
		for x := -d.columns / 2; x <= d.columns/2; x++ {
			here, right, down, across := point{x, y}, point{x + 1, y}, point{x, y - 1}, point{x + 1, y - 1}
			slants := map[string]string{"  ": " ", `\ `: `\`, " /": "/", `\/`: "X"}[line(here, across, `\`)+line(right, down, "/")]
			fields += string(d.mark(here)) + line(here, right, "-")
			below += line(here, down, "|") + slants
		}
		rows = append(rows, strings.TrimRight(fields, " "), strings.TrimRight(below, " "))
	}
	return strings.Join(rows, "\n")
}
