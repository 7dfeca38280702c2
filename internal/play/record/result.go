package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/playfield/playfield/internal/game"
)

// seats returns a tag's seats in alphabetical order.
func (r Record) seats(tag string) []string {
	return slices.Sorted(strings.FieldsFuncSeq(r.word(tag), func(r rune) bool { return r == '+' }))
}

// claims reports whether the Result tag names just these winners, in any order.
func (r Record) claims(winners []string) bool {
	return slices.Equal(r.seats(TagResult), slices.Sorted(slices.Values(winners)))
}

// checkResult returns the result, if the moves and the way of ending allow the one claimed.
func (r Record) checkResult(rules game.Rules, state game.State) (string, error) {
	claimed, ending, resigned := r.word(TagResult), r.word(TagEnding), r.seats(TagResigned)
	if ending == "time" && rules.Minutes > 0 {
		state = state.TimeUp()
	}
	winners, over := state.Winners()
	actual := Unfinished
	switch {
	case over && len(winners) == 0, !over && ending == "agreed":
		actual = Draw
	case over:
		actual = strings.Join(bestSide(append([][]string{winners}, state.Sides()...), resigned), "+")
	case ending == "resigned" && len(resigned) > 0:
		for _, side := range state.Sides() {
			if left := without(side, resigned); len(left) > 0 && r.claims(left) {
				return strings.Join(left, "+"), nil
			}
		}
		return "", fmt.Errorf("the result %.40q must name a player or a team, less the seats that have resigned", claimed)
	}
	if claimed != "" && !r.claims(strings.Split(actual, "+")) {
		return "", fmt.Errorf("the result is given as %.40q, but the moves give %q", claimed, actual)
	}
	return cmp.Or(actual, Draw), nil
}

// bestSide returns what is left of the first side that has not wholly resigned.
func bestSide(sides [][]string, resigned []string) []string {
	for _, side := range sides {
		if left := without(side, resigned); len(left) > 0 {
			return left
		}
	}
	return nil
}

func without(side, resigned []string) []string {
	return slices.DeleteFunc(slices.Clone(side), func(seat string) bool { return slices.Contains(resigned, seat) })
}
