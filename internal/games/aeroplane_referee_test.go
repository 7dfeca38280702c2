package games_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/playfield/playfield/internal/game"
)

var colours = []string{"blue", "yellow", "green", "red"}

type aeroplaneReferee struct {
	rules    game.Rules
	planes   int
	finished []string // earliest first
	mayStop  bool
}

type aeroplaneChoices struct {
	MayStop bool `json:"may_stop"`
	Moves   []struct{ Move string }
}

func newAeroplaneReferee(rules game.Rules) referee {
	return &aeroplaneReferee{rules: rules, planes: must(strconv.Atoi(rules.Option("planes")))}
}

func (r *aeroplaneReferee) observe(mover string, played game.Played, after game.Standing) error {
	if after.Score[mover] == r.planes {
		r.finished = append(r.finished, mover)
	}
	again := played.Roll == 6 && played.Move != "6:pass" && !slices.Contains(r.finished, mover)
	r.mayStop = again && !strings.Contains(after.Position, "@")
	next := mover
	for moved := again; !moved || slices.Contains(r.finished, next); moved = true {
		next = r.rules.Seats[(slices.Index(r.rules.Seats, next)+1)%len(r.rules.Seats)]
	}
	if after.Turn != next {
		return fmt.Errorf("the turn goes to %s, not %s", after.Turn, next)
	}
	return nil
}

func (r *aeroplaneReferee) check(s game.Standing) error {
	for i, steps := range strings.Split(s.Position, "/")[:len(colours)] {
		seat := colours[i]
		switch plays := slices.Contains(r.rules.Seats, seat); {
		case plays == (steps == "-"), plays && len(strings.Split(steps, ",")) != r.planes:
			return fmt.Errorf("%s has gained or lost a plane", seat)
		case s.Score[seat] != strings.Count(steps, "56"):
			return fmt.Errorf("%s's score is not its planes at the finish", seat)
		}
	}
	return nil
}

func (r *aeroplaneReferee) winners() ([]string, bool) {
	if r.rules.Option("teams") == "on" {
		for _, team := range [][]string{{"blue", "green"}, {"yellow", "red"}} {
			if slices.Contains(r.finished, team[0]) && slices.Contains(r.finished, team[1]) {
				return team, true
			}
		}
		return nil, false
	}
	needed := 1
	if r.rules.Option("places") == "on" {
		needed = len(r.rules.Seats) - 1
	}
	if len(r.finished) < needed {
		return nil, false
	}
	return r.finished[:1], true
}

func (*aeroplaneReferee) offered(s game.State, roll int) (moves []string) {
	for _, choice := range throughJSON[aeroplaneChoices](must(s.Choices(roll, ""))).Moves {
		moves = append(moves, choice.Move)
	}
	return moves
}

// unlisted stops whenever a page would offer to, so a wrong offer fails to play.
func (*aeroplaneReferee) unlisted(s game.State, _ *rand.Rand) (string, bool) {
	return "stop", throughJSON[aeroplaneChoices](must(s.Choices(0, ""))).MayStop
}

func (r *aeroplaneReferee) legal(_ game.State, listed []string, move string) bool {
	return slices.Contains(listed, move) || move == "stop" && r.mayStop
}

func (*aeroplaneReferee) nearMiss(move string, random *rand.Rand) string {
	roll, path, _ := strings.Cut(move, ":")
	steps := strings.Split(path, "-")
	otherRoll := strconv.Itoa(1 + random.IntN(6))
	switch way := random.IntN(7); {
	case way == 0:
		return "stop"
	case way == 1 || len(steps) < 2:
		return otherRoll + ":pass"
	case way == 2:
		roll = otherRoll
	case way == 3 && len(steps) > 2:
		steps = steps[:len(steps)-1]
	case way == 4 && len(steps) < 4:
		steps = append(steps, shift(steps[len(steps)-1], pick(random, []int{4, 12})))
	default:
		i := random.IntN(len(steps))
		steps[i] = shift(steps[i], pick(random, []int{-1, 1}))
	}
	return roll + ":" + strings.Join(steps, "-")
}

// shift takes the base for step 0.
func shift(step string, by int) string {
	n, _ := strconv.Atoi(step)
	return strconv.Itoa(min(max(n+by, 0), 56))
}
