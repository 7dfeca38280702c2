package terminal

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
)

// All colours are of the 256 that nearly every terminal has, and all signs are
// one place wide even where a Chinese font makes others two.
type ink = lipgloss.ANSIColor

const (
	black ink = 16
	white ink = 231
)

var (
	bold  = lipgloss.NewStyle().Bold(true)
	faint = lipgloss.NewStyle().Faint(true)
)

// paint is a colour, and one that can be read on it.
type paint struct{ ground, text color.Color }

func (p paint) style() lipgloss.Style {
	return lipgloss.NewStyle().Background(p.ground).Foreground(p.text)
}

var seatPaints = map[string]paint{
	"home": {ink(208), black}, "away": {ink(17), white},
	"blue": {ink(26), white}, "yellow": {ink(220), black}, "green": {ink(28), white}, "red": {ink(160), white},
}

// point is a column and a row of a board.
type point struct{ x, y int }

// cell is a field, three places wide.
type cell struct {
	text string
	paint
	piece bool
}

// tone is what a mark is for.
type tone int

const (
	past tone = iota
	offered
	advised
	alarming
)

var tonePaints = map[tone]paint{offered: {ink(194), black}, advised: {ink(51), black}, alarming: {ink(203), black}}

// mark is a sign on a field.
type mark struct {
	sign string
	tone tone
}

type marks map[point]mark

func (m marks) in(t tone) marks {
	for at, each := range m {
		m[at] = mark{each.sign, t}
	}
	return m
}

// canvas is a board's cells.
type canvas map[point]cell

// mark hides no piece: one that is marked keeps its letter, and takes a target's sign beside it.
func (c canvas) mark(over marks) {
	for at, m := range over {
		under, drawn := c[at]
		switch {
		case !drawn, under.piece && (!strings.ContainsAny(m.sign, "*!12345678") || !strings.ContainsAny(under.text[:1], " [")):
			continue
		case under.piece:
			under.text = m.sign + under.text[1:]
		case m.tone == past:
			under.text, under.paint.text = " "+m.sign+" ", black
		default:
			under.text, under.paint = " "+m.sign+" ", tonePaints[m.tone]
		}
		c[at] = under
	}
}

func (c canvas) render(at point) string {
	drawn, there := c[at]
	if !there {
		return "   "
	}
	return drawn.style().Bold(drawn.piece).Render(drawn.text)
}
