package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/football/footballgame"
)

const ballSign = "◉"

var (
	stripes    = [2]paint{{ink(28), ink(114)}, {ink(34), ink(157)}}
	fieldLooks = map[football.Kind]struct {
		paint
		// bare is the look without colour, with a space for the field's own sign.
		bare string
	}{
		football.White:  {paint{ink(255), ink(244)}, "( )"},
		football.Violet: {paint{ink(97), ink(183)}, "- -"},
		football.Yellow: {paint{ink(185), ink(100)}, ": :"},
		football.Red:    {paint{ink(160), ink(217)}, "###"},
		football.Blue:   {paint{ink(25), ink(32)}, "░░░"},
	}
)

func (p *pitch) draw(over marks, asking bool, room room) []string {
	_, rows := p.ground().Size()
	// With room to spare the lines are drawn, between fields that stand further apart.
	spacious := 2*rows+1 <= room.rows
	c := p.fields(room.colour, spacious)
	now, last := p.scene(asking)
	c[pointOf(now.ball)] = cell{" " + ballSign + " ", paint{white, black}, true}
	for side, pawns := range now.pawns {
		for i, field := range pawns {
			c[pointOf(field)] = cell{pawnText(letter(p.say, side), i == 0, field == now.ball), seatPaints[side], true}
		}
	}
	if asking && len(over) == 0 {
		over = p.targets()
	}
	if len(over) == 0 {
		over = trail(last)
	}
	c.mark(over)
	return p.frame(c, spacious)
}

// fields shows by a + which fields have no diagonal, unless the lines themselves are drawn.
func (p *pitch) fields(colour, spacious bool) canvas {
	c := canvas{}
	for _, field := range p.ground().Fields() {
		kind, sign := p.ground().Kind(field), "∙"
		diagonal := func(to football.Field) bool { return to.Row() != field.Row() && to.Column() != field.Column() }
		if !spacious && !slices.ContainsFunc(p.ground().Neighbours(field), diagonal) {
			sign = "+"
		}
		look, special := fieldLooks[kind]
		drawn := cell{text: " " + sign + " ", paint: stripes[field.Row()%2]}
		if special {
			drawn.paint = look.paint
		}
		if special && (!colour || kind == football.Red || kind == football.Blue) {
			drawn.text = strings.Replace(look.bare, " ", sign, 1)
		}
		c[point{field.Column(), field.Row()}] = drawn
	}
	return c
}

// scene is the position to draw and the move that led to it. A goal stays in
// view until the next line-up, and a person who is to line up sees the one on offer.
func (p *pitch) scene(asking bool) (now teams, last footballgame.Detail) {
	now = teamsOf(p.Current)
	if asking && p.suggested != "" {
		now.pawns[p.Standing.Turn] = fieldName.FindAllString(p.suggested, -1)
		return now, last
	}
	if len(p.Line) > 0 {
		move := p.Line[len(p.Line)-1]
		last = move.Detail.(footballgame.Detail)
		if move.Goal != "" {
			now = teamsOf(move.Before)
			now.run(last.Run)
			if len(last.Ball) > 0 {
				now.ball = last.Ball[len(last.Ball)-1]
			}
		}
	}
	now.run(fieldName.FindAllString(p.begun, -1))
	return now, last
}

func pawnText(letter string, keeper, hasBall bool) string {
	left, right := " ", " "
	if keeper {
		left, right = "[", "]"
	}
	if hasBall {
		right = ballSign
	}
	return left + letter + right
}

func (p *pitch) route(move string, detail game.Detail) marks {
	over := trail(detail.(footballgame.Detail))
	if fields := fieldName.FindAllString(move, -1); strings.HasPrefix(move, "=") {
		for _, field := range fields {
			over[pointOf(field)] = mark{sign: "*"}
		}
	} else if len(fields) > 0 {
		over[pointOf(fields[len(fields)-1])] = mark{sign: "*"}
	}
	return over.in(advised)
}

// trail marks a run with footprints, and the ball's way with strokes.
func trail(way footballgame.Detail) marks {
	over := marks{}
	for _, field := range way.Run {
		over[pointOf(field)] = mark{sign: "◦"}
	}
	for i := 1; i < len(way.Ball); i++ {
		at, end := pointOf(way.Ball[i-1]), pointOf(way.Ball[i])
		step := point{cmp.Compare(end.x, at.x), cmp.Compare(end.y, at.y)}
		stroke := [...]string{`\`, "-", "/"}[step.x*step.y+1]
		if step.x == 0 {
			stroke = "|"
		}
		for ; at != end; at = (point{at.x + step.x, at.y + step.y}) {
			over[at] = mark{sign: stroke}
		}
	}
	return over
}

// danger draws the plainest shot, and marks every field on which one would score.
func (p *pitch) danger(threats game.Danger) (marks, []string) {
	shots := threats.(footballgame.Danger).Shots
	if len(shots) == 0 {
		return nil, nil
	}
	over, plainest := trail(shots[0]), ""
	for _, shot := range shots {
		over[pointOf(shot.Ball[len(shot.Ball)-1])] = mark{sign: "!"}
	}
	if run := shots[0].Run; len(run) > 0 {
		plainest = run[0] + "-" + run[len(run)-1]
	}
	plainest += ":" + strings.Join(shots[0].Ball[1:], ":")
	return over.in(alarming), []string{p.say.Text("terminal.football.danger", "move", plainest)}
}

// frame puts the names of the columns and rows around the fields, and if it is spacious the lines between them.
func (p *pitch) frame(c canvas, spacious bool) []string {
	columns, rows := p.ground().Size()
	letters := "   "
	for x := range columns {
		letters += fmt.Sprintf(" %c ", 'a'+x)
		if spacious {
			letters += " "
		}
	}
	lines := []string{faint.Render(letters)}
	for y := rows - 1; y >= 0; y-- {
		line := faint.Render(fmt.Sprintf("%2d ", y+1))
		for x := range columns {
			line += c.render(point{x, y})
			if spacious && x < columns-1 {
				line += turf.Render(p.line(" ", "-", point{x, y}, point{x + 1, y}))
			}
		}
		lines = append(lines, line+faint.Render(fmt.Sprintf(" %-2d", y+1)))
		if spacious && y > 0 {
			lines = append(lines, "   "+turf.Render(p.linesUnder(y, columns)))
		}
	}
	return append(lines, lines[0])
}

var turf = paint{ink(22), ink(71)}.style()

func (p *pitch) linesUnder(y, columns int) (text string) {
	for x := range columns {
		text += " " + p.line(" ", "|", point{x, y}, point{x, y - 1}) + " "
		if x == columns-1 {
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
