// Package bot plays football on any pitch. A [Player] chooses line-ups and turns,
// [Solve] proves forced goals, and [Advantage] estimates who scores next.
// docs/bots/football.md in this module gives the methods.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"github.com/playfield/playfield/football"
	"github.com/playfield/playfield/internal/game/deadline"
)

const (
	maxLevel = 5

	// Each turn of an attack after stallTurns adds stallNoise to the search's noise,
	// so that a stalled attack tries other moves.
	stallTurns, stallNoise = 6, 40
)

// A Player is a computer opponent. The zero Player is the strongest. It keeps
// nothing between moves, so it is safe for concurrent use.
type Player struct {
	// Level is 1 to 5, or 0 for the best there is.
	//
	// Level 1 suits a small child: it sees only short, straight kicks, and does
	// not defend. Level 2 sees longer ones, with one bounce, and now and then
	// overlooks a threat. Level 3 takes every goal in one and stops every one that
	// can be stopped, and level 4 sees goals in two. All four now and then kick
	// the ball to where the opponent can get it, and overlook goals in two in such
	// a turn. They answer within 200 ms, and level 5, which searches, within a
	// second. No level scores an own goal if it has another move.
	Level int

	// Seed decides between moves of similar worth. Within one version of this
	// package, the same player makes the same move in the same match, if its
	// level is below 4 or it has Nodes and no Time.
	Seed uint64

	// Time and Nodes cut the search of levels 4 and 5 shorter than the level's
	// own limits; 0 is no cap. With Nodes, the search keeps to one thread and
	// the level's own clock is off. However small the caps, these levels take
	// a goal in one and stop one.
	Time  time.Duration
	Nodes int

	// Threads caps the threads of level 5. With 0 it takes every core that no
	// other Player in the process is using.
	Threads int
}

// Choose returns a legal line-up or turn for the side to move. It fails if the
// level is out of range, a cap is negative, the match is over, or ctx ends first.
func (p Player) Choose(ctx context.Context, m football.Match) (football.Move, error) {
	switch {
	case p.Level < 0 || p.Level > maxLevel:
		return football.Move{}, fmt.Errorf("bot level: want 1 to %d, not %d", maxLevel, p.Level)
	case p.Time < 0 || p.Nodes < 0 || p.Threads < 0:
		return football.Move{}, fmt.Errorf("bot caps: want none below 0, not time %v, nodes %d and threads %d", p.Time, p.Nodes, p.Threads)
	case m.Over():
		return football.Move{}, errors.New("the match is over")
	case ctx.Err() != nil:
		return football.Move{}, ctx.Err()
	}
	limit := p.timeLimit()
	proofCtx, stopChecks := deadline.WithTimeout(ctx, limit)
	defer stopChecks()
	searchCtx, stopSearch := deadline.WithTimeout(proofCtx, limit-limit/10)
	defer stopSearch()
	plan := p.newPlanner(m)
	plan.searchCtx, plan.proofCtx = searchCtx, proofCtx

	var move football.Move
	if state := plan.state(m.Position()); m.Position().NeedsLineUp() {
		move = plan.lineUp(plan.team(state))
	} else {
		move = plan.move(plan.turn(state))
	}
	if err := ctx.Err(); err != nil {
		return football.Move{}, err
	}
	return move, nil
}

func (p Player) config() config { return configs[cmp.Or(p.Level, maxLevel)] }

func (p Player) timeLimit() time.Duration {
	own := p.config().time
	if p.Nodes > 0 {
		own = math.MaxInt64
	}
	return min(own, cmp.Or(p.Time, own))
}

func (p Player) newPlanner(m football.Match) *planner {
	plan := &planner{pitch: pitchOf(m.Position().Pitch()), config: p.config(), clock: clockOf(m), threads: 1}
	if p.Nodes > 0 {
		plan.nodes = min(plan.nodes, p.Nodes)
	} else if plan.fullStrength {
		plan.threads = cmp.Or(p.Threads, math.MaxInt)
	}
	if attack := m.Tally(); attack.Attacker == m.Position().Turn() {
		plan.searchNoise += stallNoise * max(attack.AttackTurns-stallTurns, 0)
	}
	// The seed includes the turn's number, so that a repeated position does not
	// repeat for ever.
	plan.random = rand.New(rand.NewPCG(p.Seed, uint64(m.TurnsPlayed())))
	return plan
}
