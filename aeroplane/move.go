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
	roll   uint8
	stop   bool
	length uint8             // of path; zero for a pass or a stop
	path   [maxLegs + 1]Step // the step left, then every touch-down
}

func pass(roll int) Move { return Move{roll: uint8(roll)} }

// ParseMove reads a move such as "5:b-0", "3:7-10-14", "3:pass" or "stop". It
// checks only the form: whether the move is legal depends on the position.
func ParseMove(text string) (Move, error) {
	if text == "stop" {
		return Move{stop: true}, nil
	}
	roll, path, found := strings.Cut(text, ":")
	if !found || len(roll) != 1 || !validRoll(int(roll[0]-'0')) {
		return Move{}, fmt.Errorf("malformed move %q: want a roll of 1 to 6 and a colon, as in 3:7-10 or 3:pass, or stop", text)
	}
	m := Move{roll: roll[0] - '0'}
	if path == "pass" {
		return m, nil
	}
	n, err := readSteps(m.path[:], path, "-")
	if err != nil {
		return Move{}, fmt.Errorf("malformed move %q: %w", text, err)
	}
	if n < 2 {
		return Move{}, fmt.Errorf("malformed move %q: want the step left and at least one touch-down", text)
	}
	m.length = uint8(n)
	return m, nil
}

// String returns the move in the notation that [ParseMove] reads.
func (m Move) String() string {
	if m.stop {
		return "stop"
	}
	roll := strconv.Itoa(m.Roll()) + ":"
	if m.length == 0 {
		return roll + "pass"
	}
	return string(appendSteps([]byte(roll), m.path[:m.length], '-'))
}

// Roll returns the number on the die, or 0 for a stop.
func (m Move) Roll() int { return int(m.roll) }

// From returns the step that the plane leaves, or [Base] for a pass or a stop.
func (m Move) From() Step {
	if m.length == 0 {
		return Base
	}
	return m.path[0]
}

// To returns the plane's last touch-down, even if it crashes there, or [Base]
// for a pass or a stop.
func (m Move) To() Step {
	if m.length == 0 {
		return Base
	}
	return m.path[m.length-1]
}

// IsPass reports whether the move leaves its roll unplayed.
func (m Move) IsPass() bool { return m.length == 0 && m.roll != 0 }

// IsStop reports whether the move declines the extra roll after a 6.
func (m Move) IsStop() bool { return m.stop }
