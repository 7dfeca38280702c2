package football

import (
	"errors"
	"fmt"
	"strings"

	"github.com/playfield/playfield/football/internal/board"
)

// ParseMove reads a move, forgiving spaces and letter case:
//
//	=f2,c5,e6,f8,g6  a line-up, keeper first
//	c5-c8            a run
//	:c8              a kick, by where the ball stops
//	c5-c8:c8         both
//	:a8:d5           a kick that bounces at a8
//	pass
//
// It checks only the form, with one exception: a kick that names more than two
// bounces gives a [*RuleError].
func ParseMove(text string) (Move, error) {
	m, err := parseMove(normalise(text))
	if err != nil {
		return Move{}, fmt.Errorf("move %.40q: %w", text, err)
	}
	return m, nil
}

func parseMove(text string) (Move, error) {
	if text == "pass" {
		return Move{}, nil
	}
	if pawns, ok := strings.CutPrefix(text, "="); ok {
		return parseLineUp(pawns)
	}
	var m Move
	run, kick, kicks := strings.Cut(text, ":")
	if run != "" || !kicks {
		if strings.Count(run, "-") != 1 {
			return Move{}, errors.New("want a run (c5-c8), a kick (:c8), both, a line-up (=f2,c5,e6,f8,g6) or pass")
		}
		ends, err := parseFields(run, "-")
		if err != nil {
			return Move{}, err
		}
		m.fields[runFrom], m.fields[runTo] = ends[0], ends[1]
	}
	if kicks {
		route, err := parseFields(kick, ":")
		if err != nil {
			return Move{}, err
		}
		bounces := route[:len(route)-1]
		if len(bounces) > board.MaxBounces {
			return Move{}, tooManyBounces.at(bounces[board.MaxBounces])
		}
		m.fields[kickTo] = route[len(bounces)]
		copy(m.fields[firstBounce:], bounces)
	}
	return m, nil
}

func parseLineUp(text string) (Move, error) {
	pawns, err := parseFields(text, ",")
	if err != nil {
		return Move{}, err
	}
	if len(pawns) != board.TeamSize {
		return Move{}, fmt.Errorf("a side has %d pawns, not %d", board.TeamSize, len(pawns))
	}
	return NewLineUp(pawns[0], [4]Field(pawns[1:])), nil
}

// String returns the move as [ParseMove] reads it.
func (m Move) String() string {
	if m.IsPass() {
		return "pass"
	}
	if m.lineUp {
		return "=" + joinFields(m.fields[:], ",")
	}
	var text string
	if from, to, ok := m.Run(); ok {
		text = from.String() + "-" + to.String()
	}
	if to, ok := m.Kick(); ok {
		text += ":" + joinFields(append(m.Bounces(), to), ":")
	}
	return text
}
