package aeroplane

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// Step is how far a plane has come, counted from its own start spot. Steps 1
// to 50 lie on the shared ring, where a seat's step 14 is the next seat's
// step 1. Steps 51 to 55 are the seat's private home column.
type Step int8

// The steps that have names.
const (
	Base   Step = -1 // waiting to take off
	Start  Step = 0  // the private start spot, just off the ring
	Finish Step = 56 // home
)

const (
	ringFields        = 52
	seatSpacing       = ringFields / seatCount
	lastRingStep Step = 50
	jumpLength   Step = 4
	flightStart  Step = 18
	flightEnd    Step = 30
	crossedStep  Step = 53 // of the opposite seat, under the shortcut
)

func (s Step) onRing() bool { return Start < s && s <= lastRingStep }

// startsJump reports whether s is a ring field of the plane's own colour with
// another one ahead of it.
func (s Step) startsJump() bool { return s%jumpLength == 2 && s < lastRingStep }

// seenBy converts the owner's ring step s to the viewer's step for the same
// field. It reports false if the viewer's planes never come there.
func (s Step) seenBy(viewer, owner Seat) (Step, bool) {
	seen := s + seatSpacing*Step(uint8(owner-viewer)%seatCount)
	if seen > ringFields {
		seen -= ringFields
	}
	return seen, s.onRing() && seen <= lastRingStep
}

// stepIndexes is the size of a table by step: a power of two, to remove bounds checks.
const stepIndexes = 64

// index counts steps from Base.
func (s Step) index() uint8 { return uint8(s-Base) % stepIndexes }

// stepSet has one bit for each step, by its index.
type stepSet uint64

func (s Step) set() stepSet { return 1 << s.index() }

func (set stepSet) has(s Step) bool { return set&s.set() != 0 }
func (set stepSet) first() Step     { return Base + Step(bits.TrailingZeros64(uint64(set))) }
func (set stepSet) rest() stepSet   { return set & (set - 1) }

// beyond returns the steps of the set that come after s.
func (set stepSet) beyond(s Step) stepSet { return set &^ (s.set()<<1 - 1) }

// String returns "b" for [Base] and the number of any other step.
func (s Step) String() string {
	if s == Base {
		return "b"
	}
	return strconv.Itoa(int(s))
}

func parseStep(text string) (Step, error) {
	if text == "b" {
		return Base, nil
	}
	n, err := strconv.ParseUint(text, 10, 8)
	if err != nil || n > uint64(Finish) || len(text) > 1 && text[0] == '0' {
		return 0, fmt.Errorf("unknown step %q: want b or 0 to 56", text)
	}
	return Step(n), nil
}

// readSteps fills steps from a list joined by sep, and returns how many it read.
func readSteps(steps []Step, text, sep string) (n int, err error) {
	for word := range strings.SplitSeq(text, sep) {
		if n == len(steps) {
			return 0, fmt.Errorf("more than %d steps", len(steps))
		}
		if steps[n], err = parseStep(word); err != nil {
			return 0, err
		}
		n++
	}
	return n, nil
}

func appendSteps(text []byte, steps []Step, sep byte) []byte {
	for i, step := range steps {
		if i > 0 {
			text = append(text, sep)
		}
		text = append(text, step.String()...)
	}
	return text
}
