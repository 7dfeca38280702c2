package aeroplane

import (
	"fmt"
	"strconv"
	"strings"
)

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
