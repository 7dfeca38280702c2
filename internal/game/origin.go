package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// maxScore is above any limit of goals.
const maxScore = 999

// Origin is where a match starts, if not at the beginning.
type Origin struct {
	Position string         `json:"position,omitempty" doc:"Starts the match from here."`
	Score    map[string]int `json:"score,omitempty" doc:"With position: the goals so far, by seat."`
}

// StartAt is Start for a match that may begin at a position, which then decides the seats.
func StartAt(g Game, setup Setup, origin Origin) (Rules, State, error) {
	rules, state, err := g.Start(setup)
	if err != nil || origin.Position == "" && len(origin.Score) == 0 {
		return rules, state, err
	}
	if origin.Position == "" {
		return Rules{}, nil, errors.New("a score needs a position")
	}
	if state, err = state.From(origin.Position); err != nil {
		return Rules{}, nil, err
	}
	standing := state.Standing()
	seats := slices.DeleteFunc(g.Info().Seats, func(seat string) bool {
		_, plays := standing.Score[seat]
		return !plays
	})
	if !slices.Equal(seats, rules.Seats) {
		if len(setup.Seats) > 0 {
			return Rules{}, nil, fmt.Errorf("the position has the seats %s", strings.Join(seats, ", "))
		}
		setup.Seats = seats
		if rules, _, err = g.Start(setup); err != nil {
			return Rules{}, nil, err
		}
	}
	for _, seat := range slices.Sorted(maps.Keys(origin.Score)) {
		if goals := origin.Score[seat]; !slices.Contains(seats, seat) || goals < 0 || goals > maxScore {
			return Rules{}, nil, fmt.Errorf("a score is 0 to %d for a seat in play, not %.20s=%d", maxScore, seat, goals)
		}
	}
	maps.Copy(standing.Score, origin.Score)
	state, err = g.Resume(rules, standing)
	return rules, state, err
}
