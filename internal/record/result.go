package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/playfield/playfield/internal/game"
)

func (r Record) word(tag string) string { return strings.ReplaceAll(Plain(r.Get(tag)), " ", "") }

func (r Record) seats(tag string) []string {
	return slices.Sorted(strings.FieldsFuncSeq(r.word(tag), func(r rune) bool { return r == '+' }))
}

// checkResult returns the result, if the moves and the way of ending allow the one claimed.
func (r Record) checkResult(rules game.Rules, state game.State) (string, error) {
	claimed, ending, resigned := r.word(TagResult), r.word(TagEnding), r.seats(TagResigned)
	if ending == "time" && rules.Minutes > 0 {
		state = state.TimeUp()
	}
	mayWin := func(seat string) bool { return slices.Contains(rules.Seats, seat) && !slices.Contains(resigned, seat) }
	winners, over := state.Winners()
	actual := Unfinished
	switch {
	case over && len(winners) == 0, !over && ending == "agreed":
		actual = Draw
	case over:
		actual = strings.Join(bestSide(append([][]string{winners}, state.Sides()...), mayWin), "+")
	case ending == "resigned" && len(resigned) > 0:
		named := r.seats(TagResult)
		if len(named) == 0 || len(bestSide([][]string{named}, mayWin)) < len(named) {
			return "", fmt.Errorf("the result %.40q must name seats that have not resigned", claimed)
		}
		return strings.Join(named, "+"), nil
	}
	if claimed != "" && !slices.Equal(r.seats(TagResult), slices.Sorted(strings.SplitSeq(actual, "+"))) {
		return "", fmt.Errorf("the result is given as %.40q, but the moves give %q", claimed, actual)
	}
	return cmp.Or(actual, Draw), nil
}

// bestSide returns the seats that may win of the first side that has any.
func bestSide(sides [][]string, mayWin func(string) bool) []string {
	for _, side := range sides {
		if side = slices.DeleteFunc(slices.Clone(side), func(seat string) bool { return !mayWin(seat) }); len(side) > 0 {
			return side
		}
	}
	return nil
}
