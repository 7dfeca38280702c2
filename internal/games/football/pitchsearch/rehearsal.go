package main

import (
	"context"
	"math/rand/v2"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/football/bot"
	"github.com/playfield/playfield/internal/games/football/footballgame"
	"github.com/playfield/playfield/internal/games/football/pitchcheck"
)

const (
	turnsEach = 15
	// nodes is level 4's own limit. Naming it turns the clock off, so that a run can be repeated.
	nodes = 10_000
)

// A rehearsal plays kick-offs against one level on one pitch. Each meets a new seed.
type rehearsal struct {
	pitch  *football.Pitch
	level  int
	chance *rand.Rand
}

func (r rehearsal) bot(level int) pitchcheck.Player {
	return bot.Player{Level: level, Seed: r.chance.Uint64(), Nodes: nodes}.Choose
}

// kickOff reports whether it ended in a goal, and whether that was the kicker's.
func (r rehearsal) kickOff(ctx context.Context, kicker pitchcheck.Player) (goal, scored bool, err error) {
	players := [2]pitchcheck.Player{kicker, r.bot(r.level)}
	played, err := pitchcheck.PlayKickOff(ctx, football.Options{Pitch: r.pitch}, players, 2*turnsEach)
	return played.Goal, played.Goal && played.Scorer == played.Kicker, err
}

// goalsOfEquals counts both sides' goals.
func (r rehearsal) goalsOfEquals(ctx context.Context, kickOffs int) (int, error) {
	return count(kickOffs, func() (bool, error) {
		goal, _, err := r.kickOff(ctx, r.bot(r.level))
		return goal, err
	})
}

func (r rehearsal) goalsOfNaive(ctx context.Context, kickOffs int) (int, error) {
	return count(kickOffs, func() (bool, error) {
		_, scored, err := r.kickOff(ctx, func(_ context.Context, m football.Match) (football.Move, error) {
			return footballgame.Naive(m.Position(), r.chance), nil
		})
		return scored, err
	})
}

// count returns how many of the tries succeed.
func count(tries int, try func() (bool, error)) (successes int, err error) {
	for range tries {
		if ok, err := try(); err != nil {
			return 0, err
		} else if ok {
			successes++
		}
	}
	return successes, nil
}
