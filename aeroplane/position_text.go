package aeroplane

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// ParsePosition reads a position such as "b,b,0,14/-/b,3,3,56/-/blue", to be
// played by the options o. A seat's steps may come in any order.
//
// The text decides the options seats and planes, whatever o says; if that
// leaves o's first seat empty, first goes back to lot. A position that is
// malformed or that the rules forbid gives an error naming the cause.
func ParsePosition(o Options, text string) (Position, error) {
	p := emptyBoard(o)
	if err := p.read(text); err != nil {
		return Position{}, fmt.Errorf("malformed position: %w", err)
	}
	p.over = p.decided()
	if err := p.check(); err != nil {
		return Position{}, fmt.Errorf("impossible position: %w", err)
	}
	return p, nil
}

// String returns the position in the notation that [ParsePosition] reads.
func (p Position) String() string {
	text := make([]byte, 0, 64)
	for s := range Seat(seatCount) {
		if p.options.empty().has(s) {
			text = append(text, '-')
		}
		text = append(appendSteps(text, p.Planes(s), ','), '/')
	}
	text = append(text, p.turn.String()...)
	if p.perch != noPerch {
		text = append(append(text, '@'), p.perch.String()...)
	}
	if p.sixes > 0 {
		text = strconv.AppendInt(append(text, '+'), int64(p.sixes), 10)
	}
	return string(text)
}

func (p *Position) read(text string) error {
	parts := strings.Split(text, "/")
	if len(parts) != seatCount+1 {
		return errors.New("want four seats and the turn, joined by /")
	}
	if err := p.readSeats(parts[:seatCount]); err != nil {
		return err
	}
	return p.readTurn(parts[seatCount])
}

func (p *Position) readSeats(parts []string) error {
	var empty seatSet
	each := 0
	for s := range Seat(seatCount) {
		if parts[s] == "-" {
			empty |= s.set()
			continue
		}
		steps := allHome.unpack()
		n, err := readSteps(steps[:], parts[s], ",")
		if err != nil {
			return fmt.Errorf("%v: %w", s, err)
		}
		if each != 0 && n != each {
			return fmt.Errorf("unequal numbers of planes: %v has %d, not %d", s, n, each)
		}
		each = n
		*p = p.withFleet(s, packSteps(steps))
	}
	p.options.put(emptyField, int(empty))
	p.options.setPlanesEach(each)
	if p.options.firstIsAbsent() {
		p.options.put(firstField, 0)
	}
	return nil
}

func (p *Position) readTurn(text string) error {
	text, sixes, hasSixes := strings.Cut(text, "+")
	name, perch, hasPerch := strings.Cut(text, "@")
	turn, err := ParseSeat(name)
	if err != nil {
		return err
	}
	*p = p.turnedTo(turn)
	if hasPerch {
		if p.perch, err = parseStep(perch); err != nil || !p.perch.onRing() {
			return fmt.Errorf("a perch cannot be on %q: want a ring step, 1 to 50", perch)
		}
	}
	if hasSixes {
		if sixes != "1" && sixes != "2" {
			return fmt.Errorf("the count of sixes cannot be %q: want 1 or 2", sixes)
		}
		p.sixes = sixes[0] - '0'
	}
	return nil
}
