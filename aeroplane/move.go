package aeroplane

import (
	"fmt"
	"strconv"
	"strings"
)

// six is the highest roll, and the one that earns another.
const six = 6

func validRoll(roll int) bool { return 1 <= roll && roll <= six }

// Move is a roll and the way one plane goes with it, a pass, or a stop. It
// comes from [Position.AppendMoves] or [ParseMove]. The zero Move is never legal.
type Move struct {
	// From the lowest byte: four for the path, which is the step left and then
	// every touch-down; the path's length, zero for a pass or a stop; the roll;
	// and a mark for a stop.
	bits uint64
}

const (
	lengthShift = 32
	rollShift   = 40
	stopBit     = 1 << 48
)

func pass(roll int) Move { return Move{uint64(roll) << rollShift} }

func (m Move) length() int   { return int(uint8(m.bits >> lengthShift)) }
func (m Move) at(i int) Step { return fourSteps(m.bits).at(i) }

// then returns the move with one more step in its path.
func (m Move) then(s Step) Move {
	return Move{m.bits + uint64(s.index())<<(m.length()&3*8) + 1<<lengthShift}
}

// ParseMove reads a move such as "5:b-0", "3:7-10-14", "3:pass" or "stop". It
// checks only the form: whether the move is legal depends on the position.
func ParseMove(text string) (Move, error) {
	if text == "stop" {
		return Move{stopBit}, nil
	}
	roll, path, found := strings.Cut(text, ":")
	if !found || len(roll) != 1 || !validRoll(int(roll[0]-'0')) {
		return Move{}, fmt.Errorf("malformed move %q: want a roll of 1 to 6 and a colon, as in 3:7-10 or 3:pass, or stop", text)
	}
	m := pass(int(roll[0] - '0'))
	if path == "pass" {
		return m, nil
	}
	var steps [maxTouchDowns + 1]Step
	n, err := readSteps(steps[:], path, "-")
	if err != nil {
		return Move{}, fmt.Errorf("malformed move %q: %w", text, err)
	}
	if n < 2 {
		return Move{}, fmt.Errorf("malformed move %q: want the step left and at least one touch-down", text)
	}
	for _, step := range steps[:n] {
		m = m.then(step)
	}
	return m, nil
}

// String returns the move in the notation that [ParseMove] reads.
func (m Move) String() string {
	if m.IsStop() {
		return "stop"
	}
	roll := strconv.Itoa(m.Roll()) + ":"
	if m.length() == 0 {
		return roll + "pass"
	}
	steps := fourSteps(m.bits).unpack()
	return string(appendSteps([]byte(roll), steps[:m.length()], '-'))
}

// Roll returns the number on the die, or 0 for a stop.
func (m Move) Roll() int { return int(uint8(m.bits >> rollShift)) }

// From returns the step that the plane leaves, or [Base] for a pass or a stop.
func (m Move) From() Step { return m.at(0) }

// To returns the plane's last touch-down, even if it crashes there, or [Base]
// for a pass or a stop.
func (m Move) To() Step { return m.at(m.length() - 1) }

// IsPass reports whether the move leaves its roll unplayed.
func (m Move) IsPass() bool { return m.length() == 0 && m.Roll() != 0 }

// IsStop reports whether the move declines the extra roll after a 6.
func (m Move) IsStop() bool { return m.bits == stopBit }
