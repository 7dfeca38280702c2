package terminal

import (
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/aeroplane"
	"github.com/playfield/playfield/internal/game"
	"github.com/playfield/playfield/internal/games/aeroplane/aeroplanegame"
	"github.com/playfield/playfield/internal/games/aeroplane/spec"
)

// The board is 15 by 15 fields, y down. Only blue's quarter is spelt out; the others are that, turned.
const airfieldSize = 15

var (
	airSeats = game.Texts(aeroplane.Options{}.Seats())
	quarter  = []point{{4, 14}, {4, 13}, {4, 12}, {4, 11}, {3, 10}, {2, 10}, {1, 10}, {0, 10}, {0, 9}, {0, 8}, {0, 7}, {0, 6}, {0, 5}}
	hangars  = []point{{0, 12}, {2, 14}, {2, 12}, {0, 14}}
	shortcut = []point{{5, 3}, {6, 3}, {8, 3}, {9, 3}}
	// arrows point up for blue, and turn with the seats.
	arrows = []string{"▴", "▸", "▾", "◂"}

	// Fields are pale, so that planes stand out on them.
	fieldPaints = []paint{{ink(153), ink(26)}, {ink(229), ink(136)}, {ink(157), ink(28)}, {ink(217), ink(160)}}
	paper       = ink(255)
)

func turned(at point, quarters int) point {
	for range quarters {
		at = point{airfieldSize - 1 - at.y, at.x}
	}
	return at
}

// placeOf is not for the base, where each plane has a hangar.
func placeOf(seat string, step aeroplane.Step) point {
	quarters, n := slices.Index(airSeats, seat), int(step)
	switch {
	case n == 0:
		return turned(point{3, 14}, quarters)
	case n > spec.LastRingStep:
		return turned(point{7, 14 - (n - spec.LastRingStep)}, quarters)
	}
	return turned(quarter[(n-1)%len(quarter)], quarters+(n-1)/len(quarter))
}

func (a *airfield) draw(over marks, asking bool, room room) []string {
	c := a.fields(room.colour)
	a.place(c)
	if len(over) == 0 && asking && a.Roll != 0 {
		over = a.targets()
	}
	if last := len(a.Line) - 1; len(over) == 0 && last >= 0 {
		over = flightTrail(a.Line[last].Seat, a.Line[last].Detail.(aeroplanegame.Detail))
	}
	c.mark(over)
	lines := make([]string, airfieldSize)
	for y := range lines {
		for x := range airfieldSize {
			lines[y] += c.render(point{x, y})
		}
	}
	return lines
}

// fields without colour have their seat's small letter, so that jumps can be foreseen.
func (a *airfield) fields(colour bool) canvas {
	c := canvas{}
	for i := range airfieldSize * airfieldSize {
		c[point{i % airfieldSize, i / airfieldSize}] = cell{text: "   ", paint: paint{paper, black}}
	}
	for s, seat := range airSeats {
		put := func(at point, sign string) { c[at] = cell{text: " " + sign + " ", paint: fieldPaints[s]} }
		own := "∙"
		if !colour {
			own = strings.ToLower(letter(a.say, seat))
		}
		for step := aeroplane.Step(2); step <= spec.LastRingStep; step += 4 {
			put(placeOf(seat, step), own)
		}
		for step := aeroplane.Step(spec.LastRingStep); step < aeroplane.Finish; step++ {
			put(placeOf(seat, step), arrows[s])
		}
		put(placeOf(seat, 0), arrows[(s+1)%4])
		put(placeOf(seat, aeroplane.Finish), "✶")
		for i := range 9 {
			put(turned(point{i % 3, 12 + i/3}, s), " ")
		}
		for _, at := range hangars {
			put(turned(at, s), "◦")
		}
		for i, at := range shortcut {
			dash := []string{"╌╌╌", " ╎ "}[s%2]
			if i == len(shortcut)-1 {
				dash = " " + arrows[(s+1)%4] + " "
			}
			c[turned(at, s)] = cell{text: dash, paint: paint{paper, fieldPaints[s].text}}
		}
	}
	if a.Roll != 0 {
		c[point{7, 7}] = cell{"[" + strconv.Itoa(a.Roll) + "]", paint{black, white}, true}
	}
	return c
}

// place writes a plane as its letter, planes of one colour as that and their number, and mixed ones by their letters.
func (a *airfield) place(c canvas) {
	crowds := map[point][]string{}
	for _, seat := range a.Setup.Seats {
		for i, step := range a.planes(seat) {
			at := turned(hangars[i], slices.Index(airSeats, seat))
			if step != aeroplane.Base {
				at = placeOf(seat, step)
			}
			crowds[at] = append(crowds[at], seat)
		}
	}
	for at, crowd := range crowds {
		seats, text := slices.Compact(slices.Clone(crowd)), ""
		for _, seat := range seats {
			text += letter(a.say, seat)
		}
		if len(seats) == 1 && len(crowd) > 1 {
			text += strconv.Itoa(len(crowd))
		}
		signs := []rune(" " + text + " ")
		c[at] = cell{string(signs[max(0, len(seats)-2):][:3]), seatPaints[seats[0]], true}
	}
}

// targets puts the number of each choice where it ends.
func (a *airfield) targets() marks {
	over := marks{}
	for i, move := range slices.Backward(a.choices) {
		if len(move.Detail.Legs) > 0 {
			over[placeOf(a.Standing.Turn, move.Detail.End())] = mark{strconv.Itoa(i + 1), offered}
		}
	}
	return over
}
